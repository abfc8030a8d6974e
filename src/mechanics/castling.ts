import { checkFlagsAt, isGuarded } from '../core/attacks.js';
import type { Compiler } from '../core/compiler.js';
import {
  type Cell,
  Cells,
  CheckFlag,
  homeArmy,
  isDrop,
  type Move,
  Moves,
  manualMove,
  moveOf,
  type Piece,
  pieceOf,
  Want,
} from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Explainer } from '../core/presentation.js';
import { eachTarget } from '../core/trace.js';
import { InputError, quote } from '../definition/errors.js';
import { hasRule, spelling } from '../definition/game-definition.js';
import { msg, pieceName } from '../definition/phrase.js';
import {
  CELLS,
  defineMechanic,
  type FileScope,
  type FileValue,
  FLAG,
  type OptionsOf,
  optional,
  PIECE,
  parameter,
  readBlock,
} from './define.js';

const BLOCKED = ['castling is blocked at {at}', '不能易位：{at}有子'] as const;
const LOST = [
  'castling is lost: the king or that rook has moved',
  '不能易位：王或車已經動過',
  '不能易位：王或车已经动过',
] as const;
const ATTACKED = [
  'the king may not castle out of or through check, and {at} is attacked',
  '不能易位：{at}受到攻擊',
  '不能易位：{at}受到攻击',
] as const;

/** One way to castle, with the first army's cells. */
export interface Wing {
  /** The first army's letter for the right, in a FEN. */
  readonly letter: string;
  readonly king: readonly [from: string, to: string];
  readonly rook: readonly [from: string, to: string];
  /** The one seat that has it; all by default. */
  readonly seat?: number;
  /** The piece in the rook's part, if not the usual one. */
  readonly partner?: string;
}

interface Castle {
  readonly seat: number;
  readonly bit: number;
  readonly letter: string;
  readonly king: Piece;
  readonly rook: Piece;
  readonly kingFrom: Cell;
  readonly kingTo: Cell;
  readonly rookFrom: Cell;
  readonly rookTo: Cell;
  readonly mustBeEmpty: readonly Cell[];
  readonly passed: readonly Cell[];
  readonly move: Move;
}

const FROM_AND_TO = parameter((value, scope): [string, string] => {
  const [from, to, ...more] = CELLS.read(value, scope);
  return to && more.length === 0 ? [from, to] : value.fail(msg`${value.key} needs two cells: from and to`);
});

function readWing(value: FileValue, scope: FileScope): Wing {
  const letter = value.key;
  if (!/^[A-Z]$/.test(letter)) value.fail(msg`a wing is named by its letter in a FEN, such as K, not ${quote(letter)}`);
  return { letter, ...readBlock({ king: FROM_AND_TO, rook: FROM_AND_TO }, value, scope) };
}

const PARAMETERS = {
  king: PIECE,
  rook: PIECE,
  wings: parameter<readonly Wing[]>((value, scope) => value.entries(4).map((wing) => readWing(wing, scope))),
  /** Dropping either piece on its cell, with the other at home, gives the right. */
  byDrop: optional(FLAG),
};

const isAtHome = ({ board }: Position, castle: Castle): boolean =>
  board[castle.kingFrom] === castle.king && board[castle.rookFrom] === castle.rook;

