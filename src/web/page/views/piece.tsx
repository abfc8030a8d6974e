import type { JSX } from 'preact';
import type { Piece } from '../../../core/encoding.js';
import type { Variant } from '../../../core/variant.js';
import { UNIT } from '../../../diagram/svg/markup.js';
import { drawPiece } from '../../../diagram/svg/pieces.js';
import { pieceName } from '../labels.js';
import { hasWesternPieces, preferences } from '../preferences.js';

/** One piece as the board draws it, with a count if there are several. */
export function PieceIcon({
  variant,
  piece,
  count = 1,
}: {
  variant: Variant;
  piece: Piece;
  count?: number;
}): JSX.Element {
  const style = {
    simplified: preferences.language === 'zh-Hans',
    isMonochrome: false,
    western: hasWesternPieces(variant),
  };
  const markup = drawPiece(variant, piece, { x: UNIT / 2, y: UNIT / 2 }, style);
  const name = pieceName(variant, piece);
  return (
    <span class="piece-icon" title={name}>
      <svg role="img" aria-label={name} viewBox={`0 0 ${UNIT} ${UNIT}`} dangerouslySetInnerHTML={{ __html: markup }} />
      {count > 1 && <sub>{count}</sub>}
    </span>
  );
}

/** Each kind of piece that has a count above 0. */
export function PieceRow({ variant, count }: { variant: Variant; count: (piece: Piece) => number }): JSX.Element {
  const pieces = variant.layout.pieces.filter((piece) => count(piece) > 0);
  return (
    <span class="pieces">
      {pieces.map((piece) => (
        <PieceIcon key={piece} variant={variant} piece={piece} count={count(piece)} />
      ))}
    </span>
  );
}
