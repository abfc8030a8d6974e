import { InputError, textOf } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { ASKS_FOR_HELP, GREETING } from '../i18n/greeting.js';
import { localeLanguage } from '../i18n/locale.js';
import { inLanguage } from '../i18n/translate.js';
import { worded } from '../io/wording.js';

/** Runs the command line. With no arguments it is the engine, which must start at once, so little else is loaded. */
export async function main(args: readonly string[]): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader of our output has closed it, as `head` does.
    if (error.code === 'EPIPE') process.exit(0);
    fail(error);
    process.exit();
  });
  // A closed or full stderr loses only messages, so the work goes on.
  process.stderr.on('error', () => {});
  try {
    if (args.length === 0) await serveEngine();
    else await (await import('./program.js')).run(args);
  } catch (error) {
    fail(error);
  }
}

/** On a terminal a person is told how to play: at once, and on asking for help. */
async function serveEngine(): Promise<void> {
  const served = (await import('../protocol/serve.js')).serve();
  if (process.stdin.isTTY) {
    const greet = (): boolean => process.stderr.write(inLanguage(GREETING, localeLanguage(process.env)));
    greet();
    process.stdin.on('data', (line) => ASKS_FOR_HELP.test(String(line)) && greet());
  }
  await served;
}

function fail(error: unknown): void {
  // The system's own errors, such as a file that is missing, name their cause too.
  const isBadInput = error instanceof InputError || (error instanceof Error && 'syscall' in error);
  process.stderr.write(`bianqi: ${worded(isBadInput ? textOf(error) : msg`internal error: ${textOf(error)}`)}\n`);
  process.exitCode = isBadInput ? 2 : 1;
}
