import type { Compiler } from '../core/compiler.js';
import { armyOf, becomesOf, type Cell, isDrop, kindOf, NOBODY, type Piece, pieceOf, toOf } from '../core/encoding.js';
import { type DropRule, HANDS, type Hands } from '../core/hands.js';
import type { Layout } from '../core/layout.js';
import type { FenField } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { eachTarget } from '../core/trace.js';
import { InputError, quote } from '../definition/errors.js';
import { hasRule, isPromotedSide, markedPromotions } from '../definition/game-definition.js';
import { msg } from '../definition/phrase.js';
import { byPiece, defineMechanic, FLAG, type OptionsOf, optional, PIECES, whole, ZONE } from './define.js';
import { summariseDrops } from './drops-summary.js';
import { canMoveOn } from './no-dead-ends.js';

const PARAMETERS = {
  /** Whether captured pieces go to the captor's hand, as they do by default. */
  captures: optional(FLAG),
  /** What a hand can hold, in the order in which a FEN lists it. By default, every piece that could come there. */
  pieces: optional(PIECES),
  zone: optional(ZONE),
  /** Further limits for single pieces. */
  zones: optional(byPiece(ZONE)),
  /** A piece goes only where its kind could have come by moves from the start. */
  reachable: optional(FLAG),
  /** A file that has so many of a side's piece is closed to another. */
  perFile: optional(byPiece(whole(0))),
  /** Whether a drop may give check, as it may by default. */
  checks: optional(FLAG),
  /** Whoever mates by dropping one of these loses. */
  neverMate: optional(PIECES),
  /** A piece that came by `promotion` goes to the hand as it is, not as what it was. */
  keepsPromotion: optional(FLAG),
  /** A piece may also be dropped with its promoted side up. */
  eitherSide: optional(FLAG),
};

export type DropOptions = OptionsOf<typeof PARAMETERS>;

