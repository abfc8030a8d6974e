// The lines and moves of the XBoard protocol, to and from text.
import type { Game } from '../../game/game.js';
import { NAME } from '../../io/version.js';
import { formatSan } from '../../notation/san.js';
import type { SearchInfo } from '../../search/request.js';
import type { EngineOption } from '../options.js';

export const PASS = '@@@@';
/** A mate in n moves scores this plus n. */
const MATE = 100_000;
const CASTLING = /^O-O(-O)?$/;
const SAME_CELL = /^([a-z]\d+)\1$/;

export function featureLines(games: readonly string[], options: readonly EngineOption[]): string[] {
  return [
    `feature myname="${NAME}" ping=1 setboard=1 usermove=1 memory=1 smp=1 colors=0 sigint=0 sigterm=0 debug=1`,
    ...options.map((option) => `feature option="${option.name} ${describe(option)}"`),
    `feature variants="${games.join(',')}" done=1`,
  ];
}

function describe(option: EngineOption): string {
  switch (option.type) {
    case 'check':
      return `-check ${Number(option.initial)}`;
    case 'spin':
      return `-spin ${option.initial} ${option.min} ${option.max}`;
    case 'combo':
      return `-combo *${option.choices.join(' /// ')}`;
    case 'string':
      return '-file ';
    case 'button':
      return '-button';
  }
}

export const formatXboardMove = (move: string): string => (SAME_CELL.test(move) ? PASS : move);

export const looksLikeMove = (word: string): boolean =>
  word === PASS || CASTLING.test(word) || /^[a-z]\d+[a-z]\d+|^[A-Za-z]@/.test(word);

const castlingSan = (game: Game, move: string): string | undefined =>
  formatSan(game.position, game.parse(move))?.replace(/[+#]$/, '');

/** The legal move that XBoard means. Where it does not know that a piece promotes, it sends no letter. */
export function parseXboardMove(game: Game, text: string): string | undefined {
  const legal = game.legalMoves();
  if (text === PASS) return legal.find((move) => SAME_CELL.test(move));
  // Where king and rook start on any files, XBoard castles in SAN.
  if (CASTLING.test(text)) return legal.find((move) => castlingSan(game, move) === text);
  // In shogi, `=` declines a promotion.
  if (legal.includes(text.replace(/=$/, ''))) return text.replace(/=$/, '');
  const promotions = legal.filter((move) => /[a-z]$/.test(move) && move.slice(0, -1) === text);
  return promotions.length === 1 ? promotions[0] : undefined;
}

/** Whether a pass is legal, and the FEN has the same board with the other side to move. */
export function followsPass(game: Game, fen: string): boolean {
  const [[board, side], [ourBoard, ourSide]] = [fen, game.fen()].map((text) => text.split(' '));
  return board === ourBoard && side === (ourSide === 'w' ? 'b' : 'w') && parseXboardMove(game, PASS) !== undefined;
}

export function thinkingLine({ depth, score, time, nodes, pv }: SearchInfo): string {
  const { cp, mate } = score;
  const value = mate === undefined ? Math.round(cp) : Math.sign(cp) * MATE + mate;
  return `${depth} ${value} ${Math.round(time / 10)} ${nodes} ${pv.map(formatXboardMove).join(' ')}`.trimEnd();
}
