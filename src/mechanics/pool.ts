import { POOL } from '../core/chance.js';
import { armyOf, NOBODY, type Piece } from '../core/encoding.js';
import type { FenField } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { type GameDefinition, hasRule } from '../definition/game-definition.js';
import { msg, type Phrase, pieceIn, sideTerm } from '../definition/phrase.js';
import { byPiece, defineMechanic, type OptionsOf, optional, PIECE, whole } from './define.js';

const PARAMETERS = {
  /** How many of each piece an army has in all, in the order in which a FEN lists them. A royal one is never hidden. */
  set: byPiece(whole(1)),
  /** The piece that stands for a face-down one. Without it the pool lies beside the board, and may have any size. */
  faceDown: optional(PIECE),
};

const POOL_TEXT = /^([a-z]?[A-Za-z]\d{1,3})+$/;

function checkSet(game: GameDefinition, { set, faceDown }: OptionsOf<typeof PARAMETERS>): void {
  const { pieces } = game;
  const unfit = Object.keys(set).find((name) => name === faceDown || pieces[name]?.armies?.length === 0);
  if (unfit) throw new InputError(msg`the pool cannot hold the ${unfit}`);
  if (!faceDown || !pieces[faceDown]) return;
  if (hasRule(game, 'draw-and-drop')) {
    throw new InputError(msg`draw-and-drop needs a pool that lies beside the board, with no face-down piece`);
  }
  if (pieces[faceDown].royal) throw new InputError(msg`the pool's face-down piece cannot be the royal ${faceDown}`);
  if (pieces[faceDown].moves.length > 0 && !hasRule(game, 'reveal-on-moving')) {
    throw new InputError(msg`the ${faceDown} has moves, so the pool needs the mechanic reveal-on-moving`);
  }
}

/**
 * The pieces not yet seen, from which every reveal is drawn. Face-down pieces that belong to nobody share the pool
 * exactly. Those of an army can be captured unseen, and then stay in the pool, which keeps the odds right.
 */
export const pool = defineMechanic({
  id: 'pool',
  parameters: PARAMETERS,
  rule: ({ set, faceDown }) => ({
    fixed: [...Object.keys(set), ...(faceDown ? [faceDown] : [])],
    summary: msg`A reveal shows any of the pieces not yet seen, each equally likely. As played, the move ends in the letter of
        the piece shown, whose case is its colour.`,
    bind(compiler) {
      const { layout } = compiler;
      checkSet(layout.game, { set, faceDown });
      const unseen = compiler.use(POOL);
      const hidden = faceDown ? compiler.piecesNamed(faceDown) : [];
      unseen.hiddenKind = faceDown ? layout.kind(faceDown) : 0;
      // A FEN lists upper case before lower case, or else army by army.
      const group = (piece: Piece): number => {
        const text = layout.letterOf(piece);
        return text.length > 1 ? armyOf(piece) : Number(text >= 'a');
      };
      const members = Object.keys(set).flatMap((name) => compiler.piecesNamed(name));
      unseen.pieces.push(...members.sort((a, b) => group(a) - group(b)));
      for (const piece of members) unseen.slots[piece] = compiler.slot();
      const take = (position: Position, piece: Piece): void => {
        if (piece !== 0) position.set(unseen.slots[piece], unseen.count(position, piece) - 1);
      };
      const describe = (piece: Piece): Phrase =>
        msg`${sideTerm(layout.armyName(armyOf(piece)))} ${pieceIn(layout.game, layout.nameOf(piece))} (${layout.letterOf(piece)})`;

      const poolField: FenField = {
        place: 2,
        read(position, text = '-') {
          if (text === '-') return;
          if (!POOL_TEXT.test(text))
            throw new InputError(msg`FEN pool ${quote(text)} must be letters, each with its count`);
          const listed = new Set<Piece>();
          for (const [, letter, count] of text.matchAll(/(\D+)(\d+)/g)) {
            const piece = layout.pieceLettered(letter) ?? 0;
            if (unseen.slots[piece] === 0) throw new InputError(msg`FEN pool has the unknown letter ${quote(letter)}`);
            if (listed.has(piece)) throw new InputError(msg`FEN pool has the letter ${quote(letter)} twice`);
            listed.add(piece);
            position.set(unseen.slots[piece], Number(count));
          }
        },
        write: (position) =>
          unseen.pieces
            .flatMap((piece) =>
              unseen.count(position, piece) ? layout.letterOf(piece) + unseen.count(position, piece) : [],
            )
            .join('') || '-',
      };

      return {
        triggers: { ply: {} },
        after(position, ply) {
          take(position, ply.shown);
          take(position, ply.peeked);
        },
        fenField: poolField,
        dialect(fields, isOwned) {
          // Some programs put the pool before the side, and some list after it the pieces captured face down.
          if (POOL_TEXT.test(fields[1] ?? '') || (fields[1] === '-' && /^[wb]$/.test(fields[2] ?? ''))) {
            const rest = fields.slice(3);
            return [fields[0], fields[2] ?? 'w', fields[1], ...(rest[0] === '-' ? rest.slice(1) : rest)];
          }
          const captives = hidden.some((piece) => armyOf(piece) !== NOBODY) && POOL_TEXT.test(fields[3] ?? '');
          return captives && !isOwned(3) ? fields.with(3, '-') : fields;
        },
        validate(position) {
          for (const piece of unseen.pieces) {
            const name = layout.nameOf(piece);
            if (layout.definitionOf(piece).royal && unseen.count(position, piece) > 0) {
              return msg`the pool holds a ${describe(piece)}, which is never face down`;
            }
            const alive = unseen.alive(position, piece);
            if (alive > set[name])
              return msg`the board and the pool have ${alive} of the ${describe(piece)}, but the set has ${set[name]}`;
          }
          for (const piece of hidden) {
            const army = armyOf(piece);
            const [size, needed] = [unseen.size(position, army), position.counts[piece]];
            if (army === NOBODY ? size !== needed : size < needed) {
              const whose = army === NOBODY ? '' : msg` of ${sideTerm(layout.armyName(army))}`;
              return msg`the pool has ${size} pieces${whose}, but ${needed} are face down on the board`;
            }
          }
          return undefined;
        },
      };
    },
  }),
});
