// npm run ffish -- [--games N] [--ini FILE] [NAME...]: compares games with ffish, and prints a line for each.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { InputError } from '../../src/definition/errors.js';
import { lookUp } from '../../src/variants/registry.js';
import { addVariantFile } from '../../src/variants/user-games.js';
import { compareWithFfish, loadFfish } from './ffish-compare.js';

const program = new Command('npm run ffish --')
  .argument('[names...]', "the games; by default all of the ini file, or without one all of ffish's own that we have")
  .option('--ini <file>', 'a variants.ini, which both engines load')
  .option('--games <n>', 'random games of each', Number, 4)
  .option('--plies <n>', 'the most plies of a game', Number, 300)
  .option('--seed <n>', 'the seed of the first game', Number, 1)
  .option('--fen <fen>', 'where the games start')
  .parse();
const { ini, games, plies, seed, fen } = program.opts();

const ffish = await loadFfish();
let all: string[] = ffish
  .variants()
  .split(' ')
  .filter((name) => lookUp(name).length > 0);
if (ini) {
  const text = readFileSync(ini, 'utf8');
  const { loaded, refusals } = addVariantFile({ name: 'ini', text });
  const isWanted = (line) => program.args.length === 0 || program.args.some((name) => line.includes(`game '${name}'`));
  for (const refusal of refusals.filter(isWanted)) console.log(`refused: ${refusal}`);
  ffish.loadVariantConfig(text);
  all = loaded;
}

const names = program.args.length > 0 ? program.args : all;
let agreeing = 0;
for (const name of names) {
  try {
    const report = await compareWithFfish(name, { games, plies, firstSeed: seed, fen: () => fen });
    const kept = report.kept.size > 0 ? `; known differences: ${[...report.kept].join(', ')}` : '';
    if (report.difference) console.log(`${name} DIFFERS: ${report.difference}`);
    else console.log(`${name} agrees in ${report.plies} positions, ${report.ended} endings${kept}`);
    if (!report.difference) agreeing++;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log(`${name} FAILS: ${error.message}`);
  }
}
console.log(`${agreeing} of ${names.length} agree`);
process.exitCode = agreeing === names.length ? 0 : 1;
