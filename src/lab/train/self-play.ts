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
}

/** Each seat starts with from one to so many random moves. */
const OPENING_TURNS = 5;
/** A random ending keeps between these shares of the pieces. Its random play takes a capture so many times in four. */
const ENDING = { least: 0.1, most: 0.5, captures: 3, maxTurns: 150 };
/** A start that scores more than this is drawn again, but only so often, since some games are lopsided by their rules. */
const LOPSIDED = { score: 600, tries: 8 };
const MAX_TURNS = 150;
/** So many turns without progress end the game as a draw. */
const IDLE_TURNS = { usual: 30, inEnding: 50 };
/** Most two-seat games are broken off once the score has been this lopsided for so many plies. No ending is. */
const ROUT = { score: 1200, plies: 6, playedOutOneIn: 4 };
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

/** `searchers` has one for each seat. The same plan gives the same random start, whoever plays. */
export function playGame(
  searchers: readonly Searcher[],
  variant: Variant,
  plan: GamePlan,
  judge = searchers[0],
): FinishedGame {
  const { seats } = variant;
  const { nodes } = plan;
  const random = new Random(plan.seed);
  const isEnding = random.below(100) < plan.endings;
  const mayBreakOff = seats === 2 && !isEnding && random.below(ROUT.playedOutOneIn) > 0;
  const think = (searcher: Searcher, referee: Referee): { move: string; score: number } => {
    const view = referee.viewOf(referee.game.seat);
    const { move, lines } = searcher.search(view, { nodes: OVERRUN * nodes }, { satisfied: (used) => used >= nodes });
    return { move: move as string, score: lines[0].score.cp };
  };

  judge.clear();
  let referee: Referee;
  let tries = 0;
  do {
    referee = new Referee(variant, random.int());
    const share = ENDING.least + ((ENDING.most - ENDING.least) * random.below(101)) / 100;
    if (isEnding)
      playAtRandom(referee, random, ENDING.maxTurns * seats, Math.ceil(share * countPieces(referee.game.position)));
    else playAtRandom(referee, random, seats + random.below(seats * (OPENING_TURNS - 1) + 1));
  } while (
    ++tries < LOPSIDED.tries &&
    (referee.game.result().over || Math.abs(think(judge, referee).score) > LOPSIDED.score)
  );

  const { game } = referee;
  const { position } = game;
  const idlePlies = (isEnding ? IDLE_TURNS.inEnding : IDLE_TURNS.usual) * seats;
  const scores: number[] = [];
  let lopsided = 0;
  for (const searcher of new Set(searchers)) searcher.clear();
  for (;;) {
    const { over, winner } = game.result();
    if (over || Math.min(position.clock, scores.length) >= idlePlies) {
      return { referee, scores, result: winner === undefined ? GameResult.Draw : GameResult.FirstWinner + winner };
    }
    if (scores.length >= MAX_TURNS * seats) return { referee, scores, result: GameResult.BrokenOff };
    const { seat } = position;
    const { move, score } = think(searchers[seat], referee);
    // Positive while the first seat is far ahead.
    const lead = Math.abs(score) < ROUT.score ? 0 : Math.sign(score) * (seat === 0 ? 1 : -1);
    lopsided = Math.sign(lopsided) === lead ? lopsided + lead : lead;
    if (mayBreakOff && Math.abs(lopsided) > ROUT.plies) {
      return { referee, scores, result: GameResult.FirstWinner + (lopsided > 0 ? 0 : 1) };
    }
    scores.push(score);
    referee.play(move);
  }
}
