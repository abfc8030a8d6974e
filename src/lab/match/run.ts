import { randomBytes } from 'node:crypto';
import type { Variant } from '../../core/variant.js';
import { msg } from '../../definition/phrase.js';
import { appendWhole } from '../../io/append.js';
import { rulesDigest } from '../../io/digest.js';
import { quotePath } from '../../io/errors.js';
import { type Journal, openJournal } from '../../io/journal.js';
import { claimOutput } from '../../io/overwrite-guard.js';
import { Progress } from '../../io/progress.js';
import { worded } from '../../io/wording.js';
import { makePgn } from '../../records/pgn-writer.js';
import { GameRunner } from './game-runner.js';
import { type Header, headerOf, MATCH_JOURNAL, outcomesIn } from './journal.js';
import { ID_TAG, preparePgn, reconcilePgn } from './pgn-file.js';
import { type Entrant, entrantOf } from './players.js';
import { type GameOutcome, gamesLeft, type Plan, specOf } from './settings.js';
import { formatStanding, Standings, type Summary } from './summary.js';

/** How a match is run. None of it changes which games are played. */
export interface RunOptions {
  /** How many games go on side by side. */
  readonly concurrency: number;
  /** Milliseconds that a program on no clock may be silent. */
  readonly timeout: number;
  /** Two Elo differences. The match ends early once it is clear which is nearer the truth. */
  readonly sprt?: readonly number[];
  readonly journal?: string;
  readonly pgn?: string;
}

export async function runMatch(variant: Variant, plan: Plan, options: RunOptions): Promise<Summary> {
  const entrants = plan.settings.players.map((spec) => entrantOf(spec, variant, options.timeout));
  for (const output of ['journal', 'pgn'] as const) if (options[output]) claimOutput(options[output], output);
  claimOutput('-');
  if (!options.journal) return playGames(variant, plan, entrants, options, []);
  const journal = await openJournal(options.journal, MATCH_JOURNAL);
  try {
    const id = journal.headers.find((header) => header.id)?.id ?? randomBytes(6).toString('hex');
    const weights = entrants.map(({ weightsDigest }) => weightsDigest ?? null);
    const header = { ...headerOf(plan), rules: rulesDigest(variant), weights, id };
    const earlier = outcomesIn(options.journal, journal, header);
    const outcomes = options.pgn ? await inStepWithPgn(options.pgn, id, earlier) : earlier;
    journal.begin(header);
    const planned = outcomes.filter(({ game }) => game < plan.games);
    return await playGames(variant, plan, entrants, options, planned, { journal, id });
  } finally {
    journal.close();
  }
}

/** The outcomes to keep. Games that were lost from the end of the PGN file are left out, and so are played again. */
async function inStepWithPgn(
  path: string,
  id: string,
  outcomes: readonly GameOutcome[],
): Promise<readonly GameOutcome[]> {
  const { held, wasCutShort } = await reconcilePgn(path, id, new Set(outcomes.map(({ game }) => game)));
  // A file with no trace of this match is a new one, and has lost nothing.
  const lastHeld = held.size > 0 || wasCutShort ? outcomes.findLastIndex(({ game }) => held.has(game)) : Infinity;
  const standing = outcomes.filter(({ inPgn }, index) => !inPgn || index <= lastHeld);
  const [lost, elsewhere] = [outcomes.length - standing.length, standing.length - held.size];
  if (lost > 0)
    console.error(`bianqi: ${worded(msg`${quotePath(path)} has lost its last games: playing ${lost} again`)}`);
  if (elsewhere > 0)
    console.error(
      `bianqi: ${worded(msg`${quotePath(path)} may lack ${elsewhere} of the games that earlier runs played`)}`,
    );
  return standing;
}

async function playGames(
  variant: Variant,
  plan: Plan,
  entrants: readonly Entrant[],
  { concurrency, timeout, sprt, pgn }: RunOptions,
  earlier: readonly GameOutcome[],
  { journal, id }: { journal?: Journal<Header, GameOutcome>; id?: string } = {},
): Promise<Summary> {
  const { settings } = plan;
  if (pgn) preparePgn(pgn);
  const standings = new Standings(settings, plan.seats, sprt);
  for (const outcome of earlier) standings.add(outcome);
  const waiting = gamesLeft(plan, earlier).reverse();
  const progress = new Progress(earlier.length + waiting.length, earlier.length);
  let failure: { error: unknown } | undefined;

  const playInTurn = async (): Promise<void> => {
    // In self-play too each side has its own player, so that nothing that one has seen can help the other.
    const players = [0, 1].map((index) => entrants[index % entrants.length].createPlayer());
    const runner = new GameRunner(variant, settings, players, timeout);
    try {
      while (waiting.length > 0 && !failure && !standings.isDecided()) {
        const { outcome, record } = await runner.play(waiting.pop() as number);
        if (failure) return;
        if (pgn) appendWhole(pgn, `${makePgn(record(id ? { [ID_TAG]: id } : {}))}\n`);
        journal?.append(pgn ? { ...outcome, inPgn: true } : outcome);
        standings.add(outcome);
        if (outcome.forfeit !== undefined) {
          progress.log(`game ${outcome.game + 1}: ${specOf(settings, outcome.forfeit).name} ${outcome.reason}`);
        }
        progress.update(standings.games, () => formatStanding(standings.summary()));
      }
    } catch (error) {
      failure ??= { error };
    } finally {
      await Promise.all(players.map((player) => player.close()));
    }
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, waiting.length) }, playInTurn));
  progress.clear();
  if (failure) throw failure.error;
  return standings.summary();
}
