// A training run on disk: for each generation, journals of games from each shard, and then the weights that play next.

import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Variant } from '../../core/variant.js';
import { InputError, quote, textOf } from '../../definition/errors.js';
import { msg, type Text } from '../../definition/phrase.js';
import type { StoredWeights } from '../../eval/stored/file.js';
import { Referee } from '../../game/referee.js';
import { isSameRules, rulesDigest } from '../../io/digest.js';
import { quotePath, withFileErrors } from '../../io/errors.js';
import { type Journal, type JournalFormat, openJournal, readJournal } from '../../io/journal.js';
import { readWeightsFile } from '../../io/weights-file.js';
import type { Shard } from '../shards.js';
import { GameResult, resultFor } from './game-data.js';
import { dataOf } from './self-play.js';

/** A journal is read whole, so one that has grown this large goes on in a new file. */
const PART_BYTES = 2 ** 23;

const whole = v.pipe(v.number(), v.integer());
const index = v.pipe(whole, v.minValue(0));
const HEADER = v.object({
  variant: v.string(),
  seed: whole,
  rules: v.optional(v.string()),
  /** The checksum of the weights that played; 0 for derived ones. */
  weights: v.optional(whole),
  endingNetwork: v.optional(whole),
});
/** A game as format version 1 has it. */
const TEXT_GAME = v.object({
  game: index,
  seed: whole,
  moves: v.string(),
  scores: v.array(v.number()),
  points: v.optional(v.array(v.number())),
});
const ENTRY = v.union([v.object({ game: index, data: v.pipe(v.string(), v.base64()) }), TEXT_GAME]);

type JournalHeader = v.InferOutput<typeof HEADER>;
type JournalEntry = v.InferOutput<typeof ENTRY>;

const FORMAT: JournalFormat<JournalHeader, JournalEntry> = {
  name: 'bianqi-self-play',
  version: 3,
  description: msg`a journal of self-play`,
  header: HEADER,
  entry: ENTRY,
};

export interface StoredGame {
  /** From 0, within its generation. */
  readonly game: number;
  readonly data: Uint8Array;
}

/** The error for a game that cannot be replayed. */
export const damagedGame = (path: string, game: number, cause: Text): InputError =>
  new InputError(msg`game ${game} in ${quotePath(path)} is damaged, or was played by other rules: ${cause}`);

function migrated(variant: Variant, { seed, moves, scores, points }: v.InferOutput<typeof TEXT_GAME>): Uint8Array {
  const referee = new Referee(variant, seed);
  for (const move of moves === '' ? [] : moves.split(' ')) referee.play(move);
  if (scores.length > referee.game.position.ply) throw new InputError(msg`it has more scores than moves`);
  const winner = points?.indexOf(1) ?? -1;
  const result = points ? resultFor(winner < 0 ? undefined : winner) : GameResult.BrokenOff;
  return dataOf(referee, scores, result);
}

/** Adds games to one shard's journal, which no other process may then open. */
export interface GameJournal {
  add(game: StoredGame): Promise<void>;
  close(): void;
}

export class TrainingFolder {
  private readonly rules: string;

  constructor(
    readonly path: string,
    private readonly variant: Variant,
    private readonly seed: number,
    private readonly endingNetwork?: number,
  ) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(msg`${quotePath(path)} is not a folder`);
    }
    withFileErrors(msg`cannot make ${quotePath(path)}`, () => mkdirSync(path, { recursive: true }));
    this.rules = rulesDigest(variant);
  }

  /** Generation 0 is what the run started from, unless that was derived. */
  weightsPath(generation: number): string {
    return join(this.path, `generation-${generation}.weights`);
  }

  /** For a generation's own weights, when they lost their match. */
  rejectedPath(generation: number): string {
    return join(this.path, `generation-${generation}.rejected.weights`);
  }

  weights(generation: number): StoredWeights | undefined {
    const path = this.weightsPath(generation);
    return existsSync(path) ? readWeightsFile(path) : undefined;
  }

  /** The journals of all shards. */
  journals(generation: number): string[] {
    const names = readdirSync(this.path).filter(
      (name) => name.startsWith(`generation-${generation}.`) && name.endsWith('.jsonl'),
    );
    return names.sort().map((name) => join(this.path, name));
  }

  /** Throws an `InputError` if the journal is another run's. With `weights`, also if other weights played its games. */
  gameNumbers(path: string, weights?: number): number[] {
    return this.entries(path, weights).map(({ game }) => game);
  }

  games(path: string): StoredGame[] {
    return this.entries(path).map((entry) => {
      const { game } = entry;
      try {
        return { game, data: 'data' in entry ? Buffer.from(entry.data, 'base64') : migrated(this.variant, entry) };
      } catch (error) {
        throw error instanceof InputError ? damagedGame(path, game, textOf(error)) : error;
      }
    });
  }

  async openJournal(generation: number, { index, count }: Shard, nodes: number, weights: number): Promise<GameJournal> {
    const stem = join(this.path, `generation-${generation}${count > 1 ? `.${index}-of-${count}` : ''}`);
    const pathOf = (part: number): string => `${stem}${part > 1 ? `.part-${part}` : ''}.jsonl`;
    const { variant, seed, rules, endingNetwork } = this;
    const header = { variant: variant.id, seed, nodes, rules, weights, endingNetwork };
    // The first part's lock stands for all of them.
    const first = await openJournal(pathOf(1), FORMAT);
    let current: Journal<JournalHeader, JournalEntry> | undefined;
    let part = 1;
    const isFull = (): boolean => (statSync(pathOf(part), { throwIfNoEntry: false })?.size ?? 0) >= PART_BYTES;
    const closePart = (): void => (current === first ? undefined : current?.close());
    return {
      async add({ game, data }) {
        if (current === undefined || isFull()) {
          closePart();
          while (isFull()) part++;
          current = part === 1 ? first : await openJournal(pathOf(part), FORMAT);
          current.begin(header);
        }
        current.append({ game, data: Buffer.from(data).toString('base64') });
      },
      close() {
        closePart();
        first.close();
      },
    };
  }

  private entries(path: string, weights?: number): JournalEntry[] {
    const { headers, entries } = readJournal(path, FORMAT);
    const refuse = (cause: Text): never => {
      throw new InputError(msg`${quotePath(path)} is from another run: ${cause}`);
    };
    for (const header of headers) {
      if (header.variant !== this.variant.id)
        refuse(msg`its variant is ${quote(header.variant)}, not ${this.variant.id}`);
      if (header.seed !== this.seed) refuse(msg`its seed is ${quote(String(header.seed))}, not ${this.seed}`);
      if (!isSameRules(header.rules, this.rules))
        refuse(msg`the rules of ${this.variant.id} have changed; use a new --folder`);
      if (header.endingNetwork !== this.endingNetwork) refuse(msg`its --ending-network is not the same`);
      if (weights !== undefined && (header.weights ?? weights) !== weights) refuse(msg`other weights played its games`);
    }
    return entries;
  }
}
