// The questions asked when the command line leaves something open.
import stringWidth from 'string-width';
import type { Variant } from '../../core/variant.js';
import { InputError, printable, quote } from '../../definition/errors.js';
import { seatLabel } from '../../diagram/text/style.js';
import { filled, padded } from '../../diagram/text/wrap.js';
import { localName, playedVariant } from '../../explain/game-names.js';
import { GAME } from '../../i18n/play.js';
import { MENU, STUDY } from '../../i18n/study.js';
import { listed, spellingsOf } from '../../i18n/translate.js';
import { parseFen } from '../../notation/fen.js';
import { FULL_SKILL } from '../../search/request.js';
import { DEFAULT_LEVEL, NAMED_LEVELS, parseLevel } from '../../session/levels.js';
import { type NewGame, newSession, parseSides } from '../../session/new-game.js';
import { allGames, loadVariant } from '../../variants/registry.js';
import { parseCount } from './commands.js';
import type { Desk, Next } from './desk.js';
import { unfinishedGames } from './game-store.js';
import { describeSavedGame, openFile } from './open-file.js';
import type { RecordFile } from './record-file.js';
import { quit } from './shared-commands.js';

const QUIT: Next = { kind: 'quit' };
const MOST_LISTED = 40;

/** Asks until `read` takes the answer: it refuses by throwing. Gives `undefined` if the person leaves. */
async function inquire<T>(
  desk: Desk,
  prompt: string,
  read: (answer: string) => T | undefined | Promise<T | undefined>,
  words: readonly string[] = [],
): Promise<T | undefined> {
  for (;;) {
    const answer = await desk.dialogue.ask({ prompt: () => prompt, complete: () => [...words] });
    if (typeof answer !== 'string') return undefined;
    if ([...spellingsOf(quit.names), ...(quit.aliases ?? [])].includes(answer.toLowerCase())) return undefined;
    try {
      const value = await read(answer);
      if (value !== undefined) return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      desk.say(printable(error.message));
    }
  }
}

/** Items in as many columns as fit, read downwards. */
function inColumns(items: readonly string[], columns: number): string[] {
  const width = Math.max(...items.map((item) => stringWidth(item))) + 2;
  const rows = Math.ceil(items.length / Math.max(1, Math.floor(columns / width)));
  return Array.from({ length: rows }, (_, row) =>
    items
      .flatMap((item, index) => (index % rows === row ? padded(item, width) : []))
      .join('')
      .trimEnd(),
  );
}

function offer(desk: Desk, items: readonly string[]): void {
  desk.show(['', ...filled(items, desk.columns, '', '   ')]);
}

export async function chooseGame(desk: Desk, options: NewGame): Promise<Next> {
  const { look } = desk;
  const games = allGames();
  const [unfinished] = unfinishedGames(desk.folder);
  const names = games.map((game) => localName(game.names, look));
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  const items = games.map(({ id, names: { zhHant } }, index) => {
    // Whoever reads English types the id, and may know a game by its Chinese name.
    const english = [id, look.letters ? '' : printable(zhHant[0] ?? '')];
    const chinese = [names[index], isUnique(names[index]) ? '' : id];
    return [String(index + 1).padStart(2), ...(look.language === 'en' ? english : chinese)].join(' ').trimEnd();
  });
  desk.show([desk.words(MENU.title), ...inColumns(items, desk.columns)]);
  if (unfinished) desk.show([` 0 ${desk.words(MENU.resume, { game: describeSavedGame(unfinished, look) })}`]);
  desk.tell(MENU.tip);
  const prompt = desk.words(MENU.prompt, { what: desk.words(MENU.game), usual: 1 });
  const read = (answer: string): Variant | Promise<Next> => {
    if (unfinished && /^[0０]$/.test(answer)) return openFile(unfinished);
    if (!/^[\d０-９]*$/.test(answer)) return playedVariant(answer);
    const game = games[(parseCount(answer || '1') ?? 0) - 1];
    if (!game) throw new InputError(desk.words(GAME.numberFrom, { most: games.length }));
    return loadVariant(game.id);
  };
  const chosen = await inquire<Variant | Next>(
    desk,
    prompt,
    read,
    games.map(({ id }) => id),
  );
  if (!chosen || 'kind' in chosen) return chosen ?? QUIT;
  const side = options.side ?? (await chooseSide(desk, chosen));
  if (side === undefined) return QUIT;
  const level = options.level ?? (side === 'all' ? DEFAULT_LEVEL : await chooseLevel(desk));
  return level === undefined ? QUIT : { kind: 'game', session: newSession(chosen, { ...options, side, level }) };
}

function chooseSide(desk: Desk, variant: Variant): Promise<string | undefined> {
  const position = parseFen(variant, variant.definition.start);
  const seats = variant.definition.seats.map((_, seat) => seatLabel(position, seat, desk.look));
  const labels = [...seats, desk.words(MENU.everySide), desk.words(MENU.noSide)];
  offer(
    desk,
    labels.map((label, index) => `${index + 1} ${label}`),
  );
  return inquire(desk, desk.words(MENU.prompt, { what: desk.words(MENU.side), usual: 1 }), (answer) => {
    const side = ['all', 'none'][(parseCount(answer) ?? 0) - 1 - variant.seats] ?? (answer || '1');
    parseSides(variant, side, 0);
    return side;
  });
}

function chooseLevel(desk: Desk): Promise<number | undefined> {
  const names = NAMED_LEVELS.map((each) => desk.words(each.names));
  offer(
    desk,
    NAMED_LEVELS.map(({ level }, index) => `${level} ${names[index]}`),
  );
  const read = (answer: string): number => {
    const level = answer === '' ? DEFAULT_LEVEL : parseLevel(answer);
    if (level !== undefined) return level;
    throw new InputError(desk.words(GAME.levelChoices, { most: FULL_SKILL, names: listed(names, desk.look) }));
  };
  return inquire(desk, desk.words(MENU.prompt, { what: desk.words(MENU.level), usual: DEFAULT_LEVEL }), read, names);
}

/** Lists a file's games, or those that match some words, and opens one. */
export async function chooseRecord(desk: Desk, file: RecordFile): Promise<Next> {
  const count = file.titles.length;
  const list = (words: string): void => {
    const wanted = words.toLowerCase().split(/\s+/);
    const lines = file.titles.flatMap((title, index) =>
      wanted.every((word) => title.toLowerCase().includes(word))
        ? `${String(index + 1).padStart(String(count).length)}  ${title}`
        : [],
    );
    desk.show(lines.slice(0, MOST_LISTED));
    if (lines.length === 0) desk.tell(STUDY.noMatch, { text: quote(words) });
    if (lines.length > MOST_LISTED) desk.tell(STUDY.moreGames, { count: lines.length - MOST_LISTED });
  };
  list('');
  const next = await inquire<Next>(desk, desk.words(STUDY.whichGame, { count }), async (answer) => {
    const number = parseCount(answer || '1');
    if (number && number <= count) return file.study(number);
    list(answer);
    return undefined;
  });
  return next ?? QUIT;
}
