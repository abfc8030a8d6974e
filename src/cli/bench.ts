import type { Command } from 'commander';
import { POOL } from '../core/chance.js';
import { bench } from '../lab/bench.js';
import { MAX_DEPTH } from '../search/request.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { loadVariant } from '../variants/registry.js';
import { wholeNumber } from './arguments.js';

const DEPTH = 14;
/** Chance and further seats widen the tree. */
const WIDE_DEPTH = 7;

export function define(command: Command): void {
  command
    .option('-v, --variant <name>', 'the game, with any house rules', DEFAULT_GAME)
    .option(
      '--depth <plies>',
      `(default: ${DEPTH}; with chance or more than two seats, ${WIDE_DEPTH})`,
      wholeNumber(1, MAX_DEPTH),
    )
    .option('--json', 'print JSON')
    .action((flags: { variant: string; depth?: number; json?: boolean }) => {
      const variant = loadVariant(flags.variant);
      const depth = flags.depth ?? (variant.seats > 2 || variant.find(POOL) ? WIDE_DEPTH : DEPTH);
      const { nodes, seconds } = bench(variant, depth, (fen, count, move = '(none)') => {
        if (!flags.json) console.error(`${fen}: ${move}, ${count} nodes`);
      });
      const nps = Math.round(nodes / seconds);
      const text = `Total time (ms): ${Math.round(1000 * seconds)}\nNodes searched: ${nodes}\nNodes/second: ${nps}`;
      console.log(flags.json ? JSON.stringify({ variant: variant.id, depth, nodes, seconds, nps }) : text);
    });
}
