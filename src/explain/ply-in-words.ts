// What a ply does that its notation does not say: which piece moves, what it takes, and what it turns over.
import { revealedCell } from '../core/chance.js';
import { armyOf, shownOf, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { printable } from '../definition/errors.js';
import { moveInfo, type PieceInfo, pieceInfo } from '../game/inspect.js';
import { PLY } from '../i18n/moves-in-words.js';
import { sideName } from '../i18n/names.js';
import { chinesePieceName } from '../i18n/pieces.js';
import { formatList, type Language, translate } from '../i18n/translate.js';
import type { Played } from '../notation/coordinates.js';

/** A move may remove a whole army. Past this number its victims are counted. */
const MAX_NAMED = 3;

function nameOf({ variant: { definition } }: Position, { kind, army }: PieceInfo, language: Language): string {
  const index = definition.armies.findIndex(({ name }) => name === army);
  return printable(language === 'en' ? kind : chinesePieceName(definition, kind, language, Math.max(0, index)));
}

/** "Red's horse", or 紅馬; but "the horse" if only one army has such a piece, or if the army goes without saying. */
function phraseFor(position: Position, piece: PieceInfo, language: Language, namesArmy: boolean): string {
  const { variant } = position;
  const { layout } = variant;
  const name = nameOf(position, piece, language);
  if (piece.faceDown && !(namesArmy && piece.army)) return translate(PLY.anyPiece, language, { piece: name });
  const owners = new Set(layout.pieces.filter((each) => layout.nameOf(each) === piece.kind).map(armyOf));
  if (!namesArmy || piece.army === undefined || owners.size === 1)
    return translate(PLY.piece, language, { piece: name });
  const army = sideName(variant, piece.army, language).replace(/(?<=.)方$/, '');
  return translate(PLY.armysPiece, language, { army, piece: name });
}

/**
 * The ply's text with those words round it. `namesPiece` says that the text already tells which piece moves, and what it
 * becomes. Only what the outcome gives is told, so a piece that was captured unseen stays secret.
 */
export function plyInWords(
  position: Position,
  played: Played,
  text: string,
  language: Language,
  namesPiece: boolean,
): string {
  const { variant } = position;
  const { move, outcome } = played;
  const { type, to, piece, captures, promotion } = moveInfo(position, played, 1);
  const victims = [...captures]
    .sort((a, b) => Number(b.cell === to) - Number(a.cell === to))
    .map((victim) => phraseFor(position, victim.piece, language, variant.layout.armies.length > 2));
  const isShownTaken = revealedCell(position, move) === toOf(move) && captures.some(({ cell }) => cell === to);
  const shown = shownOf(outcome) === 0 || isShownTaken ? undefined : pieceInfo(position, shownOf(outcome));
  const pieces =
    victims.length > MAX_NAMED
      ? translate(PLY.andMore, language, { piece: victims[0], count: victims.length - 1 })
      : formatList(victims, language, 'and');
  const effects = [
    ...variant.mechanics
      .map((each) => each.describeMove?.(position, move))
      .map((message) => message && translate(message, language)),
    victims.length > 0 && translate(PLY.takes, language, { pieces }),
    shown &&
      translate(type === 'draw' ? PLY.draws : PLY.shows, language, {
        piece: phraseFor(position, shown, language, true),
      }),
    promotion &&
      !namesPiece &&
      translate(promotion.kind.startsWith('promoted ') ? PLY.promotes : PLY.becomes, language, {
        piece: nameOf(position, promotion, language),
      }),
  ].filter((effect) => typeof effect === 'string');
  const mover = piece && type !== 'flip' && !namesPiece ? nameOf(position, piece, language) : '';
  return [mover, text, effects.join(translate(PLY.and, language))].filter((part) => part !== '').join(' ');
}