function castlesOf({ layout, tracer }: Compiler, options: OptionsOf<typeof PARAMETERS>, tag: number): Castle[] {
  const hasKing = (seat: number): boolean => layout.pieces.includes(pieceOf(homeArmy(seat), layout.kind(options.king)));
  const ways = [...layout.game.seats.keys()]
    .filter(hasKing)
    .flatMap((seat) => options.wings.filter((wing) => (wing.seat ?? seat) === seat).map((wing) => ({ ...wing, seat })));
  return ways.map(({ seat, ...wing }, index) => {
    const army = homeArmy(seat);
    const king = pieceOf(army, layout.kind(options.king));
    const [kingFrom, kingTo, rookFrom, rookTo] = [...wing.king, ...wing.rook].map((name) => layout.cellFor(army, name));
    if (kingFrom === rookFrom || kingTo === rookTo) throw new InputError(msg`castling puts two pieces on one cell`);
    const passed = tracer.lineBetween(kingFrom, kingTo);
    const used = new Set([...tracer.lineBetween(kingFrom, rookFrom), ...passed, kingTo, rookTo]);
    // A castling that would read like some other move is written as the king's move onto the rook.
    let isClear = kingTo !== kingFrom && kingTo !== rookFrom;
    eachTarget(tracer.paths(king, kingFrom), (to) => {
      isClear &&= to !== kingTo;
    });
    const staysPut = kingTo === kingFrom && !['pass', 'elimination'].some((id) => hasRule(layout.game, id));
    return {
      seat,
      bit: 1 << index,
      letter: spelling(layout.game, seat, { ...layout.game.pieces[options.king], spellings: undefined }, wing.letter),
      king,
      rook: pieceOf(army, layout.kind(wing.partner ?? options.rook)),
      kingFrom,
      kingTo,
      rookFrom,
      rookTo,
      mustBeEmpty: [...used].filter((cell) => cell !== kingFrom && cell !== rookFrom),
      passed,
      move: isClear ? moveOf(kingFrom, kingTo) | tag : manualMove(kingFrom, staysPut ? kingFrom : rookFrom, tag),
    };
  });
}

/** Whether the royal king would be safe after castling. Only the board changes, and only meanwhile. */
function landsSafely(position: Position, { seat, king, rook, kingFrom, kingTo, rookFrom, rookTo }: Castle): boolean {
  const { board } = position;
  board[kingFrom] = 0;
  board[rookFrom] = 0;
  board[kingTo] = king;
  board[rookTo] = rook;
  const flags = checkFlagsAt(position, kingTo, king, seat);
  board[kingTo] = 0;
  board[rookTo] = 0;
  board[kingFrom] = king;
  board[rookFrom] = rook;
  return (flags & position.variant.forbidden) === 0;
}

function whyNotCastling(explainer: Explainer, { seat, king, kingFrom, mustBeEmpty, passed }: Castle): string {
  const { position } = explainer;
  const blocker = mustBeEmpty.find((cell) => position.board[cell] !== 0);
  if (blocker !== undefined) return explainer.say(BLOCKED, { at: explainer.cellName(blocker) });
  const isAttacked = (cell: Cell): boolean => (checkFlagsAt(position, cell, king, seat) & CheckFlag.Check) !== 0;
  const attacked = position.variant.layout.definitionOf(king).royal
    ? [kingFrom, ...passed].find(isAttacked)
    : undefined;
  return attacked === undefined ? explainer.say(LOST) : explainer.say(ATTACKED, { at: explainer.cellName(attacked) });
}

