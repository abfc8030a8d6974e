// Plays seeded random games here and in ffish, Fairy-Stockfish's WebAssembly build, and compares the legal moves, the
// FEN and the result at every ply. docs/fairy-ini.md gives the reason for each difference that is let through.
import { createRequire } from 'node:module';
import { Random } from '../../src/core/random.js';
import { Game } from '../../src/game/game.js';
import { loadVariant } from '../../src/variants/registry.js';

let loading: Promise<typeof import('ffish').default> | undefined;

export function loadFfish() {
  loading ??= new Promise((resolve) => {
    // Its loader mistakes a Node that has fetch for a browser.
    const { fetch } = globalThis;
    Reflect.deleteProperty(globalThis, 'fetch');
    const ffish = createRequire(import.meta.url)('ffish');
    ffish.onRuntimeInitialized = () => {
      globalThis.fetch = fetch;
      // It has no games until a board has been made.
      new ffish.Board().delete();
      resolve(ffish);
    };
  });
  return loading;
}

/** ffish allows a capture en passant that leaves the kings facing. */
export function uncoversKingsEnPassant(board, move) {
  const [, to] = move.match(/[a-z]\d+/g);
  if (!board.isCapture(move) || board.fen().split(' ')[3] !== to) return false;
  board.push(move);
  const ranks = board
    .fen()
    .split(/[ []/)[0]
    .replace(/[+~]/g, '')
    .replace(/\d+/g, (run) => '.'.repeat(Number(run)))
    .split('/');
  board.pop();
  const files = [...ranks[0]].map((_, file) => ranks.map((rank) => rank[file]).join(''));
  return [...files, ...ranks].some((line) => /k\.*K|K\.*k/.test(line));
}

function movesDiffer(game: Game, moves: string[], board, kept: Set<string>) {
  const theirs = board.legalMoves().split(' ').filter(Boolean);
  const ours = new Set(moves);
  const extra = moves.filter((move) => !theirs.includes(move));
  let lacking = theirs.filter((move) => !ours.has(move));
  if (game.variant.definition.facing && lacking.length > 0) {
    lacking = lacking.filter((move) => !uncoversKingsEnPassant(board, move));
    kept.add('facing kings');
  }
  return (
    extra.length + lacking.length > 0 && `only we have [${extra.join(' ')}], only ffish has [${lacking.join(' ')}]`
  );
}

function fenDiffers(game: Game, board, kept: Set<string>) {
  const [ours, theirs] = [game.fen(), board.fen()];
  if (ours === theirs) return false;
  // The two may name different cells for a capture en passant. We must find the same moves from either FEN.
  const withoutCells = (fen) => fen.split(' ').toSpliced(3, 1).join(' ');
  const movesFrom = (fen) => new Game(game.variant, { fen }).legalMoves().sort().join();
  if (withoutCells(ours) === withoutCells(theirs) && movesFrom(theirs) === movesFrom(ours)) {
    kept.add('en passant field');
    return false;
  }
  return `ffish has the FEN ${theirs}`;
}

/** Compares the results, and says whether either side has ended the game. */
function compareResults(game: Game, board, kept: Set<string>) {
  const { score, over, reason } = game.result();
  const theirs = board.result(true);
  if (score === theirs) return { over };
  if (theirs === '1/2-1/2' && board.isInsufficientMaterial()) kept.add('insufficient material');
  else return { difference: `we have the result ${score} (${reason}), ffish has ${theirs}` };
  return { over: true };
}

export interface Comparison {
  /** The game's name in ffish, if not the same. */
  theirs?: string;
  games?: number;
  /** The most plies of one game. */
  plies?: number;
  firstSeed?: number;
  /** Gives the position from which the game of a seed starts. */
  fen?: (random: Random) => string | undefined;
}

/** `difference` describes the first one found. `kept` names the documented differences that were met. */
export async function compareWithFfish(name: string, options: Comparison = {}) {
  const { theirs = name, games = 4, plies = 300, firstSeed = 1 } = options;
  const ffish = await loadFfish();
  const report = { plies: 0, ended: 0, kept: new Set<string>(), difference: undefined as string | undefined };
  // A name that ffish does not know would silently be chess.
  if (!ffish.variants().split(' ').includes(theirs)) return { ...report, difference: `ffish has no game ${theirs}` };
  const variant = loadVariant(name);
  // In a FEN such as `... w - 0 1`, ffish takes the clock for the en passant field and the move number for the clock.
  const isShort = / [wb] - \d+ \d+$/.test(variant.definition.start);
  if (isShort) report.kept.add('short FEN');
  for (let seed = firstSeed; seed < firstSeed + games && !report.difference; seed++) {
    const random = new Random(seed);
    const fen = options.fen?.(random) ?? (isShort ? new Game(variant).fen() : undefined);
    const game = new Game(variant, { fen });
    const board = fen ? new ffish.Board(theirs, fen) : new ffish.Board(theirs);
    for (;;) {
      const moves = game.legalMoves().sort();
      const { over, difference } = compareResults(game, board, report.kept);
      const found = fenDiffers(game, board, report.kept) || movesDiffer(game, moves, board, report.kept) || difference;
      if (found)
        report.difference = `seed ${seed}, after ${game.moves.slice(-6).join(' ')}, in ${game.fen()}: ${found}`;
      report.plies++;
      if (over) report.ended++;
      if (found || over || game.plies === plies) break;
      // Every other game prefers captures, so that it reaches an ending.
      const tries = Array.from({ length: seed % 2 === 0 ? 6 : 1 }, () => random.pick(moves));
      const move = tries.find((each) => board.isCapture(each)) ?? tries[0];
      game.play(move);
      board.push(move);
    }
    board.delete();
  }
  return report;
}
