// Chess GUIs and jieqi GUIs never name their game, so while none is named it is detected from their positions.
import { InputError } from '../definition/errors.js';
import type { Game } from '../game/game.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { select } from '../variants/registry.js';

export const CHESS = 'chess';
const JIEQI = 'jieqi';

function hidesPieces(fen: string, { variant }: Game): boolean {
  const [board, ...fields] = fen.split(' ');
  // Under one house rule, X is a piece like any other.
  const hasFaceDown = /x/i.test(board) && variant.layout.pieceLettered('X') === undefined;
  return hasFaceDown || fields.slice(0, 2).some((field) => /^([A-Za-z]\d+)+$/.test(field));
}

/** The games that a position may be of, the likeliest first. Late in a game of jieqi, nothing tells it from xiangqi. */
export function candidateGames(current: Game, fen: string | undefined): string[] {
  const [id] = current.variant.id.split('+');
  const all = [...new Set([id, ...(id === JIEQI ? [] : [DEFAULT_GAME]), CHESS, JIEQI])];
  if (fen === undefined) return all;
  if (hidesPieces(fen, current)) return [JIEQI];
  const ranks = fen.split(' ')[0].split('/').length;
  return all.filter((game) => select(game).game.board.ranks === ranks);
}

/** Tries each game until `setUp` accepts one. If none fits, throws the error of the one that took the most moves. */
export function setUpFirstFit(games: readonly string[], setUp: (game: string) => void): void {
  const plyOf = (error: InputError): number => Number(/\(ply (\d+)\)$/.exec(error.message)?.[1] ?? 0);
  let best: InputError | undefined;
  for (const game of games) {
    try {
      setUp(game);
      return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!best || plyOf(error) > plyOf(best)) best = error;
    }
  }
  throw best;
}
