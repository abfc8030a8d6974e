// The questions asked when the command line leaves something open.

import stringWidth from 'string-width';
import type { Variant } from '../../core/variant.js';
import { InputError, printable, quote } from '../../definition/errors.js';
import { seatLabel } from '../../diagram/text/style.js';
import { fillLines, padToWidth } from '../../diagram/text/wrap.js';
import { localName, playedVariant } from '../../explain/game-names.js';
import { COMMANDS } from '../../i18n/commands.js';
import { FURTHER } from '../../i18n/further-games.js';
import { PLAY } from '../../i18n/play.js';
import { MENU, STUDY } from '../../i18n/study.js';
import type { Message } from '../../i18n/translate.js';
import { worded } from '../../io/wording.js';
import { parseFen } from '../../notation/fen.js';
import { FULL_SKILL } from '../../search/request.js';
import { DEFAULT_LEVEL, NAMED_LEVELS, parseLevel } from '../../session/levels.js';
import { type NewGame, newSession, parseSides } from '../../session/new-game.js';
import { allGames, furtherIds, loadVariant } from '../../variants/registry.js';
import { isNamed, parseCount } from './commands.js';
import type { NextScreen, PlayContext } from './context.js';
import { unfinishedGames } from './game-store.js';
import { describeSavedGame, openFile } from './open-file.js';
import type { RecordFile } from './record-file.js';

const QUIT: NextScreen = { kind: 'quit' };
const MAX_LISTED = 40;
/** The unfinished game, the tip and the prompt. */
const MENU_FOOTER_ROWS = 3;

/** Asks until `read` returns a value; it may throw to reject an answer. Returns `undefined` if the person quits. */
async function askUntilValid<T>(
  context: PlayContext,
  prompt: string,
  help: Message,
  read: (answer: string) => T | undefined | Promise<T | undefined>,
  words: readonly string[] = [],
): Promise<T | undefined> {
  for (;;) {
    const answer = await context.ask({ prompt: () => prompt, complete: () => [...words] }, help);
    if (typeof answer !== 'string' || isNamed(COMMANDS.quit, answer.toLowerCase())) return undefined;
    try {
      const value = await read(answer);
      if (value !== undefined) return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.print(printable(worded(error.text)));
    }
  }
}

/** Items in as many columns as fit, read downwards. */
function inColumns(items: readonly string[], columns: number): string[] {
  const width = Math.max(...items.map((item) => stringWidth(item))) + 2;
  const rows = Math.ceil(items.length / Math.max(1, Math.floor(columns / width)));
  return Array.from({ length: rows }, (_, row) =>
    items
      .flatMap((item, index) => (index % rows === row ? padToWidth(item, width) : []))
      .join('')
      .trimEnd(),
  );
}

function offer(context: PlayContext, items: readonly string[]): void {
  context.printLines(['', ...fillLines(items, context.columns, '', '   ')]);
}

