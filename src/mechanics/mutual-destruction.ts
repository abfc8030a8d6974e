import { type Rule, Stage } from '../core/mechanic.js';

/** An explosive piece is removed with whatever it captures, and takes its captor with it. */
export function mutualDestruction({ piece, spares = [] }: { piece: string; spares?: readonly string[] }): Rule {
  return {
    id: 'mutual-destruction',
    stage: Stage.Move,
    summary:
      `A ${piece} that captures is removed with its victim. A piece that captures a ${piece} is removed with it` +
      `${spares.length > 0 ? `, unless it is a ${spares.join(' or ')}` : ''}. Legality is judged after both have gone.`,
    bind(compiler) {
      const { layout } = compiler;
      const explosive = layout.kindMask([piece]);
      const spared = layout.kindMask(spares);
      for (const each of compiler.piecesNamed(piece)) compiler.volatile[each] = 1;
      compiler.traits.powers.set(layout.kind(piece), { factor: 0.6 });
      return {
        after(position, { mover, victim, to }) {
          if (victim === 0) return;
          if (((explosive >> mover) | ((explosive >> victim) & ~(spared >> mover))) & 1) position.put(to, 0);
        },
      };
    },
  };
}