/** King and rook move together, once. A king that is not royal ignores attacks. */
export const castling = defineMechanic({
  id: 'castling',
  parameters: PARAMETERS,
  rule: (options) => ({
    summary: msg`Castling is written as the ${pieceName(options.king)}'s move. It needs a ${pieceName(options.king)}
      and a ${pieceName(options.rook)} that have not moved, with nothing between them; where check binds, it may not
      start in, pass through or end in check.`,
    xboard: { boards: '8x8', kingMoves: (betza) => `${betza}isO2` },
    bind(compiler) {
      const { layout } = compiler;
      const rights = compiler.slot();
      const tag = compiler.tag();
      const castles = castlesOf(compiler, options, tag);
      const lostAt = new Int32Array(Cells.Count);
      for (const { bit, kingFrom, rookFrom } of castles) {
        lostAt[kingFrom] |= bit;
        lostAt[rookFrom] |= bit;
      }

      const isHome = (_: Piece, cell: Cell): boolean => lostAt[cell] !== 0;
      const isAny = (): boolean => true;
      const isOpen = (position: Position, castle: Castle): boolean => {
        const { seat, king, mustBeEmpty, passed } = castle;
        for (let i = 0; i < mustBeEmpty.length; i++) if (position.board[mustBeEmpty[i]] !== 0) return false;
        if (position.inCheck()) return false;
        if (position.royals[homeArmy(castle.seat)] !== castle.kingFrom) {
          if (!isGuarded(position, castle.kingFrom)) return true;
          if (checkFlagsAt(position, castle.kingFrom, king, seat) !== 0) return false;
        }
        for (let i = 0; i < passed.length; i++)
          if (checkFlagsAt(position, passed[i], king, seat) & position.variant.forbidden) return false;
        return true;
      };

      return {
        triggers: {
          generation: { slots: [rights] },
          quietOnly: true,
          ply: {
            moves: [
              { from: isHome, to: isAny },
              { from: isAny, to: isHome },
            ],
          },
        },
        add(position, list, want) {
          const held = position.slots[rights];
          if (held === 0 || want === Want.Noisy) return;
          for (let i = 0; i < castles.length; i++) {
            const castle = castles[i];
            if (held & castle.bit && castle.seat === position.seat && isOpen(position, castle)) {
              list.push(castle.move);
            }
          }
        },
        isKnownLegal(position, move) {
          for (let i = 0; i < castles.length; i++) {
            const castle = castles[i];
            if (castle.move !== move || castle.seat !== position.seat) continue;
            return position.royals[homeArmy(castle.seat)] === castle.kingFrom && landsSafely(position, castle);
          }
          return false;
        },
        after(position, ply) {
          if ((ply.move & tag) === 0) return;
          for (let i = 0; i < castles.length; i++) {
            const castle = castles[i];
            if (castle.move !== (ply.move & (Moves.PathMask | Moves.Manual | tag))) continue;
            position.put(castle.rookFrom, 0);
            if (ply.move & Moves.Manual) {
              position.put(castle.kingFrom, 0);
              position.put(castle.kingTo, castle.king);
            }
            position.put(castle.rookTo, castle.rook);
          }
        },
        settle(position, { move, from, to }) {
          const held = position.slots[rights];
          if (options.byDrop && isDrop(move)) {
            const opened = castles.filter((castle) => castle.bit & lostAt[to] && isAtHome(position, castle));
            return position.set(
              rights,
              opened.reduce((all, { bit }) => all | bit, held),
            );
          }
          if (held === 0) return;
          // A pass names the king's cell, and leaves the king on it.
          let lost = from === to && (move & tag) === 0 ? 0 : lostAt[from] | lostAt[to];
          // Another mechanic may have removed either piece without a move to or from its cell.
          for (let i = 0; i < castles.length; i++) if (!isAtHome(position, castles[i])) lost |= castles[i].bit;
          if (held & lost) position.set(rights, held & ~lost);
        },
        fenField: {
          place: 2,
          read(position, text = '-') {
            let held = 0;
            for (const letter of text === '-' ? [] : layout.tokens(text)) {
              const castle = castles.find((each) => each.letter === letter);
              if (!castle && /^[KQkq]$/.test(letter) && layout.armies.length === 2) continue;
              if (!castle)
                throw new InputError(msg`FEN castling field ${quote(text)} has the unknown right ${quote(letter)}`);
              if (isAtHome(position, castle)) held |= castle.bit;
            }
            position.set(rights, held);
          },
          write: (position) =>
            castles.flatMap(({ bit, letter }) => (position.slots[rights] & bit ? letter : [])).join('') || '-',
        },
        isCastling: (move) => (move & tag) !== 0,
        whyNoMove(explainer, to) {
          const { mover, from } = explainer;
          const castle = castles.find(
            ({ king, move }) => king === mover && (move & Moves.PathMask) === moveOf(from, to),
          );
          return castle && whyNotCastling(explainer, castle);
        },
      };
    },
  }),
});
