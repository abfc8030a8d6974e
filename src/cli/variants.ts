import type { Command } from 'commander';
import { InputError, printable } from '../definition/errors.js';
import { describeVariants, listVariants, variantsNamed } from '../explain/variant-list.js';
import { checkVariantFile } from '../io/variant-file.js';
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
      ? 'no game loads'
      : `${games.length === 1 ? '1 game loads' : `${games.length} games load`} (${games.join(', ')})`;
  const found = faults.length === 1 ? '1 fault' : `${faults.length || 'no'} faults`;
  return [...faults, `${path}: ${loads}, ${found}`].map(printable).join('\n');
}

function output(name: string | undefined, options: VariantsFlags): string {
  if (options.check !== undefined) {
    if (name !== undefined) throw new InputError('--check takes one file, and no name');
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
