/**
 * Runs the garbage collector on this thread. A shared table is freed only when every thread has collected its reference
 * to it. V8 does not count shared memory as a reason to collect, so an idle thread would keep an old table for ever.
 */
export async function collectGarbage(): Promise<void> {
  const [{ setFlagsFromString }, { runInNewContext }] = await Promise.all([import('node:v8'), import('node:vm')]);
  if (globalThis.gc) return void globalThis.gc();
  // The flag gives `gc` to contexts that are made while it is set.
  setFlagsFromString('--expose-gc');
  runInNewContext('globalThis.gc?.()');
  setFlagsFromString('--no-expose-gc');
}