export async function chooseGame(context: PlayContext, options: NewGame): Promise<NextScreen> {
  const { style } = context;
  const games = allGames();
  const [unfinished] = unfinishedGames(context.folder);
  const names = games.map((game) => localName(game.names, style));
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  const items = games.map(({ id, names: { zhHant } }, index) => {
    // An English reader types the id, but may know the game by its Chinese name.
    const english = [id, style.letters ? '' : printable(zhHant[0] ?? '')];
    const chinese = [names[index], isUnique(names[index]) ? '' : id];
    return [String(index + 1).padStart(2), ...(style.language === 'en' ? english : chinese)].join(' ').trimEnd();
  });
  const main = [context.translate(MENU.title), ...inColumns(items, context.columns)];
  const further = fillLines([context.translate(FURTHER.menu), ...furtherIds()], context.columns);
  // The further games must not push the main ones out of the window.
  const fits = main.length + further.length + MENU_FOOTER_ROWS <= (style.rows ?? Number.POSITIVE_INFINITY);
  context.printLines([
    ...main,
    ...(fits ? further : [context.translate(FURTHER.count, { count: furtherIds().length })]),
  ]);
  if (unfinished)
    context.printLines([` 0 ${context.translate(MENU.resume, { game: await describeSavedGame(unfinished, style) })}`]);
  context.say(MENU.tip);
  const prompt = context.translate(MENU.prompt, { what: context.translate(MENU.game), usual: 1 });
  const read = (answer: string): Variant | Promise<NextScreen> => {
    if (unfinished && /^[0０]$/.test(answer)) return openFile(unfinished);
    if (!/^[\d０-９]*$/.test(answer)) return playedVariant(answer);
    const game = games[(parseCount(answer || '1') ?? 0) - 1];
    if (!game) throw new InputError(context.translate(PLAY.numberFrom, { most: games.length }));
    return loadVariant(game.id);
  };
  const chosen = await askUntilValid<Variant | NextScreen>(context, prompt, MENU.gameHelp, read, [
    ...games.map(({ id }) => id),
    ...furtherIds(),
  ]);
  if (!chosen || 'kind' in chosen) return chosen ?? QUIT;
  const side = options.side ?? (await chooseSide(context, chosen));
  if (side === undefined) return QUIT;
  const level =
    options.level ?? (parseSides(chosen, side, 0).length === chosen.seats ? DEFAULT_LEVEL : await chooseLevel(context));
  return level === undefined ? QUIT : { kind: 'game', session: newSession(chosen, { ...options, side, level }) };
}

function chooseSide(context: PlayContext, variant: Variant): Promise<string | undefined> {
  const position = parseFen(variant, variant.definition.start);
  const seats = variant.definition.seats.map((_, seat) => seatLabel(position, seat, context.style));
  const labels = [...seats, context.translate(MENU.everySide), context.translate(MENU.noSide)];
  offer(
    context,
    labels.map((label, index) => `${index + 1} ${label}`),
  );
  return askUntilValid(
    context,
    context.translate(MENU.prompt, { what: context.translate(MENU.side), usual: 1 }),
    MENU.sideHelp,
    (answer) => {
      const side = ['all', 'none'][(parseCount(answer) ?? 0) - 1 - variant.seats] ?? (answer || '1');
      parseSides(variant, side, 0);
      return side;
    },
  );
}

function chooseLevel(context: PlayContext): Promise<number | undefined> {
  const names = NAMED_LEVELS.map((each) => context.translate(each.names));
  offer(
    context,
    NAMED_LEVELS.map(({ level }, index) => `${level} ${names[index]}`),
  );
  const read = (answer: string): number => {
    const level = answer === '' ? DEFAULT_LEVEL : parseLevel(answer);
    if (level !== undefined) return level;
    throw new InputError(context.translate(PLAY.levelChoices, { most: FULL_SKILL, names: context.list(NAMED_LEVELS) }));
  };
  return askUntilValid(
    context,
    context.translate(MENU.prompt, { what: context.translate(MENU.level), usual: DEFAULT_LEVEL }),
    MENU.levelHelp,
    read,
    names,
  );
}

/** Lists a file's games, or those that match some words, and opens one. */
export async function chooseRecord(context: PlayContext, file: RecordFile): Promise<NextScreen> {
  const count = file.titles.length;
  const list = (words: string): void => {
    const wanted = words.toLowerCase().split(/\s+/);
    const lines = file.titles.flatMap((title, index) =>
      wanted.every((word) => title.toLowerCase().includes(word))
        ? `${String(index + 1).padStart(String(count).length)}  ${title}`
        : [],
    );
    context.printLines(lines.slice(0, MAX_LISTED));
    if (lines.length === 0) context.say(STUDY.noMatch, { text: quote(words) });
    if (lines.length > MAX_LISTED) context.say(STUDY.moreGames, { count: lines.length - MAX_LISTED });
  };
  list('');
  const next = await askUntilValid<NextScreen>(
    context,
    context.translate(STUDY.whichGame, { count }),
    MENU.recordHelp,
    async (answer) => {
      const number = parseCount(answer || '1');
      if (number && number <= count) return file.study(number);
      list(answer);
      return undefined;
    },
  );
  return next ?? QUIT;
}
