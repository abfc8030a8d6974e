import { type Seat, Verdicts } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { LIMITS } from '../definition/check.js';
import { InputError, quote } from '../definition/errors.js';
import { hasRule } from '../definition/game-definition.js';
import { joined, msg, type Phrase, pieceName } from '../definition/phrase.js';
import { defineMechanic, type OptionsOf, optional, PIECE, parameter, pluralOf, readBlock, whole } from './define.js';

const TARGET = {
  count: whole(1, LIMITS.places),
  /** The kind that counts; any piece by default. */
  piece: optional(PIECE),
};
const TARGETS = parameter((value, scope) => {
  if (value.items(4).length === 0) value.fail(msg`targets is empty`);
  return value.items().map((item) => readBlock(TARGET, item, scope));
});

const plural = ({ piece }: OptionsOf<typeof TARGET>): Phrase => (piece ? pluralOf(piece) : msg`pieces`);
const amount = ({ count, piece }: OptionsOf<typeof TARGET>): Phrase =>
  piece ? msg`${count} ${pieceName(piece)}s` : msg`${count} pieces`;

/** A seat wins by reaching any of several numbers of captures. The first of them also settles a draw. */
export const captureTally = defineMechanic({
  id: 'capture-tally',
  parameters: { targets: TARGETS },
  rule: ({ targets }) => ({
    summary: msg`A seat wins at once when it has captured ${joined(targets.map(amount), ' or ')}. What would be a draw
      goes to the seat in that has captured most ${plural(targets[0])}, unless two tie.`,
    bind(compiler) {
      const { layout } = compiler;
      const kinds = targets.map(({ piece }) => (piece ? layout.kindMask([piece]) : ~0));
      /** By seat and target. */
      const tallies = layout.game.seats.map(() => targets.map(() => compiler.slot()));
      /** The seat that has reached a target, plus one. */
      const winner = compiler.slot();
      const record = (position: Position, seat: Seat, target: number, count: number): void => {
        position.set(tallies[seat][target], count);
        if (count >= targets[target].count) position.set(winner, seat + 1);
      };
      const shape = targets.map(plural).join(':');

      return {
        triggers: { ply: { captures: true } },
        after(position, { seat, victim }) {
          if (victim === 0) return;
          for (let i = 0; i < kinds.length; i++) {
            if ((kinds[i] >> victim) & 1) record(position, seat, i, position.slots[tallies[seat][i]] + 1);
          }
        },
        ending: {
          reason: ['enough captures', '吃子達到目標', '吃子达到目标'],
          isMaterial: true,
          verdict: (position) => (position.slots[winner] === 0 ? Verdicts.None : position.slots[winner] - 1),
        },
        count: (position, seat) => position.slots[tallies[seat][0]],
        progress(position, seat) {
          let furthest = 0;
          for (let i = 0; i < targets.length; i++) {
            furthest = Math.max(furthest, position.slots[tallies[seat][i]] / targets[i].count);
          }
          return Math.min(1, furthest);
        },
        fenField: {
          place: hasRule(layout.game, 'elimination') ? 7 : 6,
          read(position, text) {
            if (text === undefined) return;
            const counts = text.split(',').map((each) => each.split(':'));
            const isTally = (own: string[]): boolean =>
              own.length === targets.length && own.every((count) => /^\d{1,3}$/.test(count));
            if (counts.length !== tallies.length || !counts.every(isTally)) {
              throw new InputError(
                msg`FEN captures ${quote(text)} must be ${shape} for each of ${tallies.length} seats`,
              );
            }
            for (const [seat, own] of counts.entries()) {
              for (const [target, count] of own.entries()) record(position, seat, target, Number(count));
            }
          },
          write: (position) => tallies.map((own) => own.map((slot) => position.slots[slot]).join(':')).join(),
        },
        countHeading: ['Pieces taken', '吃子數', '吃子数'],
      };
    },
  }),
});
