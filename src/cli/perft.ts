import { type Command, Option } from 'commander';
import { MAX_PERFT_DEPTH } from '../core/perft.js';
import { InputError, printable, quote, textOf } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { MAX_THREADS } from '../engine/engine.js';
import { Game } from '../game/game.js';
import { Progress } from '../io/progress.js';
import { atLine } from '../io/text-files.js';
import { Forfeit } from '../lab/engine-process.js';
import { parseEngineSpec } from '../lab/engine-spec.js';
import { Peer } from '../lab/peer.js';
import { compare } from '../lab/perft/against.js';
import { formatPerft, formatPerftJson } from '../lab/perft/report.js';
import { MAX_PERFT_HASH_MB, type PerftRunOptions, runPerft } from '../lab/perft/run.js';
import { builtInCaseFiles, checkCase, readCases } from '../lab/perft/suite.js';
import type { Tally } from '../lab/perft/tasks.js';
import { parseShard, type Shard, WHOLE } from '../lab/shards.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { loadVariant, select } from '../variants/registry.js';
import { wholeNumber, words } from './arguments.js';

interface PerftFlags {
  readonly variant?: string;
  readonly fen?: string;
  readonly moves?: string[];
  readonly divide?: boolean;
  readonly stats?: boolean;
  readonly bulk: boolean;
  readonly threads?: number;
  readonly hash?: number;
  readonly shard?: Shard;
  readonly against?: string;
  readonly suite?: string | true;
  readonly maxNodes?: number;
  readonly json?: boolean;
}

const HANDSHAKE_TIMEOUT_MS = 20_000;

