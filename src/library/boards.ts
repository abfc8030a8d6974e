import { renderSvg, type SvgView } from '../diagram/svg.js';
import type { Game } from '../game/game.js';
import { checkViewer } from './arguments.js';

export type SvgOptions = Omit<SvgView, 'lastMove'>;

/** The board as a self-contained SVG document, with the last move and any check marked. */
export function drawSvg(game: Game, options: SvgOptions = {}): string {
  const viewer = checkViewer(game, options.viewer);
  return renderSvg(game.position, { ...options, viewer, lastMove: game.lastPlayed?.move });
}
