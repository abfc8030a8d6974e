import { type AttackLine, PathKind } from '../core/attack-paths.js';
import {
  armyOf,
  type Cell,
  fromOf,
  homeArmy,
  type Move,
  Moves,
  moveOf,
  type Piece,
  Pieces,
  toOf,
} from '../core/encoding.js';
import { addPromotions } from '../core/generate.js';
import type { Mechanic } from '../core/mechanic.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { joined, msg, type Phrase, pieceNames } from '../definition/phrase.js';
import { defineMechanic, FLAG, type OptionsOf, optional, PIECES, parameter, readBlock, ZONE } from './define.js';

const MAX_CLAUSES = 16;
const BARRED = [
  'the {piece} may not capture there from where it stands',
  '{piece}在這個位置不能吃那裡的棋子',
  '{piece}在这个位置不能吃那里的棋子',
] as const;

/** It covers the captures that meet all its conditions. Both zones are the captor's own copies. */
const CLAUSE = {
  allowed: FLAG,
  captors: optional(PIECES),
  from: optional(ZONE),
  victims: optional(PIECES),
  on: optional(ZONE),
};
type Clause = OptionsOf<typeof CLAUSE>;

function describe({ allowed, captors, from, victims, on }: Clause): Phrase {
  const side = (names: readonly string[] | undefined, zone: Clause['on']): Phrase => {
    const who = names ? msg`a ${pieceNames(names, ' or ')}` : msg`a piece`;
    return zone ? msg`${who} on ${zone.label}` : who;
  };
  const [captor, victim] = [side(captors, from), side(victims, on)];
  return allowed ? msg`${captor} may always capture ${victim}` : msg`${captor} may not capture ${victim}`;
}

const covers = ({ captors, victims }: Clause, captor: string, victim: string): boolean =>
  (captors?.includes(captor) ?? true) && (victims?.includes(victim) ?? true);

/** Whether the piece at the start of a line reaches the target along it. */
function isOpen({ board, variant }: Position, { cells, first, kind }: AttackLine, target: Cell): boolean {
  if (kind !== PathKind.Open && kind !== PathKind.Screened) return false;
  let screens = kind === PathKind.Screened ? 1 : 0;
  for (let i = 0, end = cells.indexOf(target, first); i < end; i++) {
    if (board[cells[i]] !== 0 && (--screens < 0 || variant.thickness[board[cells[i]]] === 0)) return false;
  }
  return screens === 0;
}

/**
 * Who may capture whom depends on where they stand. The first clause that covers a capture decides it; if none does,
 * the captor's own `takes` decides. Check follows the same clauses.
 */