export function define(command: Command): void {
  command
    .argument('[depth]', 'the number of plies', wholeNumber(0, MAX_PERFT_DEPTH))
    .option('-v, --variant <name>', `the game, with any house rules (default: ${DEFAULT_GAME})`)
    .option('--fen <fen>', 'start from this position')
    .option('--moves <moves>', 'first play these moves, ranks from 1', words)
    .option('--divide', 'show the count under each move')
    .addOption(new Option('--stats', 'count captures, promotions, checks and mates, by depth').conflicts('hash'))
    .option('--no-bulk', "make the last ply's moves, rather than only listing them")
    .option('--threads <n>', 'count on this many threads (default: 1)', wholeNumber(1, MAX_THREADS))
    .option('--hash <mb>', 'remember counts in a table of this size (default: none)', wholeNumber(0, MAX_PERFT_HASH_MB))
    .option('--shard <i/n>', 'count only the ith of n parts; merge adds up their --json', parseShard)
    .addOption(
      new Option('--against <engine>', "find the first position where a UCI engine's moves differ").conflicts([
        'stats',
        'shard',
        'divide',
      ]),
    )
    .addOption(
      new Option('--suite [file]', 'check the built-in cases, or those in a file').conflicts([
        'fen',
        'moves',
        'divide',
        'stats',
        'shard',
        'against',
      ]),
    )
    .option('--max-nodes <n>', 'with --suite: leave out the counts above this', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--json', 'print JSON')
    .action(async (depth: number | undefined, flags: PerftFlags) => {
      const options: PerftRunOptions = { ...flags, mode: flags.bulk ? 'bulk' : 'made' };
      if (flags.suite !== undefined) {
        if (depth !== undefined) throw new InputError(msg`--suite takes no depth: each case has its own`);
        return runSuite(flags, options);
      }
      if (depth === undefined) throw new InputError(msg`perft needs a depth, or --suite`);
      if (flags.maxNodes !== undefined) throw new InputError(msg`--max-nodes goes only with --suite`);
      const game = new Game(loadVariant(flags.variant ?? DEFAULT_GAME), flags);
      return flags.against === undefined ? count(game, depth, flags, options) : runAgainst(game, depth, flags, options);
    });
}

async function count(game: Game, depth: number, flags: PerftFlags, options: PerftRunOptions): Promise<void> {
  const began = performance.now();
  const chosen: PerftRunOptions = flags.stats && depth > 0 ? { ...options, mode: 'stats' } : options;
  const shallower: Tally[] = [];
  for (let each = 1; flags.stats && each < depth; each++) shallower.push((await runPerft(game, each, chosen)).tally);
  const { tally, divide } = await runPerft(game, depth, chosen);
  const report = {
    variant: game.variant.id,
    rules: flags.json ? (await import('../io/digest.js')).rulesDigest(game.variant) : undefined,
    fen: game.fen(),
    depth,
    shard: flags.shard ?? WHOLE,
    nodes: tally[0],
    seconds: Math.round(performance.now() - began) / 1000,
    divide: flags.divide ? divide : undefined,
    stats: chosen.mode === 'stats' ? [...shallower, tally] : undefined,
  };
  console.log(flags.json ? formatPerftJson(report) : formatPerft(report));
}

async function runSuite(flags: PerftFlags, options: PerftRunOptions): Promise<void> {
  const wanted = flags.variant && select(flags.variant).id;
  const cases = (typeof flags.suite === 'string' ? [flags.suite] : builtInCaseFiles())
    .flatMap((path) => readCases(path, wanted))
    .filter((each) => atLine(each, () => select(each.variant).id) === wanted || !wanted);
  if (cases.length === 0) throw new InputError(msg`the suite has no case of ${wanted}`);
  const progress = new Progress(cases.length);
  const failures: { place: string; variant: string; fault: string }[] = [];
  for (const [index, each] of cases.entries()) {
    const fault = await checkCase(each, flags.maxNodes ?? Number.POSITIVE_INFINITY, options);
    if (fault) failures.push({ place: String(each.place), variant: each.variant, fault });
    progress.update(index + 1, () => `${failures.length} failed`);
  }
  progress.clear();
  const passed = cases.length - failures.length;
  const lines = [
    ...failures.map(({ place, variant, fault }) => `${place}: ${variant}: ${fault}`),
    `${passed} of ${cases.length} cases hold`,
  ];
  console.log(flags.json ? JSON.stringify({ cases: cases.length, passed, failures }) : lines.join('\n'));
  if (failures.length > 0) process.exitCode = 1;
}

async function runAgainst(game: Game, depth: number, flags: PerftFlags, options: PerftRunOptions): Promise<void> {
  const spec = parseEngineSpec(flags.against ?? '');
  if (!spec.cmd) throw new InputError(msg`--against needs the command that starts another engine`);
  if (depth === 0) throw new InputError(msg`--against needs a depth of 1 or more`);
  const peer = new Peer(spec, HANDSHAKE_TIMEOUT_MS);
  try {
    await peer.start(game.variant);
    const { nodes, difference } = await compare(game, depth, peer, options);
    if (difference) process.exitCode = 1;
    if (flags.json) return console.log(`{"nodes":${nodes},"difference":${JSON.stringify(difference ?? null)}}`);
    if (!difference) return console.log(`${spec.name} agrees.\n\nNodes searched: ${nodes}`);
    const { moves, fen, onlyOurs, onlyTheirs } = difference;
    console.log(`The moves differ ${moves.length > 0 ? `after ${moves.join(' ')}` : 'at the root'}\nFen: ${fen}`);
    if (onlyOurs.length > 0) console.log(`Only bianqi has: ${onlyOurs.join(' ')}`);
    if (onlyTheirs.length > 0) console.log(`Only ${spec.name} has: ${onlyTheirs.map(printable).join(' ')}`);
    if (onlyOurs.length + onlyTheirs.length === 0)
      console.log('The counts agree from here, but not when this position is reached within a count.');
  } catch (error) {
    throw error instanceof Forfeit ? new InputError(msg`the engine ${quote(spec.name)} ${textOf(error)}`) : error;
  } finally {
    await peer.program.close();
  }
}
