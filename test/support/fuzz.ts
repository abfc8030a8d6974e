// `npm run fuzz` sets these. Without it each test is brief.

export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 1);
export const IS_BRIEF = process.env.FUZZ_RUNS === undefined;

/** How many cases a test tries. One that is `cost` times dearer than a parser's is tried that much less often. */
export function fuzzRuns(briefly, cost = 1) {
  return Math.max(briefly, Math.ceil(Number(process.env.FUZZ_RUNS ?? 0) / cost));
}
