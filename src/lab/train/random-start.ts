// The random moves with which a game of self-play starts.
import { type Cell, fromOf, type Move, type Piece, toOf } from '../../core/encoding.js';
import { isCapture, sortedMoves } from '../../core/generate.js';
import type { Layout } from '../../core/layout.js';
import type { Position } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { Referee } from '../../game/referee.js';
import { formatMove } from '../../notation/coordinates.js';
import { countPieces, unplacedPieces } from './piece-count.js';

/** In an opening each seat makes from one to so many moves. */
const OPENING_TURNS = 5;
/** An ending spares a percentage of the pieces from such a range. Those confined to a part of the board outlive the rest in real games. */
const SPARED = { free: [8, 35], confined: [20, 100] };
/** No lots can be drawn for pieces that are not yet on the board, so this share of them is left. */
const UNPLACED_SHARE = 0.25;
/** Some pieces are hard to catch. After each so many turns without progress, one more may stay. */
const TURNS_PER_STRAGGLER = 6;
const MAX_TURNS = 150;

export function playRandomOpening(referee: Referee, random: Random): void {
  const { position } = referee.game;
  const { seats } = position.variant;
  for (let left = seats + random.below(seats * (OPENING_TURNS - 1) + 1); left > 0; left--) {
    const moves = sortedMoves(position);
    if (moves.length === 0) return;
    referee.play(formatMove(position, random.pick(moves)));
  }
}

/** Whether a piece must stay in a part of the board, such as its own half. */
export const isConfined = (layout: Layout, piece: Piece): boolean =>
  2 * layout.range(piece).reduce((sum, isIn) => sum + isIn) <= layout.cells.length;

/** The cells of the pieces that an ending is to keep. */
function drawSurvivors({ board, variant: { layout } }: Position, random: Random): Set<Cell> {
  const [free, confined] = [SPARED.free, SPARED.confined].map(
    ([least, most]) => least + random.below(most - least + 1),
  );
  const percentOf = (piece: Piece): number => {
    if (layout.definitionOf(piece).royal) return 100;
    return isConfined(layout, piece) ? confined : free;
  };
  return new Set(layout.cells.filter((cell) => board[cell] !== 0 && random.below(100) < percentOf(board[cell])));
}

/** Plays a move, unless it would end the game. Returns whether it did. */
function playUnlessFinal(referee: Referee, move: Move): boolean {
  referee.play(formatMove(referee.game.position, move));
  const { over } = referee.game.result();
  if (over) referee.undo();
  return !over;
}

/**
 * Draws lots for the pieces that are to survive, and plays at random until the rest are captured. Without the lots the
 * strong pieces would go first, since they roam the most, and nearly every ending would be a dead draw.
 */
export function playRandomEnding(referee: Referee, random: Random): void {
  const { position } = referee.game;
  const { seats } = position.variant;
  const spared = drawSurvivors(position, random);
  const piecesLeft = Math.max(seats + 1, spared.size + Math.floor(UNPLACED_SHARE * unplacedPieces(position)));
  while (position.ply < MAX_TURNS * seats) {
    const stragglers = Math.floor(position.clock / seats / TURNS_PER_STRAGGLER);
    if (countPieces(position) <= piecesLeft + stragglers) return;
    const rankOf = (move: Move): number => (!isCapture(position, move) ? 1 : spared.has(toOf(move)) ? 2 : 0);
    const choices = random.shuffled(sortedMoves(position)).sort((a, b) => rankOf(a) - rankOf(b));
    const move = choices.find((choice) => playUnlessFinal(referee, choice));
    if (move === undefined) return;
    if (spared.delete(fromOf(move))) spared.add(toOf(move));
    else spared.delete(toOf(move));
  }
}
