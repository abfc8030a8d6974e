import type { Point } from '../../../definition/board.js';
import type { Leap, LineMove, MoveCondition, Pattern } from '../../../definition/patterns.js';
import { joined, msg } from '../../../definition/phrase.js';
import type { Zone } from '../../../definition/zones.js';
import { parseBetza } from '../betza.js';
import { FILE_LIMITS } from '../common.js';
import type { Entry } from './entry.js';
import type { Scope } from './scope.js';

/** A path forks at every bounce, so the number of paths grows fast with its length. */
const MAX_BOUNCE_RANGE = 8;

const OPTIONS = ['from', 'to', 'across', 'along', 'blocked-by', 'over', 'bounces'] as const;
type MoveOptions = Partial<Record<(typeof OPTIONS)[number], Entry>>;

function shapedLeap(leap: Leap, options: MoveOptions): Leap {
  const misplaced = options.over ?? options.bounces ?? options.across;
  misplaced?.fail(msg`${misplaced.key} goes only with a rider, such as R, and ${leap.betza} is a leap`);
  return { ...leap, blockedBy: options['blocked-by']?.oneOf(['any', 'all', 'none']) ?? leap.blockedBy };
}

function shapedLine(line: LineMove, options: MoveOptions): LineMove {
  options['blocked-by']?.fail(msg`blocked-by goes only with a leap, such as N, and ${line.betza} is a rider`);
  const { range } = line;
  const bounces = options.bounces?.flag();
  if (bounces || line.stride || line.over !== 'nothing' || options.over)
    options.across?.fail(msg`only a plain R, B or Q goes across a zone`);
  if (bounces && (!range || range > MAX_BOUNCE_RANGE || line.stride)) {
    options.bounces?.fail(msg`only R, B or Q bounces, and with a range of at most ${MAX_BOUNCE_RANGE}`);
  }
  if (!options.over) return { ...line, bounces };
  if (line.over !== 'nothing' || line.only === 'capture')
    options.over.fail(msg`a move over an enemy neither hops nor captures`);
  return { ...line, bounces, over: options.over.oneOf(['enemy']), only: 'move' };
}

/** Whether a straight move passes only cells of a zone, at least one, and ends outside it. */
function crosses(zone: Zone, from: Point, to: Point, army?: number): boolean {
  const [files, ranks] = [to.file - from.file, to.rank - from.rank];
  const passed = Array.from({ length: Math.max(Math.abs(files), Math.abs(ranks)) - 1 }, (_, index) => ({
    file: from.file + (index + 1) * Math.sign(files),
    rank: from.rank + (index + 1) * Math.sign(ranks),
  }));
  return passed.length > 0 && passed.every((point) => zone.has(point, army)) && !zone.has(to, army);
}

function reachOf(to: Zone | undefined, across: Zone | undefined): MoveCondition | undefined {
  const labels = [
    ...(across ? [msg`only straight across ${across.label}`] : []),
    ...(to ? [msg`only to ${to.label}`] : []),
  ];
  if (labels.length === 0) return undefined;
  return {
    label: joined(labels),
    allows: (from, end, army) => (to?.has(end, army) ?? true) && (!across || crosses(across, from, end, army)),
  };
}

function readMove(item: Entry, scope: Scope, home: Zone): Pattern[] {
  if (item.value instanceof Map && item.value.has('as')) {
    const { as, from } = item.fields(['as'], ['from']);
    return [{ shape: 'borrowed', pieces: scope.pieces(as), from: from && scope.zone(from) }];
  }
  const { betza, ...options }: MoveOptions & { betza: Entry } = item.isMap
    ? item.fields(['betza'], OPTIONS)
    : { betza: item };
  if (scope.board.headings !== 8) betza.fail(msg`Betza's notation needs a square grid`);
  if (scope.pieceNames.includes(betza.text()) && !/[A-Z]/.test(betza.text())) {
    betza.fail(msg`to move as another piece, write { as: ${betza.text()} }`);
  }
  const from = options.from && scope.zone(options.from);
  const to = options.to && scope.zone(options.to);
  const across = options.across && scope.zone(options.across);
  if (across && scope.board.drawing.halves) options.across?.fail(msg`a move across a zone needs a plain grid`);
  const along =
    options.along?.oneOf(['diagonals']) &&
    (scope.board.drawing.diagonals ?? options.along?.fail(msg`the board has no palaces`));
  return betza
    .at(() => parseBetza(betza.text()))
    .map((pattern) => ({
      ...(pattern.shape === 'leap' ? shapedLeap(pattern, options) : shapedLine(pattern, options)),
      from: from ?? (pattern.initial ? home : undefined),
      reach: reachOf(to, across),
      along,
    }));
}

/** `home` is where the piece starts, from which it has its initial moves. */
export function readMoves(entry: Entry, scope: Scope, home: Zone): Pattern[] {
  const moves = entry.isNone ? [] : entry.items().flatMap((item) => readMove(item, scope, home));
  return moves.length > FILE_LIMITS.patterns
    ? entry.fail(msg`a piece's moves may have at most ${FILE_LIMITS.patterns} parts`)
    : moves;
}
