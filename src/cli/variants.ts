import type { Command } from 'commander';
import { InputError, printable } from '../definition/errors.js';
import { joined, msg } from '../definition/phrase.js';
import { describeVariants, listVariants, variantsNamed } from '../explain/variant-list.js';
import { checkVariantFile } from '../io/variant-file.js';
import { worded } from '../io/wording.js';
import { addStyleOptions, type StyleOptions, textStyleOf } from '../terminal/style.js';

interface VariantsFlags extends StyleOptions {
  readonly json?: boolean;
  readonly check?: string;
}

function check(path: string, json: boolean): string {
  const { games, faults } = checkVariantFile(path);
  if (faults.length > 0) process.exitCode = 1;
  if (json) return JSON.stringify({ games, faults }, null, 2);
  const loads =
    games.length === 0
      ? msg`no game loads`
      : msg`${games.length === 1 ? msg`1 game loads` : msg`${games.length} games load`} (${joined(games)})`;
  const found = faults.length === 0 ? msg`no faults` : msg`${faults.length} fault${faults.length === 1 ? '' : 's'}`;
  return [...faults, worded(msg`${path}: ${loads}, ${found}`)].map(printable).join('\n');
}

function output(name: string | undefined, options: VariantsFlags): string {
  if (options.check !== undefined) {
    if (name !== undefined) throw new InputError(msg`--check takes one file, and no name`);
    return check(options.check, options.json === true);
  }
  const entries = variantsNamed(name);
  if (options.json) return JSON.stringify(entries, null, 2);
  if (name !== undefined) return describeVariants(entries, textStyleOf(options));
  // In a pipe, each entry stays on one line, for grep.
  return listVariants(entries, { ...textStyleOf(options), ...(process.stdout.isTTY ? {} : { columns: Infinity }) });
}

export function define(command: Command): void {
  addStyleOptions(command)
    .argument('[name]', 'an id, or a Chinese or English name: show only what bears it')
    .option('--json', 'print an array of objects, each with an id, and a type of game or house-rule')
    .option('--check <file>', 'look for mistakes in a variant file; exit with 1 if there are any')
    .action((name: string | undefined, options: VariantsFlags) => {
      process.stdout.write(`${output(name, options)}\n`);
    });
}
