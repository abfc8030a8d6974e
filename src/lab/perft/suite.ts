import { readdirSync } from 'node:fs';
import { MAX_PERFT_DEPTH } from '../../core/perft.js';
import { InputError, quote } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { Game } from '../../game/game.js';
import { packagePath } from '../../io/package-path.js';
import { atLine, type NumberedLine, readLines } from '../../io/text-files.js';
import { type Epd, parseEpd } from '../../notation/epd.js';
import { DEFAULT_GAME } from '../../variants/catalogue.js';
import { loadVariant } from '../../variants/registry.js';
import { parseSetup, type Setup } from '../setup.js';
import { type PerftRunOptions, runPerft } from './run.js';

/**
 * One line of a case file: `id | position | counts for depths 1, 2, …`, or a result in place of the counts.
 * Or a line of EPD, `FEN ;D1 20 ;D2 400`, which may leave out some depths.
 */
export interface PerftCase extends NumberedLine {
  readonly variant: string;
  readonly setup: Setup;
  readonly expected: (bigint | undefined)[] | string;
}

export function builtInCaseFiles(): string[] {
  const folder = packagePath('perft/cases/');
  if (!folder) throw new InputError(msg`this build holds no cases of its own: name a file after --suite`);
  // Those in a subfolder need a variant file.
  return readdirSync(folder)
    .filter((name) => name.includes('.'))
    .sort()
    .map((name) => folder + name);
}

export const gameOf = ({ variant, setup }: PerftCase): Game => new Game(loadVariant(variant), setup);

/** `epdVariant` is the game of the EPD lines that name none. Without it, a board of eight ranks is taken for chess. */
export function readCases(path: string, epdVariant?: string): PerftCase[] {
  const lines = readLines(path);
  if (lines.length === 0) throw new InputError(msg`${quote(path)} holds no case`);
  return lines.map((line) =>
    atLine(line, () => {
      const epd = parseEpd(line.text);
      if (epd) return { ...line, ...caseOfEpd(epd, epdVariant) };
      const columns = line.text.split('|').map((column) => column.trim());
      if (columns.length !== 3)
        throw new InputError(msg`a case has three columns with | between them, not ${columns.length}; or it is EPD`);
      const [variant, position, expected] = columns;
      const counts = /^\d+(\s+\d+)*$/.test(expected) ? expected.split(/\s+/).map(BigInt) : undefined;
      if (!counts && !/^(1-0|0-1|1\/2-1\/2|\*|\p{L}.*)$/u.test(expected)) {
        throw new InputError(msg`${quote(expected)} is neither counts with spaces between them nor a result`);
      }
      if (counts && counts.length > MAX_PERFT_DEPTH)
        throw new InputError(msg`a case may have at most ${MAX_PERFT_DEPTH} counts`);
      return { ...line, variant, setup: parseSetup(position), expected: counts ?? expected };
    }),
  );
}

function caseOfEpd({ fen, operations }: Epd, given: string | undefined): Omit<PerftCase, keyof NumberedLine> {
  const expected: (bigint | undefined)[] = [];
  for (const [opcode, count] of operations.filter(([opcode]) => /^D[1-9]\d*$/i.test(opcode))) {
    const depth = Number(opcode.slice(1));
    if (depth > MAX_PERFT_DEPTH) throw new InputError(msg`the depth of ${opcode} is above ${MAX_PERFT_DEPTH}`);
    if (!/^\d+$/.test(count)) throw new InputError(msg`${opcode} has ${quote(count)}, which is not a count`);
    if (expected[depth - 1] !== undefined) throw new InputError(msg`${opcode} is given twice`);
    expected[depth - 1] = BigInt(count);
  }
  if (expected.length === 0) throw new InputError(msg`the line has no count such as ;D1 20`);
  const named = operations.find(([opcode]) => opcode === 'variant')?.[1] ?? given;
  return {
    variant: named ?? (fen.split('/').length === 8 ? 'chess' : DEFAULT_GAME),
    setup: { fen, moves: [] },
    expected,
  };
}

/** How the case fails, if it does. Counts above `maxNodes` are not tried. */
export async function checkCase(
  each: PerftCase,
  maxNodes: number,
  options: PerftRunOptions = {},
): Promise<string | undefined> {
  const game = atLine(each, () => gameOf(each));
  const { expected } = each;
  if (typeof expected === 'string') {
    return game.result().score === expected
      ? undefined
      : `the result is ${game.result().score}, expected ${quote(expected)}`;
  }
  for (const [index, count] of expected.entries()) {
    if (count === undefined) continue;
    if (count > maxNodes) break;
    const [found] = (
      await runPerft(game, index + 1, {
        ...(count > MIN_PARALLEL_NODES ? options : { mode: options.mode }),
        quiet: true,
      })
    ).tally;
    if (found !== count) return `perft ${index + 1} is ${found}, expected ${count}`;
  }
  return undefined;
}

/** Threads and a hash table cost more to set up than they save on a count below this. */
const MIN_PARALLEL_NODES = 5_000_000;
