// Random endings that are set up on the board. Those that random moves reach keep the pieces that are hard to catch, and
// their pawns have run to the far end, so few of them are like the endings of real games.
import { POOL } from '../../core/chance.js';
import { armyOf, type Cell, Moves, toOf } from '../../core/encoding.js';
import { addPieceMoves } from '../../core/generate.js';
import { HANDS } from '../../core/hands.js';
import { MoveList } from '../../core/move-list.js';
import { Position } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { hasTwoArmies } from '../../eval/network.js';
import { isLeader } from '../../eval/weights.js';
import { Game } from '../../game/game.js';
import { formatFen, parseFen } from '../../notation/fen.js';
import { isConfined } from './random-start.js';

/** Each army keeps a percentage of its confined pieces from this range. Past 100 it keeps them all, as it often does in real games. */
const CONFINED_SPARED = [10, 120];
/** A piece makes up to so many random moves from its place at the start. */
const STEPS = { free: 6, confined: 3 };
const MAX_TRIES = 1000;

/** Whether the pieces on the board are all that a position has, and one side's loss is the other's gain. */
export const hasPlainEndings = (variant: Variant): boolean =>
  variant.seats === 2 && hasTwoArmies(variant) && !variant.find(POOL) && !variant.find(HANDS);

/** The leaders, some of the confined pieces, and others up to half of `most`. */
function drawSurvivors({ board, variant }: Position, random: Random, most: number): Cell[] {
  const { layout } = variant;
  const [low, high] = CONFINED_SPARED;
  const spared = layout.armies.map(() => low + random.below(high - low + 1));
  const kept: Cell[] = [];
  let free = 1 + random.below(most >> 1);
  for (const cell of random.shuffled(layout.cells.filter((each) => board[each] !== 0))) {
    const piece = board[cell];
    if (isLeader(variant, piece)) kept.push(cell);
    else if (isConfined(layout, piece) ? random.below(100) < spared[armyOf(piece) - 1] : free-- > 0) kept.push(cell);
  }
  return kept;
}

function wander(position: Position, list: MoveList, from: Cell, random: Random): void {
  const piece = position.board[from];
  const most = isConfined(position.variant.layout, piece) ? STEPS.confined : STEPS.free;
  for (let steps = random.below(most + 1), cell = from; steps > 0; steps--) {
    list.size = 0;
    addPieceMoves(position, list, cell, 0);
    const moves = [...list.moves.subarray(0, list.size)].filter((move) => move <= Moves.PathMask);
    if (moves.length === 0) return;
    position.put(cell, 0);
    cell = toOf(random.pick(moves.sort((a, b) => a - b)));
    position.put(cell, piece);
  }
}

function isPlayable(variant: Variant, fen: string): boolean {
  try {
    return !new Game(variant, { fen }).result().over;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The FEN of a legal position with at most so many pieces, in which the game is not over. */
export function setUpEnding(variant: Variant, random: Random, most: number): string {
  const start = parseFen(variant, variant.definition.start);
  const list = new MoveList(variant);
  for (let tried = 0; tried < MAX_TRIES; tried++) {
    const cells = drawSurvivors(start, random, most);
    if (cells.length > most) continue;
    const position = new Position(variant);
    for (const cell of cells) position.put(cell, start.board[cell]);
    for (const cell of cells) wander(position, list, cell, random);
    position.setTurn(random.below(variant.seats), false);
    const fen = formatFen(position);
    if (isPlayable(variant, fen)) return fen;
  }
  throw new InputError(msg`no ending of ${variant.id} with up to ${most} pieces could be set up`);
}
