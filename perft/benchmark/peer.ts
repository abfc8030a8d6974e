import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { perft } from '../../dist/core/perft.js';
import { Game } from '../../dist/game/game.js';
import { benchGames, MIDDLEGAMES } from '../../dist/lab/bench.js';
import { Peer } from '../../dist/lab/peer.js';
import { Searcher } from '../../dist/search/searcher.js';
import { allGames, loadVariant, select } from '../../dist/variants/registry.js';
import { printHead, printRow, Stopwatch } from './timing.js';

export interface PeerOptions {
  readonly all?: boolean;
  readonly quick?: boolean;
  readonly runs?: number;
  readonly leaves: number;
  readonly peer?: string;
}

const DEBIAN = '/usr/games/fairy-stockfish';
const PEER_VARIANTS = fileURLToPath(new URL('../peer-variants.ini', import.meta.url));
const BUILT_IN = [
  'xiangqi',
  'manchu',
  'janggi',
  'minixiangqi',
  'chess',
  'giveaway',
  'antichess',
  'crazyhouse',
  'shogi',
];
const PATIENCE_MS = 3_600_000;
const SEARCH_NODES = 600_000;
const WEIGHTS = ['shipped', 'derived'] as const;
/** Xiangqi is timed on trees this much larger, which by default takes it to depth 5. */
const HEADLINE = 10;
const QUICK = 10_000;
/** Making every leaf is so much slower that it is timed a ply shallower, if that tree has this many. */
const MADE_LEAVES = 20_000;

