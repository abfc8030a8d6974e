// How typed lines become commands, and how commands are listed and completed.
import { closest, distance } from 'fastest-levenshtein';
import stringWidth from 'string-width';
import { InputError, printable } from '../../definition/errors.js';
import { padded, wrapped } from '../../diagram/text/wrap.js';
import { type Phrase, spellingsOf } from '../../i18n/translate.js';
import type { Desk, Next, Scene } from './desk.js';
import { moveCompletions } from './typed-move.js';

/** A command that returns nothing leaves the scene on the screen. */
// biome-ignore lint/suspicious/noConfusingVoidType: most commands have no return statement.
export type Step = Next | void;

export interface Command<S extends Scene = Scene> {
  readonly names: Phrase;
  readonly aliases?: readonly string[];
  /** What may follow the name. Without this, a line with more on it is not this command. */
  readonly takes?: Phrase;
  readonly help: Phrase;
  /** What the argument may become. */
  complete?(scene: S, typed: string): string[];
  run(scene: S, argument: string, name: string): Step | Promise<Step>;
}

const HELP: Phrase = ['help', '幫助', '帮助'];
const HELP_ALIASES = ['?', 'h', '說明', '说明'];
const ABOUT_MOVES: Phrase = [
  'Type a move in any notation: h3e3, H2-E2 (ranks from 0), C2=5, 炮二平五, Nf3. Type pass to pass, or to end a turn early.',
  '著法可以用任何記譜法：炮二平五、C2=5、h3e3、H2-E2（從零數起）、Nf3。輸入「停」表示停著。',
  '着法可以用任何记谱法：炮二平五、C2=5、h3e3、H2-E2（从零数起）、Nf3。输入“停”表示停着。',
];

/** The commands of one kind of scene. `help` lists them, and any line that is none of them goes to `otherwise`. */
export class Commands<S extends Scene> {
  constructor(
    private readonly commands: readonly Command<S>[],
    private readonly otherwise: (scene: S, line: string) => Step | Promise<Step>,
  ) {}

  /** Bad input is explained, and changes nothing. */
  async obey(scene: S, line: string): Promise<Step> {
    const [, first, argument] = /^(\S*)\s*(.*)$/s.exec(line) as RegExpExecArray;
    const name = first.normalize('NFKC').toLowerCase();
    const command = this.commands.find((each) => namesOf(each).includes(name) && (each.takes || argument === ''));
    try {
      if ([...HELP, ...HELP_ALIASES].includes(name)) return this.help(scene.desk);
      return await (command ? command.run(scene, argument, name) : this.otherwise(scene, line));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return scene.desk.say(printable(error.message));
    }
  }

  /** The command that a word may be a slip for. */
  nearest(word: string): string | undefined {
    if (!/^[a-z]{3,20}$/.test(word)) return undefined;
    const names = [HELP[0], ...this.commands.map(({ names }) => names[0])];
    const name = names.find((each) => each.startsWith(word)) ?? closest(word, names);
    return name.startsWith(word) || distance(word, name) <= 2 ? name : undefined;
  }

  complete(scene: S, typed: string): string[] {
    const [, name, argument] = /^(\S+) (.*)$/.exec(typed) ?? [];
    if (name !== undefined) {
      const command = this.commands.find((each) => namesOf(each).includes(name));
      return command?.complete?.(scene, argument).map((text) => `${name} ${text}`) ?? [];
    }
    const names = [HELP, ...this.commands.map((command) => command.names)];
    const words = typed === '' ? [] : names.flatMap((phrase) => [phrase[0], scene.desk.words(phrase)]);
    return [...moveCompletions(scene, typed), ...words];
  }

  private help(desk: Desk): void {
    const label = ({ names, takes }: Command<S>): string =>
      [...new Set([names[0], desk.words(names)]), ...(takes ? [desk.words(takes)] : [])].join(' ');
    const width = Math.max(...this.commands.map((command) => stringWidth(label(command)))) + 4;
    desk.show([
      ...wrapped(desk.words(ABOUT_MOVES), desk.columns),
      ...this.commands.flatMap((command) =>
        wrapped(desk.words(command.help), desk.columns, padded(`  ${label(command)}`, width)),
      ),
    ]);
  }
}

const namesOf = ({ names, aliases = [] }: Pick<Command, 'names' | 'aliases'>): string[] => [
  ...spellingsOf(names),
  ...aliases,
];

/** A whole number from 1, in either width of digit. */
export function parseCount(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/\.+$/, '');
  return /^\d{1,9}$/.test(digits) && Number(digits) > 0 ? Number(digits) : undefined;
}
