import { POOL } from '../../core/chance.js';
import type { Move } from '../../core/encoding.js';
import { isCapture, legalMoves } from '../../core/generate.js';
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { Referee } from '../../game/referee.js';
import { formatMove } from '../../notation/coordinates.js';
import { parseFen } from '../../notation/fen.js';
import type { Searcher } from '../../search/searcher.js';
import { GameResult, GameWriter } from './game-data.js';

export interface GamePlan {
  /** Picks the opening and the deal. */
  readonly seed: number;
  /** Searched for each move, at least. */
  readonly nodes: number;
  /** The percentage of games that start from a random ending. */
  readonly endings: number;
  /** The percentage of the others that are only middlegames: they start near level, and have no result. */
  readonly middlegames?: number;
}

/** Each seat starts with from one to so many random moves. */
const OPENING_TURNS = 5;
/** A random ending keeps between these shares of the pieces. Its random play takes a capture so many times in four. */
const ENDING = { least: 0.1, most: 0.35, captures: 3, maxTurns: 150 };
/** A start that scores more than this is drawn again, but only so often, since some games are lopsided by their rules. */
const LOPSIDED = { score: 600, tries: 8 };
const MAX_TURNS = 150;
/** So many turns without progress end the game as a draw. */
const IDLE_TURNS = { usual: 30, inEnding: 50 };
/** Most two-seat games are broken off once the score has been this lopsided for so many plies. No ending is. */
const ROUT = { score: 1200, plies: 6, playedOutOneIn: 4 };
/**
 * A middlegame starts within so many points of level. It is broken off once the score has been lopsided for some plies, or
 * only this share of the pieces is left, or after so many turns without progress.
 */
const MIDDLEGAME = { start: 300, score: 500, plies: 3, pieces: 0.6, idleTurns: 15 };
/** Each move's nodes vary by up to this percentage, so that games from the same start go different ways. */
const NODE_SPREAD = 40;
/** A search ends with the depth in which it passes its nodes, or else at so many times as many. */
const OVERRUN = 8;

const countPieces = (position: Position): number =>
  position.listSizes.reduce((sum, size) => sum + size) + unplacedPieces(position);

/** Those of a pool that lies beside the board. */
function unplacedPieces(position: Position): number {
  const pool = position.variant.find(POOL);
  return pool && pool.hiddenKind === 0 ? pool.size(position) : 0;
}

/** Plays random moves, fond of captures if `piecesLeft` is given, until there are so few pieces or `plies` are played. */
function playAtRandom(referee: Referee, random: Random, plies: number, piecesLeft = 0): void {
  const { position } = referee.game;
  while (position.ply < plies && countPieces(position) > piecesLeft) {
    const moves = legalMoves(position).sort((a, b) => a - b);
    const captures = piecesLeft > 0 ? moves.filter((move) => isCapture(position, move)) : [];
    const choices: Move[] = captures.length > 0 && random.below(4) < ENDING.captures ? captures : moves;
    if (choices.length === 0) return;
    referee.play(formatMove(position, random.pick(choices)));
  }
}

/** The referee's game as bytes. `scores` are those of its last plies. */
export function dataOf({ game }: Referee, scores: readonly number[], result: number): Uint8Array {
  const { history } = game.position;
  const position = parseFen(game.variant, game.startFen);
  const writer = new GameWriter();
  for (let ply = 0; ply < history.length; ply++) {
    const played = history.playedAt(ply);
    writer.add(position, played, scores[ply - history.length + scores.length]);
    position.make(played.move, played.outcome);
  }
  return writer.finish(result);
}

export interface FinishedGame {
  readonly referee: Referee;
  /** For each move after the random ones: what the search thought of the position, for the mover. */
  readonly scores: readonly number[];
  readonly result: number;
}

function think(searcher: Searcher, referee: Referee, nodes: number): { move: string; score: number } {
  const view = referee.viewOf(referee.game.seat);
  const { move, lines } = searcher.search(view, { nodes: OVERRUN * nodes }, { satisfied: (used) => used >= nodes });
  return { move: move as string, score: lines[0].score.cp };
}

