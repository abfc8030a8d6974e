// Dispatches typed lines to commands, and lists and completes the commands.

import { closest, distance } from 'fastest-levenshtein';
import stringWidth from 'string-width';
import { InputError, printable } from '../../definition/errors.js';
import { padToWidth, wrapText } from '../../diagram/text/wrap.js';
import { ABOUT_MOVES, COMMANDS, type CommandText, HELP } from '../../i18n/commands.js';
import { formatList, type Message } from '../../i18n/translate.js';
import { worded } from '../../io/wording.js';
import { NOTATIONS } from '../../notation/notations.js';
import type { NextScreen, PlayContext, Screen } from './context.js';
import { moveCompletions } from './typed-move.js';

/** A command that returns nothing stays on the current screen. */
// biome-ignore lint/suspicious/noConfusingVoidType: most commands have no return statement.
export type CommandResult = NextScreen | void;
type CommandHandler<S> = (screen: S, argument: string, name: string) => CommandResult | Promise<CommandResult>;
/** Lists what a command's argument may become. */
type Completer<S> = (screen: S, typed: string) => string[];
type ById<T> = Partial<Record<keyof typeof COMMANDS, T>>;

/** The commands of one kind of screen, in the order in which `help` lists them. Other lines go to `fallback`. */
export class Commands<S extends Screen | { readonly context: PlayContext }> {
  private readonly commands: readonly (CommandText & { run?: CommandHandler<S>; complete?: Completer<S> })[];

  constructor(
    handlers: ById<CommandHandler<S>>,
    completers: ById<Completer<S>>,
    private readonly fallback: CommandHandler<S>,
    /** What `help` says of those lines. */
    private readonly about: Message = ABOUT_MOVES,
  ) {
    const ids = Object.keys(handlers) as (keyof typeof COMMANDS)[];
    this.commands = ids.map((id) => ({ ...COMMANDS[id], run: handlers[id], complete: completers[id] }));
  }

  /** Bad input is explained, and changes nothing. */
  async execute(screen: S, line: string): Promise<CommandResult> {
    const [, first, argument] = /^(\S*)\s*(.*)$/s.exec(line) as RegExpExecArray;
    const name = first.normalize('NFKC').toLowerCase();
    const command = this.commands.find((each) => isNamed(each, name) && (each.takes || argument === ''));
    try {
      if (isNamed(HELP, name)) return this.help(screen.context);
      return await (command?.run ? command.run(screen, argument, name) : this.fallback(screen, line, ''));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return screen.context.print(printable(worded(error.text)));
    }
  }

  /** The command that a word may be a typo for. */
  nearest(word: string): string | undefined {
    if (!/^[a-z]{3,20}$/.test(word)) return undefined;
    const names = [HELP, ...this.commands].map(({ names }) => names[0]);
    const name = names.find((each) => each.startsWith(word)) ?? closest(word, names);
    return name.startsWith(word) || distance(word, name) <= 2 ? name : undefined;
  }

  complete(screen: S, typed: string): string[] {
    const [, name, argument] = /^(\S+) (.*)$/.exec(typed) ?? [];
    if (name !== undefined) {
      const command = this.commands.find((each) => isNamed(each, name));
      return command?.complete?.(screen, argument).map((text) => `${name} ${text}`) ?? [];
    }
    const words = [HELP, ...this.commands].flatMap(({ names }) => [names[0], screen.context.translate(names)]);
    return [...('choices' in screen ? moveCompletions(screen, typed) : []), ...(typed === '' ? [] : words)];
  }

  private help(context: PlayContext): void {
    const label = ({ names, takes }: CommandText): string =>
      [...new Set([names[0], context.translate(names)]), ...(takes ? [context.translate(takes)] : [])].join(' ');
    const width = Math.max(...this.commands.map((command) => stringWidth(label(command)))) + 4;
    const notations = formatList(NOTATIONS, context.style.language);
    const lines = this.commands.flatMap((each) =>
      wrapText(context.translate(each.help, { notations }), context.columns, padToWidth(`  ${label(each)}`, width)),
    );
    context.printLines([...wrapText(context.translate(this.about), context.columns), ...lines]);
  }
}

export const isNamed = ({ names, aliases = [] }: Omit<CommandText, 'help'>, word: string): boolean =>
  names.includes(word) || aliases.includes(word);

/** A positive whole number, in ASCII or full-width digits. */
export function parseCount(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/\.+$/, '');
  return /^\d{1,9}$/.test(digits) && Number(digits) > 0 ? Number(digits) : undefined;
}
