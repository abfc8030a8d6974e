import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { worded } from '../io/wording.js';
import { type EngineSpec, parseEngineSpec } from '../lab/engine-spec.js';
import { readOpenings } from '../lab/match/openings.js';
import { runMatch } from '../lab/match/run.js';
import { type MatchSettings, roundSize, type TimeControl } from '../lab/match/settings.js';
import { formatSummary } from '../lab/match/summary.js';
import { parseShard, type Shard, WHOLE } from '../lab/shards.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { loadVariant } from '../variants/registry.js';
import { seed, timeControl, wholeNumber } from './arguments.js';

interface MatchFlags {
  readonly variant?: string;
  readonly balance?: string;
  readonly games: number;
  readonly clock?: TimeControl;
  readonly margin: number;
  readonly patience: number;
  readonly seed: number;
  readonly openings?: string;
  readonly openingPlies?: number;
  readonly repetition?: 'asian' | 'simple';
  readonly progressLimit?: number;
  readonly resign?: number;
  readonly concurrency: number;
  readonly sprt?: number[];
  readonly shard?: Shard;
  readonly journal?: string;
  readonly pgn?: string;
  readonly json?: boolean;
}

/** For a player with no clock and no limit of its own. */
const NODES = 20_000;
const BALANCE_NODES = 5000;
const OPENING_TURNS = 2;

const EXAMPLES = `
A player is random, bianqi or the command of a UCI engine, then any settings, with commas between them:
  depth=N nodes=N movetime=MS name=TEXT                         for any engine
  skill=0-20 hash=MB threads=N opponents=paranoid|best-reply    for bianqi
  weights=FILE|derived|shipped                                  for bianqi
  protocol=ucci variant=NAME first-rank=0|1 option.NAME=VALUE   for a command
With no clock and no limit, an engine gets ${NODES} nodes a move.

Examples:
  bianqi match -v banqi nodes=20000 random --games 20
  bianqi match bianqi fairy-stockfish,option.Hash=16 --clock 2+0.02 --concurrency 2 --pgn games.pgn
  bianqi match --balance manchu`;

function sprtBounds(text: string): number[] {
  const bounds = (/^(-?\d{1,4}(?:\.\d+)?),(-?\d{1,4}(?:\.\d+)?)$/.exec(text) ?? []).slice(1).map(Number);
  if (!(bounds[0] < bounds[1]))
    throw new InvalidArgumentError(worded(msg`It must be two Elo differences, the lower first, such as 0,20.`));
  return bounds;
}

export function define(command: Command): void {
  command
    .argument('[players...]', 'two players: the first takes each seat in turn, and the second the rest')
    .option('-v, --variant <name>', `the game, with any house rules (default: ${DEFAULT_GAME})`)
    .addOption(
      new Option('--balance <name>', 'report how even a game is, from the self-play of one player').conflicts([
        'variant',
        'sprt',
      ]),
    )
    .option('--games <n>', 'rounded up to whole rounds, in which each seat is taken once', wholeNumber(1, 1e6), 100)
    .option('--clock <seconds+increment>', 'for each seat, such as 10+0.1', timeControl)
    .option('--margin <ms>', 'by which a clock may be overrun', wholeNumber(0, 1e6), 0)
    .option('--patience <seconds>', 'after which a silent program on no clock has stalled', wholeNumber(1, 1e6), 30)
    .option('--seed <n>', 'picks the openings, the deals and random moves', seed, 1)
    .option('--openings <file>', 'one a line, such as: startpos moves h3e3 h10g8')
    .option(
      '--opening-plies <n>',
      'random plies to start with (default: two a seat; after --openings, none)',
      wholeNumber(0, 1000),
    )
    .addOption(new Option('--repetition <rules>', 'simple leaves out the chase rule').choices(['asian', 'simple']))
    .option(
      '--progress-limit <plies>',
      'plies without progress that end a game, in place of its own limit',
      wholeNumber(0, 10_000),
    )
    .option('--resign <score>', 'end a game once both engines agree on a lead of this size', wholeNumber(1, 30_000))
    .option('--concurrency <n>', 'games side by side', wholeNumber(1, 256), 1)
    .addOption(
      new Option('--sprt <low,high>', 'stop once it is clear by which Elo the first player leads')
        .argParser(sprtBounds)
        .conflicts('shard'),
    )
    .option('--shard <i/n>', 'play only the ith of n parts; merge adds up their journals', parseShard)
    .option('--journal <file>', 'note each result here; the same command then resumes the match')
    .option('--pgn <file>', 'add each game to this file')
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(texts: string[], flags: MatchFlags): Promise<void> {
  const variant = loadVariant(flags.balance ?? flags.variant ?? DEFAULT_GAME);
  if (flags.balance === undefined ? texts.length !== 2 : texts.length > 1) {
    const expected =
      flags.balance === undefined
        ? msg`a match needs two players, such as: nodes=20000 random`
        : msg`--balance takes one player at most`;
    throw new InputError(expected);
  }
  if (flags.resign && variant.seats > 2) throw new InputError(msg`--resign is only for games of two seats`);
  const limited = (spec: EngineSpec): EngineSpec =>
    flags.clock || spec.random || spec.depth || spec.nodes || spec.movetime ? spec : { ...spec, nodes: NODES };
  const settings: MatchSettings = {
    variant: variant.id,
    players: (texts.length > 0 ? texts : [flags.clock ? 'bianqi' : `nodes=${BALANCE_NODES}`])
      .map(parseEngineSpec)
      .map(limited),
    seed: flags.seed,
    openings: flags.openings === undefined ? undefined : readOpenings(flags.openings, variant),
    openingPlies: flags.openingPlies ?? (flags.openings === undefined ? OPENING_TURNS * variant.seats : 0),
    clock: flags.clock,
    margin: flags.margin,
    resign: flags.resign,
    limits: { repetition: flags.repetition, noProgressPlies: flags.progressLimit },
  };
  const size = roundSize(settings, variant.seats);
  const seats = variant.definition.seats.map(({ name }) => name);
  const plan = { settings, seats, games: size * Math.ceil(flags.games / size), shard: flags.shard ?? WHOLE };
  const summary = await runMatch(variant, plan, { ...flags, timeout: 1000 * flags.patience });
  console.log(flags.json ? JSON.stringify(summary) : formatSummary(summary));
}
