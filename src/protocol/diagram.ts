import type { Game } from '../game/game.js';

/** The board in a FEN's letters, with the ranks numbered as moves name them, and then the seat to move. */
export function diagram({ variant, position, firstRank, seat }: Game): string[] {
  const { layout, definition } = variant;
  const { files, ranks, terrain } = definition.board;
  const width = layout.armies.length > 2 ? 3 : 2;
  const row = (label: string, place: (file: number) => string): string =>
    label.padStart(2) + Array.from({ length: files }, (_, file) => place(file).padStart(width)).join('');
  const lines: string[] = [];
  for (let rank = ranks - 1; rank >= 0; rank--) {
    const place = (file: number): string => {
      const piece = position.board[layout.cellAt({ file, rank })];
      return piece === 0 ? EMPTY[terrain({ file, rank })] : layout.letterOf(piece);
    };
    lines.push(row(String(rank + firstRank), place));
  }
  const { name, letters } = definition.seats[seat];
  return [...lines, row('', (file) => String.fromCharCode(97 + file)), `To move: ${name} (${letters[0]})`];
}

const EMPTY = { cell: '.', hole: ' ', sea: '~' };
