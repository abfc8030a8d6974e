// The list of games and house rules, for people and as JSON.
import stringWidth from 'string-width';
import type { Definition } from '../core/mechanic.js';
import { printable } from '../definition/errors.js';
import type { Names, Note } from '../definition/game-definition.js';
import { columnsOf, type TextStyle } from '../diagram/text/style.js';
import { padToWidth, wrapText } from '../diagram/text/wrap.js';
import { FURTHER } from '../i18n/further-games.js';
import { translate } from '../i18n/translate.js';
import { HOUSE_RULES } from '../variants/catalogue.js';
import { isFurther } from '../variants/further/definitions.js';
import type { HouseRule } from '../variants/house-rules/house-rule.js';
import { allGames, definitionOf, formsOf, furtherGames, lookUp, select, unknownName } from '../variants/registry.js';
import { joinWords, Page } from './page.js';

interface Titled {
  readonly id: string;
  readonly names: Names;
  readonly summary: string;
}

export interface GameInfo extends Titled {
  readonly type: 'game';
  readonly seats: number;
  readonly seatNames: readonly string[];
  readonly board: { readonly files: number; readonly ranks: number; readonly cells: number; readonly style: string };
  readonly reconstruction: boolean;
  /** It belongs to the further catalogue. */
  readonly further: boolean;
  readonly start: string;
  /** The ids of the house rules that it takes. */
  readonly houseRules: readonly string[];
  readonly notes: readonly Note[];
}

export interface HouseRuleInfo extends Titled {
  readonly type: 'house-rule';
  /** The ids of the games that take it. */
  readonly games: readonly string[];
  /** The ids of the house rules that it cannot be combined with. */
  readonly conflicts: readonly string[];
  readonly notes: readonly Note[];
}

export type VariantInfo = GameInfo | HouseRuleInfo;

export function gameInfo(game: Definition): GameInfo {
  const { id, names, summary, seats, board, start, houseRules, notes } = game;
  const { files, ranks } = board;
  const places = Array.from({ length: files * ranks }, (_, i) => ({ file: i % files, rank: Math.floor(i / files) }));
  const cells = places.filter((point) => board.terrain(point) === 'cell').length;
  return {
    id,
    type: 'game',
    names,
    summary,
    seats: seats.length,
    seatNames: seats.map(({ name }) => name),
    board: { files, ranks, cells, style: board.drawing.style },
    reconstruction: game.standing === 'reconstruction',
    further: isFurther(game),
    start,
    houseRules,
    notes,
  };
}

export function houseRuleInfo({ id, names, summary, defines, rulings = [] }: HouseRule): HouseRuleInfo {
  const rivals = HOUSE_RULES.filter(
    (other) => other.id !== id && other.defines.some((thing) => defines.includes(thing)),
  );
  return {
    id,
    type: 'house-rule',
    names,
    summary,
    games: allGames().flatMap((game) => (game.houseRules.includes(id) ? game.id : [])),
    conflicts: rivals.map((rule) => rule.id),
    notes: rulings.map((text) => ({ grade: 'ruling', text })),
  };
}

/** Every game and house rule, or those with this name. Throws an `InputError` if there is none. */
export function variantsNamed(name?: string): VariantInfo[] {
  if (name?.normalize('NFKC').includes('+')) return [gameInfo(definitionOf(select(name)))];
  const found = name === undefined ? [...allGames(), ...HOUSE_RULES, ...furtherGames()] : lookUp(name);
  if (found.length === 0) throw unknownName(name ?? '');
  return found.map((each) => ('apply' in each ? houseRuleInfo(each) : gameInfo(each)));
}

/** A user's game with no Chinese name has its English name there, which is left out here. */
function chineseNames({ en, zhHant, zhHans }: Names, style: TextStyle): readonly string[] {
  const [wanted, other] = style.language === 'zh-Hans' ? [zhHans, zhHant] : [zhHant, zhHans];
  return (wanted.length > 0 ? wanted : other).filter((name) => name !== en);
}

/** "Xiangqi (xiangqi): 象棋, 中國象棋" */
export function titleOf({ id, names }: Titled, style: TextStyle): string {
  const others = [...chineseNames(names, style), ...(names.other ?? [])];
  return `${names.en}${names.en === id ? '' : ` (${id})`}${others.length > 0 ? `: ${others.join(', ')}` : ''}`;
}

