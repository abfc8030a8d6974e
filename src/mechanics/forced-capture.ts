import { isCapture } from '../core/generate.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

const BARRED = ['a capture is compulsory: {moves}', '有子可吃時必須吃：{moves}', '有子可吃时必须吃：{moves}'] as const;

export const forcedCapture = defineMechanic({
  id: 'forced-capture',
  rule: () => ({
    summary: msg`A side that can capture must, and chooses freely among its captures.`,
    xboard: { boards: 'any', forcesCaptures: true },
    bind(compiler) {
      compiler.traits.forcedCaptures = true;
      return {
        filter(position, list) {
          const { moves, size } = list;
          let captures = 0;
          for (let i = 0; i < size; i++) if (isCapture(position, moves[i])) moves[captures++] = moves[i];
          if (captures > 0) list.size = captures;
        },
        whyBarred: (explainer) =>
          explainer.say(BARRED, { moves: explainer.examples((move) => isCapture(explainer.position, move)) }),
      };
    },
  }),
});
