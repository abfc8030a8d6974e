import { isCapture } from '../core/generate.js';
import type { Rule } from '../core/mechanic.js';
import { identity } from './order.js';

export function forcedCapture(): Rule {
  return {
    ...identity('forced-capture'),
    summary: 'A side that can capture must, and chooses freely among its captures.',
    bind(compiler) {
      compiler.traits.forcedCaptures = true;
      return {
        filter(position, list) {
          const { moves, size } = list;
          let captures = 0;
          for (let i = 0; i < size; i++) if (isCapture(position, moves[i])) moves[captures++] = moves[i];
          if (captures > 0) list.size = captures;
        },
      };
    },
  };
}
