// Digests by which a journal, a shard or a training folder knows its rules and its weights. Names would not do, since
// the files behind them can change between two runs.
import { createHash } from 'node:crypto';
import type { Variant } from '../core/variant.js';
import type { Point } from '../definition/board.js';
import { isBuiltIn, select, variantFiles } from '../variants/registry.js';

const BUILT_IN = 'built-in';

/** The fields of a definition that say nothing of how the game is played. */
const IGNORED = new Set([
  ...'names name summary notes standing label kind glyphs simplified colour drawing betza aliases'.split(' '),
  'houseRules',
  'needsOwnWeights',
]);

/** The first 64 bits of SHA-256. For weights, give it the bytes of their file. */
export const digestOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/**
 * Identifies a variant's rules, given its id. Compare two with `isSameRules`. A user's game has two digests: one of
 * what its definition says, which comments, names and layout do not change; and one of the files' text, which stays the
 * same even if a later release represents definitions differently.
 */
export function rulesDigest(variant: Variant): string {
  if (isBuiltIn(select(variant.id).game)) return BUILT_IN;
  return `${digestOf(describeRules(variant))}.${digestOf(JSON.stringify(variantFiles().map(({ text }) => text)))}`;
}

/** A file from before digests were stored has none, and is taken on trust. */
export function isSameRules(first: string | undefined, second: string | undefined): boolean {
  if (first === undefined || second === undefined) return true;
  return first.split('.').some((part, index) => part === second.split('.')[index]);
}

/** The definition as JSON, with each of its functions replaced by a table of what it returns. */
function describeRules({ definition }: Variant): string {
  const { board, armies, pieces, rules } = definition;
  const points = Array.from(
    { length: board.files * board.ranks },
    (_, index): Point => ({ file: index % board.files, rank: Math.floor(index / board.files) }),
  );
  const headings = [...new Array(board.headings).keys()];
  const forEachArmy = (table: (army: number) => unknown): unknown[] => armies.map((_, army) => table(army));
  type Call = (...args: unknown[]) => unknown;
  const tables: Record<string, (call: Call) => unknown> = {
    terrain: (terrain) => points.map((point) => terrain(point)),
    step: (step) => points.map((point) => headings.map((heading) => step(point, heading))),
    view: (view) => points.map((point) => view(point, board)),
    has: (has) => forEachArmy((army) => points.map((point) => has(point, army))),
    joins: (joins) =>
      points.map((from) => headings.map((heading) => board.step(from, heading).map((to) => joins(from, to.point)))),
    allows: (allows) =>
      forEachArmy((army) => points.map((from) => points.map((to) => +Boolean(allows(from, to, army))))),
  };
  const tabulated = new Map<unknown, string>();
  const described = {
    ...definition,
    // Whatever uses a zone holds it too.
    zones: undefined,
    // The order of the pieces decides that of the moves, and so how work is split into shards.
    pieces: Object.entries(pieces).map(([name, { takes, ...piece }]) => [
      name,
      piece,
      takes && forEachArmy((army) => Object.keys(pieces).filter((victim) => takes.allows(victim, army))),
    ]),
    rules: rules.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map(({ id, parameters }) => [id, parameters]),
  };
  return JSON.stringify(described, (key, value) => {
    if (IGNORED.has(key) || value === false) return undefined;
    if (typeof value === 'function') {
      if (!tabulated.has(value)) tabulated.set(value, digestOf(JSON.stringify(tables[key]?.(value) ?? key)));
      return tabulated.get(value);
    }
    if (value?.constructor !== Object) return value;
    const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    // These map the names of pieces to numbers, and a piece may be called anything.
    return ['grades', 'pieces', 'set', 'most'].includes(key) ? entries : Object.fromEntries(entries);
  });
}