export const zoneCaptures = defineMechanic({
  id: 'zone-captures',
  parameters: {
    clauses: parameter<readonly Clause[]>(
      (value, scope) => value.items(MAX_CLAUSES).map((item) => readBlock(CLAUSE, item, scope)),
      'rules',
    ),
  },
  rule: ({ clauses }) => ({
    excludes: ['blind-capture', 'chain-capture', 'guarded-pieces', 'large-piece', 'short-hop', 'string-capture'],
    summary: msg`The first of these that applies decides a capture: ${joined(clauses.map(describe), '; ')}.`,
    decidesChecks: (captor, royal) => clauses.some((clause) => covers(clause, captor, royal)),
    bind(compiler) {
      const { layout, attackPaths } = compiler;
      const { pieces } = layout.game;
      const names = Object.keys(pieces);
      const tag = compiler.tag();
      const royals = layout.kindMask(names.filter((name) => pieces[name].royal));
      const capturable = names.filter((name) => !pieces[name].immune && pieces[name].armies?.length !== 0);
      const tables = clauses.map(({ allowed, captors = names, from, victims = names, on }) => ({
        allowed,
        captors: layout.kindMask(captors),
        victims: layout.kindMask(victims.filter((name) => capturable.includes(name))),
        from: [0, ...layout.armies].map((army) => layout.zone(army, from)),
        on: [0, ...layout.armies].map((army) => layout.zone(army, on)),
      }));
      /** By piece: the kinds that it takes where no clause applies, and those that it takes anywhere at all. */
      const [usual, possible] = [new Int32Array(Pieces.Count), new Int32Array(Pieces.Count)];
      for (const piece of layout.pieces) {
        const { takes } = layout.definitionOf(piece);
        usual[piece] = layout.kindMask(capturable.filter((name) => takes?.allows(name, armyOf(piece) - 1) ?? true));
        const granted = tables.filter(({ allowed, captors }) => allowed && (captors >> piece) & 1);
        possible[piece] = granted.reduce((mask, { victims }) => mask | victims, usual[piece]);
      }
      const affectsRoyals = tables.some(({ victims }) => victims & royals);

      const mayTake = (captor: Piece, from: Cell, victim: Piece, to: Cell): boolean => {
        for (let i = 0; i < tables.length; i++) {
          const table = tables[i];
          const army = armyOf(captor);
          if ((table.captors >> captor) & (table.victims >> victim) & table.from[army][from] & table.on[army][to])
            return table.allowed;
        }
        return ((usual[captor] >> victim) & 1) === 1;
      };
      /** Whether a line holds a piece of these armies that may take a victim here, though the kernel's tables say not. */
      const isExtra = (
        { board, variant }: Position,
        line: AttackLine,
        armies: number,
        victim: Piece,
        to: Cell,
      ): boolean => {
        const captor = board[line.from];
        return (
          ((armies >> armyOf(captor)) & ((possible[captor] & ~variant.programs.victims[captor]) >> victim) & 1) === 1 &&
          line.pieces.includes(captor) &&
          mayTake(captor, line.from, victim, to)
        );
      };
      const addCapturesOf = (position: Position, list: MoveList, to: Cell): void => {
        const start = list.size;
        for (const line of attackPaths.lines[to]) {
          if (!isExtra(position, line, position.ownArmies(position.seat), position.board[to], to)) continue;
          const isListed = list.moves.subarray(start, list.size).some((move) => fromOf(move) === line.from);
          if (isListed || !isOpen(position, line, to)) continue;
          list.push(moveOf(line.from, to) | tag);
          addPromotions(position, list, line.from, list.size - 1);
        }
      };
      /** The cells on which a clause may grant a capture. A royal piece may be captured among three seats or more. */
      const granting = layout.cells.filter(
        (cell) => affectsRoyals || tables.some(({ allowed, on }) => allowed && on.some((zone) => zone[cell])),
      );
      const isAllowed = ({ board }: Position, move: Move): boolean =>
        (move & Moves.Manual) !== 0 ||
        board[toOf(move)] === 0 ||
        mayTake(board[fromOf(move)], fromOf(move), board[toOf(move)], toOf(move));

      const attacks: Mechanic['attacks'] = (position, cell, seat, mark) => {
        const { board, royals } = position;
        // Castling asks about the empty cells that the royal piece would pass.
        const victim = board[cell] || (board[royals[homeArmy(seat)]] ?? 0);
        let isAttacked = false;
        for (const line of attackPaths.lines[cell]) {
          if (!isExtra(position, line, position.enemies(seat), victim, cell)) continue;
          if (mark) for (const each of [line.from, ...line.cells]) mark(each);
          isAttacked ||= isOpen(position, line, cell);
        }
        return isAttacked;
      };
      return {
        add(position, list) {
          const enemies = position.enemies(position.seat);
          for (const cell of granting)
            if ((enemies >> armyOf(position.board[cell])) & 1) addCapturesOf(position, list, cell);
        },
        filter: tables.every(({ allowed }) => allowed)
          ? undefined
          : (position, list) => list.retain(isAllowed, position),
        attacks: affectsRoyals ? attacks : undefined,
        whyBarred: (explainer) => explainer.say(BARRED),
      };
    },
  }),
});
