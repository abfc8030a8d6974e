import { Command, CommanderError } from 'commander';
import { LANGUAGES, type Language } from '../i18n/translate.js';
import { claimOutput } from '../io/overwrite-guard.js';
import { VERSION } from '../io/version.js';
import { languageFor, parseLanguage } from './language.js';

interface CommandEntry {
  readonly summary: string;
  /** The module adds the command's arguments, options and action. */
  load(): Promise<{ define(command: Command): void }>;
}

const COMMANDS: Readonly<Record<string, CommandEntry>> = {
  play: { summary: 'play a game in the terminal, or study a record', load: () => import('./play.js') },
  web: { summary: 'play and analyse on a board in the browser', load: () => import('./web.js') },
  engine: { summary: 'the engine on stdin and stdout, as with no command', load: () => import('./engine.js') },
  variants: { summary: 'list every game and house rule', load: () => import('./variants.js') },
  rules: { summary: 'explain how a game is played', load: () => import('./rules.js') },
  analyse: { summary: "show a position's best lines, or a record's mistakes", load: () => import('./analyse.js') },
  book: { summary: 'build an opening book from records, or show its moves', load: () => import('./book.js') },
  convert: { summary: 'write game records in another notation', load: () => import('./convert.js') },
  perft: { summary: 'count the legal sequences of moves', load: () => import('./perft.js') },
  match: { summary: 'play engines against each other', load: () => import('./match.js') },
  train: { summary: 'learn to play a game better, by self-play', load: () => import('./train.js') },
  merge: { summary: 'add up the shards of a perft or a match', load: () => import('./merge.js') },
  bench: { summary: 'time a fixed search', load: () => import('./bench.js') },
};

export const COMMAND_NAMES = Object.keys(COMMANDS);

/** The program, with the arguments and options of those commands that the words name. Only these are loaded. */
export async function programFor(words: readonly string[], language: Language): Promise<Command> {
  const root =
    language === 'en'
      ? new Command('bianqi')
      : (await import('./translated-command.js')).translatedCommand('bianqi', language);
  const program: Command = root
    .description('One engine for xiangqi, its variants and the chess variants beside them.')
    .version(VERSION)
    .option('--variants <file>', 'also load the games of a variant file', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option('--lang <language>', `${LANGUAGES.join(', ')}; by default the locale's`, parseLanguage)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'bianqi:')) })
    .exitOverride()
    .hook('preAction', async (_, command) => {
      const { lang, variants = [] } = program.opts<{ lang?: Language; variants?: string[] }>();
      if (lang) command.setOptionValue('lang', lang);
      for (const file of variants) {
        const { notices, refusals } = (await import('../io/variant-file.js')).readVariantFile(file);
        for (const line of [...notices, ...refusals]) process.stderr.write(`bianqi: ${line}\n`);
        claimOutput('-');
      }
    });
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (words.includes(name)) (await load()).define(command);
  }
  return program;
}

/** Parses the arguments and runs one command. */
export async function run(args: readonly string[]): Promise<void> {
  const onlyLoadsFiles = args.every((arg, i) => /^--variants(=|$)/.test(arg) || args[i - 1] === '--variants');
  const words = onlyLoadsFiles ? ['engine', ...args] : args;
  // A client starts the engine in the user's locale, and must get the same output at the same speed.
  const isClients = words[0] === 'engine' && !words.some((word) => /^(-h|--help|--lang(=.*)?)$/.test(word));
  const program = await programFor(words, isClients ? 'en' : languageFor(words));
  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
