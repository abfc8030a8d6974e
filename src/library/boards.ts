import { ARROW_COLOURS, type Arrow } from '../diagram/svg/arrows.js';
import { renderSvg, type SvgView } from '../diagram/svg.js';
import type { Game } from '../game/game.js';
import { LANGUAGES } from '../i18n/translate.js';
import { checkChoice, checkViewer } from './arguments.js';

export interface SvgOptions extends Omit<SvgView, 'lastMove' | 'arrows'> {
  /** Arrows between cells. Without a `from`, one is a ring round its `to`. */
  readonly arrows?: readonly (Omit<Arrow, 'from' | 'to'> & { readonly from?: string; readonly to: string })[];
}

/** The board as a self-contained SVG document, with the last move and any check marked. */
export function drawSvg(game: Game, options: SvgOptions = {}): string {
  const viewer = checkViewer(game, options.viewer);
  const language = checkChoice('language', options.language ?? 'en', LANGUAGES);
  const arrows = options.arrows?.map(({ to, from = to, colour = 'green', weight }) => ({
    from: game.cellNamed(from),
    to: game.cellNamed(to),
    colour: checkChoice('colour', colour, ARROW_COLOURS),
    weight,
  }));
  return renderSvg(game.position, { ...options, viewer, language, arrows, lastMove: game.lastPlayed?.move });
}
