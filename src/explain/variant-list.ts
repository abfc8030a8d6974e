// The list of games and house rules, for people and as JSON.

import stringWidth from 'string-width';
import type { Definition } from '../core/mechanic.js';
import { printable } from '../definition/errors.js';
import type { Names, Note } from '../definition/game-definition.js';
import { joined, listOf, msg, Phrase, sideTerm, type Text } from '../definition/phrase.js';
import { columnsOf, type TextStyle } from '../diagram/text/style.js';
import { padToWidth, wrapText } from '../diagram/text/wrap.js';
import { FURTHER } from '../i18n/further-games.js';
import { type Language, translate } from '../i18n/translate.js';
import { HOUSE_RULES } from '../variants/catalogue.js';
import { isFurther } from '../variants/further/definitions.js';
import type { HouseRule } from '../variants/house-rules/house-rule.js';
import { allGames, definitionOf, formsOf, furtherGames, lookUp, select, unknownName } from '../variants/registry.js';
import { Page } from './page.js';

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
function chineseNames({ en, zhHant, zhHans }: Names, language: string): readonly string[] {
  const [wanted, other] = language === 'zh-Hans' ? [zhHans, zhHant] : [zhHant, zhHans];
  return (wanted.length > 0 ? wanted : other).filter((name) => name !== en);
}

/** In English the id, which is what a reader types. In Chinese the name, with the id after it. */
export function nameAndId({ id, names }: Pick<Titled, 'id' | 'names'>): Phrase {
  return new Phrase(({ language }) => {
    const [name] = language === 'en' ? [] : chineseNames(names, language);
    return name ? `${name}（${id}）` : id;
  });
}

export const namedId = (id: string): Phrase => nameAndId(lookUp(id)[0]);

/** "Xiangqi (xiangqi): 象棋, 中國象棋", or "象棋（xiangqi）：中國象棋" */
function titleOf({ id, names }: Titled, language: Language): Text {
  const [chinese, other] = [chineseNames(names, language), names.other ?? []];
  const isChinese = language !== 'en' && chinese.length > 0;
  const name = isChinese ? nameAndId({ id, names }) : `${names.en}${names.en === id ? '' : ` (${id})`}`;
  const others = isChinese
    ? [...chinese.slice(1), ...other.filter((each) => !/[a-z]/i.test(each))]
    : [...chinese, ...other];
  return joined(others.length > 0 ? [name, joined(others)] : [name], ': ');
}

/** "9x10 points", or "92 points of 9x12" where the grid has gaps. */
function formatBoardSize({ files, ranks, cells, style }: GameInfo['board']): Phrase {
  const unit = style === 'points' ? msg`points` : msg`squares`;
  return cells === files * ranks
    ? msg`${files}x${ranks} ${unit}`
    : msg`${cells} ${unit} in a grid of ${files}x${ranks}`;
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
  const isEnglish = style.language === 'en';
  const chinese = ({ names }: Titled): string => chineseNames(names, style.language)[0] ?? '';
  const about = ({ names, summary }: Titled): string => (isEnglish ? `${names.en}. ${summary}` : page.word(summary));
  const allListed = entries.filter((entry) => entry.type === 'game');
  const games = allListed
    .filter(({ further }) => !further)
    .map((game) => [
      game.id,
      chinese(game),
      String(game.seats),
      `${game.board.files}x${game.board.ranks}`,
      (isEnglish ? game.names.en : about(game)) + (game.reconstruction ? page.word(msg` (reconstruction)`) : ''),
    ]);
  const headings = [msg`GAME`, msg`CHINESE`, msg`SEATS`, msg`BOARD`, isEnglish ? 'ENGLISH' : msg`SUMMARY`];
  page.block(table([headings.map((each) => page.word(each)), ...games], columnsOf(style)));
  for (const entry of entries) {
    const forms = formsOf(entry.id).map((form) => [form.id, ...(isEnglish ? [] : [chinese(form)]), about(form)]);
    if (forms.length === 0) continue;
    page.title(msg`Other forms of ${nameAndId(entry)}:`);
    page.block(table(forms, columnsOf(style)));
  }
  page.title(translate(FURTHER.list, style.language));
  page.text(joined(allListed.filter(({ further }) => further).map(nameAndId), isEnglish ? ' ' : ', '));
  const rules = entries.filter((entry) => entry.type === 'house-rule');
  for (const takers of new Set(rules.map((rule) => rule.games.join()))) {
    const own = rules.filter((rule) => rule.games.join() === takers);
    page.title(msg`House rules for ${listOf(own[0].games.map(namedId), 'and')}:`);
    page.block(
      table(
        own.map((rule) => [rule.id, chinese(rule), about(rule)]),
        columnsOf(style),
      ),
    );
  }
  page.gap();
  page.text(msg`Add house rules with +, as in xiangqi+free-legs+pass. A reconstruction's board or set-up is a ruling of
    ours. \`bianqi rules ID\` explains a game or a house rule, and says what in it is ours.`);
  return page.toString();
}

/** The summary that opens an entry's rule page. */
export function introduce(page: Page, entry: VariantInfo): void {
  page.title(titleOf(entry, page.style.language));
  page.text(entry.summary);
  if (entry.type === 'house-rule') {
    const { id, games, conflicts } = entry;
    page.text(msg`A house rule for ${listOf(games.map(namedId), 'and')}. Add it with +, as in ${games[0]}+${id}.`);
    if (conflicts.length > 0) page.text(msg`It cannot be combined with ${listOf(conflicts.map(namedId), 'or')}.`);
    return;
  }
  const seats = joined(entry.seatNames.map(sideTerm));
  page.text(msg`${entry.seats} seats, in turn: ${seats}. Board: ${formatBoardSize(entry.board)}.`);
  const forms = formsOf(entry.id).map(nameAndId);
  if (forms.length > 0) page.text(msg`Its other forms are ${listOf(forms, 'and')}.`);
  if (entry.reconstruction) page.text(msg`This game is a reconstruction: its board or set-up is a ruling of ours.`);
}

/** A few lines on each entry. */
export function describeVariants(entries: readonly VariantInfo[], style: TextStyle): string {
  const page = new Page(style);
  for (const entry of entries) {
    page.game = entry.type === 'game' ? select(entry.id).game : undefined;
    introduce(page, entry);
    if (entry.type !== 'game') continue;
    if (entry.reconstruction) page.list(entry.notes.flatMap(({ grade, text }) => (grade === 'ruling' ? text : [])));
    if (entry.houseRules.length > 0)
      page.text(msg`It takes the house rules ${listOf(entry.houseRules.map(namedId), 'and')}.`);
  }
  return page.toString();
}