/** "9x10 points", or "92 points of 9x12" where the grid has gaps. */
export function formatBoardSize({ files, ranks, cells, style }: GameInfo['board']): string {
  return cells === files * ranks ? `${files}x${ranks} ${style}` : `${cells} ${style} in a grid of ${files}x${ranks}`;
}

/** Aligns the columns and wraps the last one, which moves to its own lines if little room is left. */
function table(rows: readonly (readonly string[])[], columns: number): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  return cells.flatMap((row) => {
    const first = row.slice(0, -1).reduce((line, text, column) => `${line}${padToWidth(text, widths[column])}  `, '');
    const last = row[row.length - 1];
    return columns - stringWidth(first) >= 20
      ? wrapText(last, columns, first)
      : [first.trimEnd(), ...wrapText(last, columns, '  ')];
  });
}

/** A table of the games, the ids of the further games, and a table of the house rules for each set of games that takes them. */
export function listVariants(entries: readonly VariantInfo[], style: TextStyle): string {
  const page = new Page(style);
  const chinese = ({ names }: VariantInfo): string => chineseNames(names, style)[0] ?? '';
  const allListed = entries.filter((entry) => entry.type === 'game');
  const games = allListed
    .filter(({ further }) => !further)
    .map((game) => [
      game.id,
      chinese(game),
      String(game.seats),
      `${game.board.files}x${game.board.ranks}`,
      game.names.en + (game.reconstruction ? ' (reconstruction)' : ''),
    ]);
  page.block(table([['GAME', 'CHINESE', 'SEATS', 'BOARD', 'ENGLISH'], ...games], columnsOf(style)));
  for (const { id } of entries) {
    const forms = formsOf(id).map((form) => [form.id, `${form.names.en}. ${form.summary}`]);
    if (forms.length === 0) continue;
    page.title(`Other forms of ${id}:`);
    page.block(table(forms, columnsOf(style)));
  }
  page.title(translate(FURTHER.list, style.language));
  page.text(allListed.flatMap(({ id, further }) => (further ? id : [])).join(' '));
  const rules = entries.filter((entry) => entry.type === 'house-rule');
  for (const takers of new Set(rules.map((rule) => joinWords(rule.games, 'and')))) {
    page.title(`House rules for ${takers}:`);
    const own = rules.filter((rule) => joinWords(rule.games, 'and') === takers);
    page.block(
      table(
        own.map((rule) => [rule.id, chinese(rule), `${rule.names.en}. ${rule.summary}`]),
        columnsOf(style),
      ),
    );
  }
  page.gap();
  page.text(
    "Add house rules with +, as in xiangqi+free-legs+pass. A reconstruction's board or set-up is a ruling of ours. " +
      '`bianqi rules ID` explains a game or a house rule, and says what in it is ours.',
  );
  return page.toString();
}

/** The summary that opens an entry's rule page. */
export function introduce(page: Page, entry: VariantInfo): void {
  page.title(titleOf(entry, page.style));
  page.text(entry.summary);
  if (entry.type === 'house-rule') {
    page.text(`A house rule for ${joinWords(entry.games, 'and')}. Add it with +, as in ${entry.games[0]}+${entry.id}.`);
    if (entry.conflicts.length > 0) page.text(`It cannot be combined with ${joinWords(entry.conflicts)}.`);
    return;
  }
  page.text(`${entry.seats} seats, in turn: ${entry.seatNames.join(', ')}. Board: ${formatBoardSize(entry.board)}.`);
  const forms = formsOf(entry.id).map(({ id }) => id);
  if (forms.length > 0) page.text(`Its other forms are ${joinWords(forms, 'and')}.`);
  if (entry.reconstruction) page.text('This game is a reconstruction: its board or set-up is a ruling of ours.');
}

/** A few lines on each entry. */
export function describeVariants(entries: readonly VariantInfo[], style: TextStyle): string {
  const page = new Page(style);
  for (const entry of entries) {
    introduce(page, entry);
    if (entry.type !== 'game') continue;
    if (entry.reconstruction) page.list(entry.notes.flatMap(({ grade, text }) => (grade === 'ruling' ? text : [])));
    if (entry.houseRules.length > 0) page.text(`It takes the house rules ${joinWords(entry.houseRules, 'and')}.`);
  }
  return page.toString();
}
