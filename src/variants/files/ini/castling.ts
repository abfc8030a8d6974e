import type { Rule } from '../../../core/mechanic.js';
import { point, pointName } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { msg } from '../../../definition/phrase.js';
import { castling, type Wing } from '../../../mechanics/castling.js';
import { COLOURS } from './keys.js';
import type { PieceSetBuilder } from './pieces.js';
import type { Settings } from './settings.js';

/** A colour's ways to castle, between the pieces that the start has on the castling rank. */
function wingsOf(settings: Settings, pieces: PieceSetBuilder, seat: number, files: number, ranks: number): Wing[] {
  const rank = settings.number('castlingRank', 1, LIMITS.ranks) - 1;
  const filesOf = (type: string): number[] =>
    pieces
      .starts(type, seat)
      .map(point)
      .filter((start) => start.rank === (seat === 0 ? rank : ranks - 1 - rank))
      .map(({ file }) => file);
  const byDrop = settings.flag('castlingDroppedPiece');
  const startingKings = settings.typeSet(`castlingKingPiece${COLOURS[seat]}`).flatMap(filesOf);
  const kings = byDrop && startingKings.length === 0 ? [settings.file('castlingKingFile') - 1] : startingKings;
  const king = kings.length === 1 ? kings[0] : kings.find((file) => file === settings.file('castlingKingFile') - 1);
  if (king === undefined) return [];
  const rooks = settings
    .typeSet(`castlingRookPieces${COLOURS[seat]}`)
    .flatMap((type) => [...filesOf(type), ...(byDrop ? [0, files - 1] : [])].map((file) => ({ file, type })));
  const cell = (file: number): string => pointName({ file, rank });
  return (['Kingside', 'Queenside'] as const).flatMap((side) => {
    const outward = side === 'Kingside' ? 1 : -1;
    const outermost = settings.file(`castlingRook${side}File`) - 1;
    const [rook] = rooks
      .filter(({ file }) => (file - king) * outward > 0 && (outermost - file) * outward >= 0)
      .sort((a, b) => (b.file - a.file) * outward);
    const to = settings.file(`castling${side}File`) - 1;
    if (!rook) return [];
    if (Math.max(to, to - outward) >= files || to - outward < 0) {
      const right = seat === 0 ? side[0] : side[0].toLowerCase();
      const isClaimed = settings.text('startFen').split(/\s+/)[2]?.includes(right);
      return isClaimed ? settings.fail(`castling${side}File`, msg`castles off the board`) : [];
    }
    return {
      letter: side[0],
      seat,
      partner: pieces.nameOf(rook.type),
      king: [cell(king), cell(to)],
      rook: [cell(rook.file), cell(to - outward)],
    } as const;
  });
}

export function castlingRules(settings: Settings, pieces: PieceSetBuilder, files: number, ranks: number): Rule[] {
  if (!settings.flag('castling')) return [];
  const wings = [0, 1].flatMap((seat) => wingsOf(settings, pieces, seat, files, ranks));
  const kings = new Set(wings.map(({ seat = 0 }) => settings.typeSet(`castlingKingPiece${COLOURS[seat]}`)[0]));
  if (kings.size > 1) settings.fail('castlingKingPieceBlack', msg`differs from White's, which cannot be expressed`);
  return [...kings].map((king) =>
    castling({
      king: pieces.nameOf(king),
      rook: wings[0].partner as string,
      wings,
      shuffled: settings.flag('chess960'),
      byDrop: settings.flag('castlingDroppedPiece') || undefined,
    }),
  );
}