/** A game after its random moves. */
function randomStart(
  variant: Variant,
  random: Random,
  isEnding: boolean,
  isFair: (start: Referee) => boolean,
): Referee {
  const { seats } = variant;
  for (let tries = 1; ; tries++) {
    const referee = new Referee(variant, random.int());
    const share = ENDING.least + ((ENDING.most - ENDING.least) * random.below(101)) / 100;
    const piecesLeft = Math.floor(share * countPieces(referee.game.position));
    if (isEnding) playAtRandom(referee, random, ENDING.maxTurns * seats, Math.max(seats + 1, piecesLeft));
    else playAtRandom(referee, random, seats + random.below(seats * (OPENING_TURNS - 1) + 1));
    if (tries === LOPSIDED.tries || (!referee.game.result().over && isFair(referee))) return referee;
  }
}

/** When a game is stopped, if its rules have not ended it. */
interface Stops {
  readonly idleTurns: number;
  readonly piecesLeft: number;
  readonly rout?: { readonly score: number; readonly plies: number };
}

function playOut(searchers: readonly Searcher[], referee: Referee, nodes: () => number, stops: Stops): FinishedGame {
  const { game } = referee;
  const { position } = game;
  const { seats } = game.variant;
  const { idleTurns, piecesLeft, rout } = stops;
  const scores: number[] = [];
  let lopsided = 0;
  for (const searcher of new Set(searchers)) searcher.clear();
  for (;;) {
    const { over, winner } = game.result();
    if (over || Math.min(position.clock, scores.length) >= idleTurns * seats) {
      return { referee, scores, result: winner === undefined ? GameResult.Draw : GameResult.FirstWinner + winner };
    }
    if (scores.length >= MAX_TURNS * seats || countPieces(position) < piecesLeft) {
      return { referee, scores, result: GameResult.BrokenOff };
    }
    const { seat } = position;
    const { move, score } = think(searchers[seat], referee, nodes());
    // Positive while the first seat is far ahead.
    const lead = rout && Math.abs(score) >= rout.score ? Math.sign(score) * (seat === 0 ? 1 : -1) : 0;
    lopsided = Math.sign(lopsided) === lead ? lopsided + lead : lead;
    if (rout && Math.abs(lopsided) > rout.plies) {
      return { referee, scores, result: GameResult.FirstWinner + (lopsided > 0 ? 0 : 1) };
    }
    scores.push(score);
    referee.play(move);
  }
}

/** `searchers` has one for each seat. The same plan gives the same random start, whoever plays. */
export function playGame(
  searchers: readonly Searcher[],
  variant: Variant,
  plan: GamePlan,
  judge = searchers[0],
): FinishedGame {
  const random = new Random(plan.seed);
  const isDuel = variant.seats === 2;
  const isEnding = random.below(100) < plan.endings;
  const isMiddlegame = !isEnding && random.below(100) < (plan.middlegames ?? 0);
  const mayBreakOff = isDuel && !isEnding && random.below(ROUT.playedOutOneIn) > 0;
  const fairScore = isMiddlegame ? MIDDLEGAME.start : LOPSIDED.score;
  const isFair = (start: Referee): boolean => Math.abs(think(judge, start, plan.nodes).score) <= fairScore;
  const nodes = (): number => Math.ceil((plan.nodes * (100 - NODE_SPREAD + random.below(2 * NODE_SPREAD + 1))) / 100);

  judge.clear();
  const referee = randomStart(variant, random, isEnding, isFair);
  if (!isMiddlegame) {
    const idleTurns = isEnding ? IDLE_TURNS.inEnding : IDLE_TURNS.usual;
    return playOut(searchers, referee, nodes, { idleTurns, piecesLeft: 0, rout: mayBreakOff ? ROUT : undefined });
  }
  const piecesLeft = MIDDLEGAME.pieces * countPieces(referee.game.position);
  const stops = { idleTurns: MIDDLEGAME.idleTurns, piecesLeft, rout: isDuel ? MIDDLEGAME : undefined };
  // The few that do end are no fair sample of results, and would mislead the calibration.
  return { ...playOut(searchers, referee, nodes, stops), result: GameResult.BrokenOff };
}
