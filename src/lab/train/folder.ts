// A training run on disk: for each generation, a journal of games from each shard, and then the weights fitted.
import { appendFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, quote } from '../../definition/errors.js';
import type { StoredWeights } from '../../eval/stored/file.js';
import { parseJsonLine } from '../../io/journal.js';
import { readText } from '../../io/text-files.js';
import { readWeightsFile } from '../../io/weights-file.js';
import type { Shard } from '../shards.js';
import type { PlayedGame } from './self-play.js';

const FORMAT = 'bianqi-self-play';
const VERSION = 1;

/** What all the games in one folder have in common. */
export interface Origin {
  readonly variant: string;
  readonly seed: number;
}

export interface NotedGame extends PlayedGame {
  /** The file and the line, for messages. */
  readonly place: string;
}

function isGame(entry: Partial<PlayedGame>): entry is PlayedGame {
  const { game, seed, moves, scores, points = [] } = entry;
  return (
    typeof moves === 'string' &&
    [scores, points].every((list) => Array.isArray(list) && list.every(Number.isFinite)) &&
    [game, seed].every(Number.isInteger) &&
    Number(scores?.length) <= moves.split(' ').length
  );
}

export class TrainingFolder {
  constructor(
    readonly path: string,
    private readonly origin: Origin,
  ) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`${quote(path)} is not a folder`);
    }
    mkdirSync(path, { recursive: true });
  }

  /** Generation 0 is what the run started from, unless that was derived. */
  weightsPath(generation: number): string {
    return join(this.path, `generation-${generation}.weights`);
  }

  weights(generation: number): StoredWeights | undefined {
    const path = this.weightsPath(generation);
    return existsSync(path) ? readWeightsFile(path) : undefined;
  }

  /** The games of all shards, in order. One that was played twice counts once. */
  games(generation: number): NotedGame[] {
    const names = readdirSync(this.path).filter(
      (name) => name.startsWith(`generation-${generation}.`) && name.endsWith('.jsonl'),
    );
    const games = names.sort().flatMap((name) => this.read(join(this.path, name)));
    return [...new Map(games.map((each) => [each.game, each])).values()].sort((a, b) => a.game - b.game);
  }

  /** Returns the function that notes a game in the shard's journal. */
  journal(generation: number, { index, count }: Shard, nodes: number): (game: PlayedGame) => void {
    const path = join(this.path, `generation-${generation}${count > 1 ? `.${index}-of-${count}` : ''}.jsonl`);
    const head = { format: FORMAT, version: VERSION, ...this.origin, nodes };
    appendFileSync(path, `${existsSync(path) ? '\n' : ''}${JSON.stringify(head)}\n`);
    return (game) => appendFileSync(path, `${JSON.stringify(game)}\n`);
  }

  private read(path: string): NotedGame[] {
    const lines = readText(path)
      .split(/\r\n|[\r\n]/)
      .map((line) => line.trim());
    let hasHead = false;
    return lines.flatMap((line, index) => {
      const place = `${quote(path)}, line ${index + 1}`;
      const entry = parseJsonLine(line);
      if (entry?.format === FORMAT) {
        this.checkHead(entry, path);
        hasHead = true;
        return [];
      }
      if (hasHead && entry && isGame(entry)) return [{ ...entry, place }];
      // A run that was killed may have left half a line: at the end, or before the head that the next run wrote.
      const mayBeTorn = index === lines.length - 1 || lines[index + 1].includes(FORMAT);
      if (line === '' || (!entry && mayBeTorn)) return [];
      throw new InputError(hasHead ? `${place} is damaged` : `${quote(path)} is not a journal of self-play`);
    });
  }

  private checkHead(head: Record<string, unknown>, path: string): void {
    if (head.version !== VERSION) {
      throw new InputError(
        `${quote(path)} has format version ${quote(String(head.version))}, and this release reads ${VERSION}`,
      );
    }
    for (const [key, value] of Object.entries(this.origin)) {
      if (head[key] === value) continue;
      throw new InputError(
        `${quote(path)} is from another run: its ${key} is ${quote(String(head[key]))}, not ${value}`,
      );
    }
  }
}