/** The cells on which a piece stands at the start. */
function startingCells(layout: Layout, piece: Piece): Cell[] {
  const ranks = layout.game.start.split(/[\s[]/)[0].split('/').reverse();
  const places = layout
    .tokens(ranks.join('/'))
    .flatMap((token) =>
      token === '/'
        ? []
        : /^\d/.test(token)
          ? new Array<string>(Math.min(Number(token), layout.files)).fill('')
          : token,
    );
  return layout.cells.filter((cell) => places[cell] === layout.letterOf(piece));
}

/** The cells that a piece can come to from where either army starts with its kind; all, if neither does. */
function reachableCells({ layout, tracer }: Compiler, piece: Piece): Set<Cell> {
  const homes = layout.armies.flatMap((army) =>
    startingCells(layout, pieceOf(army, kindOf(piece))).map((cell) => layout.cellAt(layout.view(army, cell))),
  );
  const found = new Set(
    layout.cells.filter(
      (cell) => homes.length === 0 || homes.includes(layout.cellAt(layout.view(armyOf(piece), cell))),
    ),
  );
  for (const cell of found) eachTarget(tracer.paths(piece, cell), (to) => found.add(to));
  return found;
}

/** What a piece was before it promoted, if it changes back in the hand; otherwise itself. */
function unpromoted(layout: Layout, piece: Piece): Piece {
  const { game } = layout;
  const name = layout.nameOf(piece);
  const named = (origin: string): Piece => pieceOf(armyOf(piece), layout.kind(origin));
  if (layout.isMarked(piece)) return named(markedPromotions(game).get(name) as string);
  if (isPromotedSide(layout.definitionOf(piece))) return layout.pieceLettered(layout.letterOf(piece).slice(1)) ?? piece;
  const origins = game.rules.flatMap(({ changes = [] }) => changes.filter(([, to]) => to === name));
  const isOnlyPromoted =
    origins.length === 1 &&
    layout.armies.every((army) => startingCells(layout, pieceOf(army, kindOf(piece))).length === 0);
  return isOnlyPromoted ? named(origins[0][0]) : piece;
}

function holdablePieces(layout: Layout, names: readonly string[] | undefined): Piece[] {
  const [, startingHand = ''] = /\[(.*)\]/.exec(layout.game.start) ?? [];
  const isHoldable = (piece: Piece): boolean =>
    armyOf(piece) !== NOBODY &&
    unpromoted(layout, piece) === piece &&
    (!layout.definitionOf(piece).royal || startingHand.includes(layout.letterOf(piece)));
  const place = (piece: Piece): number => names?.indexOf(layout.nameOf(piece)) ?? 0;
  return layout.pieces
    .filter((piece) => isHoldable(piece) && place(piece) >= 0)
    .sort((a, b) => armyOf(a) - armyOf(b) || place(a) - place(b));
}

function dropRule(compiler: Compiler, options: DropOptions, held: Piece, piece: Piece): DropRule {
  const { layout, tracer } = compiler;
  const name = layout.nameOf(piece);
  const { area, stands } = layout.definitionOf(piece);
  const zones = [options.zone, options.zones?.[name], area, stands].map((zone) => layout.zone(armyOf(piece), zone));
  const perFile = options.perFile?.[name];
  const mayBeStuck = !hasRule(layout.game, 'no-dead-ends');
  const cells = [...(options.reachable ? reachableCells(compiler, piece) : layout.cells)].filter(
    (cell) => perFile !== 0 && zones.every((zone) => zone[cell]) && (mayBeStuck || canMoveOn(tracer, piece, cell)),
  );
  return { held, piece, cells, perFile };
}

function fillHands(compiler: Compiler, options: DropOptions): Hands {
  const { layout } = compiler;
  const hands = compiler.use(HANDS);
  hands.pieces.push(...holdablePieces(layout, options.pieces));
  if (layout.armies.length !== 2) throw new InputError(msg`the mechanic drops needs two armies`);
  if (hands.pieces.length === 0) throw new InputError(msg`the mechanic drops has no piece that a hand could hold`);
  hands.takesCaptures = options.captures ?? true;
  hands.mayCheck = options.checks ?? true;
  for (const piece of hands.pieces) hands.slots[piece] = compiler.slot();
  for (const piece of layout.pieces) {
    const held = unpromoted(layout, piece);
    const turned = pieceOf(3 - armyOf(piece), kindOf(held));
    if (hands.takesCaptures && hands.slots[turned]) hands.captured[piece] = turned;
    const isDroppable = held === piece || (options.eitherSide && !layout.isMarked(piece));
    if (hands.slots[held] && isDroppable) hands.drops.push(dropRule(compiler, options, held, piece));
  }
  return hands;
}

function handField(layout: Layout, hands: Hands): FenField {
  return {
    place: 'hand',
    read(position, text = '') {
      const letters = text === '-' ? [] : layout.tokens(text);
      if (letters.length > layout.places) {
        throw new InputError(msg`FEN holds ${letters.length} pieces in hand, and the limit is ${layout.places}`);
      }
      for (const letter of letters) {
        const slot = hands.slots[layout.pieceLettered(letter) ?? 0];
        if (slot === 0) throw new InputError(msg`FEN holds ${quote(letter)} in hand, which no hand can hold`);
        position.set(slot, position.slots[slot] + 1);
      }
    },
    write: (position) =>
      hands.pieces.map((piece) => layout.letterOf(piece).repeat(hands.count(position, piece))).join(''),
  };
}

/** Each seat has a hand of pieces. As a whole move it may drop one of them on an empty cell. */
export const drops = defineMechanic({
  id: 'drops',
  parameters: PARAMETERS,
  rule: (options) => ({
    seats: 2,
    excludes: ['pool', 'large-piece', 'elimination', 'alliance'],
    marksPromotions: options.captures !== false && !options.keepsPromotion,
    summary: summariseDrops(options),
    xboard: { boards: 'any', hands: options.captures === false ? 'given' : 'captured' },
    bind(compiler) {
      const { layout } = compiler;
      const hands = fillHands(compiler, options);
      const neverMating = layout.kindMask(options.neverMate ?? []);
      const isFoulMate = ({ history, ply }: Position): boolean =>
        ply > 0 && isDrop(history.moveAt(ply - 1)) && ((neverMating >> becomesOf(history.moveAt(ply - 1))) & 1) === 1;
      return {
        isFoulMate: neverMating === 0 ? undefined : isFoulMate,
        fenField: handField(layout, hands),
        formatMove(_, move, text, name) {
          if (!isDrop(move)) return text;
          const piece = layout.definitionOf(becomesOf(move));
          return `${isPromotedSide(piece) ? '+' : ''}${piece.letter}@${name(toOf(move))}`;
        },
        progressText: msg`a drop`,
      };
    },
  }),
});
