import { type Compiler, Hashed } from '../core/compiler.js';
import { Cells, fromOf, homeArmy, lowestBit, type Move, manualMove, Verdicts, Want } from '../core/encoding.js';
import { drawnVerdict } from '../core/endings.js';
import { isCapture } from '../core/generate.js';
import { type Rule, Stage } from '../core/mechanic.js';
import type { Position } from '../core/position.js';

export interface Passing {
  readonly tag: number;
  /** The pass of the seat to move: its royal piece's cell twice. */
  move(position: Position): Move;
}

/** A move that moves nothing: the cell of the royal piece twice or, for a seat with none, that of its lowest piece. */
export function idleMove(position: Position, tag: number): Move {
  let cell = position.royals[homeArmy(position.seat)];
  for (let rest = cell === Cells.Nowhere ? position.commands(position.seat) : 0; rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    for (let i = 0; i < position.listSizes[army]; i++) cell = Math.min(cell, position.cellOf(army, i));
  }
  return manualMove(cell, cell, tag);
}

export const PASSING = (compiler: Compiler): Passing => {
  const tag = compiler.tag();
  return {
    tag,
    move: (position) => idleMove(position, tag),
  };
};

/** A side that is not in check may pass: at will, or only when it is stuck. Two passes in a row end the game. */
export function pass(when: 'at-will' | 'when-stuck'): Rule {
  return {
    id: 'pass',
    seats: 2,
    stage: Stage.LastResort,
    summary:
      `A side that is not in check ${when === 'at-will' ? 'may pass' : 'and has no move passes'}, written as its ` +
      "king's point twice. Two passes in a row end the game.",
    bind(compiler) {
      const passing = compiler.use(PASSING);
      const inARow = compiler.word(Hashed.InSearch);
      const atWill = when === 'at-will';
      return {
        amend(position, list, want) {
          if (want === Want.Noisy || (!atWill && list.size > 0)) return;
          if (compiler.traits.forcedCaptures && list.size > 0 && isCapture(position, list.moves[0])) return;
          const move = passing.move(position);
          if (fromOf(move) !== Cells.Nowhere && !position.survey.inCheck()) list.push(move);
        },
        after(position, ply) {
          position.set(inARow, ply.move & passing.tag ? position.words[inARow] + 1 : 0);
        },
        ending: {
          reason: 'two passes',
          verdict: (position) => (position.words[inARow] === 2 ? drawnVerdict(position) : Verdicts.None),
        },
      };
    },
  };
}