/** The peer's name for each game that it can play. In its file, a comment above each section gives our id. */
function peerNames(): Map<string, string> {
  const sections = readFileSync(PEER_VARIANTS, 'utf8').matchAll(/^# (\S+): (?:both|Debian).*\n\[([^:\]]+)/gm);
  return new Map([
    ...BUILT_IN.map((id) => [id, id] as const),
    ...[...sections].map(([, id, name]) => [select(id).id, name] as const),
  ]);
}

const millions = (rate: number): string => (rate / 1e6).toFixed(1);

class Comparison {
  agrees = true;
  private readonly names = peerNames();
  private xiangqiRate = 0;

  constructor(private readonly options: PeerOptions) {}

  ids(asked: readonly string[]): string[] {
    const all = [...allGames().map(({ id }) => id), ...this.names.keys()];
    return [...new Set(['xiangqi', ...(this.options.all ? all : asked.map((name) => select(name).id))])];
  }

  async perft(id: string): Promise<void> {
    const variant = loadVariant(id);
    await this.withPeer(id, async (peer) => {
      for (const [index, fen] of [undefined, ...(MIDDLEGAMES[id] ?? [])].entries()) {
        await this.perftRow(index === 0 ? id : `${id}, middlegame ${index}`, new Game(variant, { fen }), peer);
      }
    });
  }

  async search(id: string): Promise<void> {
    const games = benchGames(loadVariant(id));
    const limit = this.options.quick ? QUICK : SEARCH_NODES;
    await this.withPeer(id, async (peer) => {
      if (!peer) return;
      const ours = WEIGHTS.map((weights) => {
        const searcher = new Searcher();
        searcher.useWeights(weights);
        // Both engines have run before they are timed, as in a game.
        searcher.search(games[0], { nodes: limit });
        return this.stopwatch(() => {
          searcher.clear();
          return games.reduce((sum, game) => sum + searcher.search(game, { nodes: limit }).nodes, 0);
        });
      });
      const theirs = this.stopwatch(async () => {
        await peer.newGame();
        let total = 0;
        for (const game of games) {
          let nodes = 0;
          await peer.bestMove(game, `nodes ${limit}`, PATIENCE_MS, (line) => {
            nodes = Number(/ nodes (\d+)/.exec(line)?.[1] ?? nodes);
          });
          total += nodes;
        }
        return total;
      }, peer.program.pid);
      await this.race(...ours, theirs);
      for (const [index, { rate }] of ours.entries()) {
        const label = `${id}, ${WEIGHTS[index]} weights`;
        printRow(label, Math.round(rate / 1000), Math.round(theirs.rate / 1000), (rate / theirs.rate).toFixed(1));
      }
    });
  }

  private async perftRow(label: string, game: Game, peer: Peer | undefined): Promise<void> {
    const { position } = game;
    // Finding the depth also warms the code up.
    const counts = [1];
    const wanted = this.options.quick
      ? QUICK
      : 1e6 * this.options.leaves * (game.variant.id === 'xiangqi' ? HEADLINE : 1);
    const nextCount = (): number => counts[counts.length - 1] ** 2 / (counts.at(-2) ?? 1);
    while (counts.length < 20 && nextCount() < wanted) counts.push(perft(position, counts.length));
    const depth = counts.length;
    const ours = this.stopwatch(() => perft(position, depth));
    const made = this.stopwatch(() =>
      perft(position, counts[depth - 1] < MADE_LEAVES ? depth : depth - 1, { makesLeaves: true }),
    );
    const total = async (other: Peer): Promise<number> =>
      Number([...(await other.divide(game, depth, PATIENCE_MS)).values()].reduce((a, b) => a + b, 0n));
    const theirs = peer && this.stopwatch(() => total(peer), peer.program.pid);
    await this.race(ours, made, ...(theirs ? [theirs] : []));
    this.xiangqiRate ||= ours.rate;
    const agrees = !theirs || theirs.count === ours.count;
    this.agrees &&= agrees;
    const ratio = theirs && (agrees ? (ours.rate / theirs.rate).toFixed(1) : `it counts ${theirs.count}`);
    const share = (ours.rate / this.xiangqiRate).toFixed(2);
    printRow(
      label,
      depth,
      ours.count.toLocaleString('en'),
      millions(ours.rate),
      millions(made.rate),
      share,
      theirs ? millions(theirs.rate) : '',
      ratio ?? '',
    );
  }

  private stopwatch(work: () => number | Promise<number>, pid?: number): Stopwatch {
    return new Stopwatch(work, this.options.quick ? 0.02 : 0.7, pid);
  }

  /** The runs take turns, so that a busy spell on the machine slows each alike. */
  private async race(...stopwatches: Stopwatch[]): Promise<void> {
    for (let run = 0; run < (this.options.runs ?? 1); run++) for (const stopwatch of stopwatches) await stopwatch.run();
  }

  private async withPeer(id: string, work: (peer: Peer | undefined) => Promise<void>): Promise<void> {
    const variant = this.names.get(id);
    const cmd = this.options.peer ?? (existsSync(DEBIAN) ? DEBIAN : 'fairy-stockfish');
    const peer = variant
      ? new Peer({ name: cmd, cmd, variant, options: { VariantPath: PEER_VARIANTS } }, 20_000)
      : undefined;
    try {
      await peer?.start(loadVariant(id));
      await work(peer);
    } finally {
      await peer?.program.close();
    }
  }
}

/** Prints the tables, and returns whether the two engines' counts agreed. */
export async function compareWithPeer(asked: readonly string[], options: PeerOptions): Promise<boolean> {
  const comparison = new Comparison(options);
  console.log(`${cpus()[0].model}, Node ${process.versions.node}, one thread\n\nPerft, million leaves a CPU second\n`);
  // Code that has served one game may be slower in the next, so xiangqi is not the first to run.
  perft(new Game(loadVariant('chess')).position, 4);
  printHead('game', 'depth', 'leaves', 'in bulk', 'each made', "share of xiangqi's", 'Fairy-Stockfish', 'ratio');
  for (const id of comparison.ids(asked)) await comparison.perft(id);
  console.log('\nSearch, thousand nodes a CPU second\n');
  printHead('game', 'bianqi', 'Fairy-Stockfish', 'ratio');
  for (const id of comparison.ids(asked).filter((each) => ['xiangqi', 'chess'].includes(each)))
    await comparison.search(id);
  return comparison.agrees;
}
