import type { Definition } from '../../core/mechanic.js';
import type { Variant } from '../../core/variant.js';
import { firstError } from '../../definition/check.js';
import { withChanges } from '../../definition/edit.js';
import { InputError, quote, textOf } from '../../definition/errors.js';
import { msg, type Text } from '../../definition/phrase.js';
import { compileVariant } from '../../mechanics/list.js';
import { parseFen } from '../../notation/fen.js';
import { HOUSE_RULES } from '../catalogue.js';
import { compilers, type VariantFile, withUserGames } from '../registry.js';
import { FILE_LIMITS, LineError, type ParsedVariant, type Section } from './common.js';
import { iniSections } from './ini/sections.js';
import { mistakesIn } from './lint.js';
import { yamlSections } from './yaml/sections.js';

/** The games and messages from one file. Every message starts with the file's name and a line number. */
export interface FileReport {
  readonly games: Definition[];
  readonly notices: string[];
  /** One line for each game that was left out, with the cause. */
  readonly refusals: string[];
  /** With `thorough`: the likely mistakes in games that do load. */
  readonly mistakes: string[];
}

const MAX_SHOWN_NAME = 200;

/** `name:line` for messages, with control characters replaced. */
export function place(name: string, line?: number): string {
  const shown = name.slice(-MAX_SHOWN_NAME).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD');
  return line === undefined ? shown : `${shown}:${line}`;
}

/** Normalises line ends and unusual spaces, and keeps every line's number. */
function normalizeText(text: string): string {
  return (
    text
      .replace(/[\uFEFF\u200B]/g, '')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a file with this one
      .replace(/\x1A$/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/[\u00A0\u2009\u202F]/g, ' ')
      .replace(/\u3000/g, '  ')
      .replace(/^```\w*$/gm, '')
      .split('\n')
      .map((line) => line.trimEnd())
      .join('\n')
  );
}

function sectionsOf({ name, text }: VariantFile): Section[] {
  if (text.length > FILE_LIMITS.size)
    throw new LineError(1, msg`a variant file may have at most ${FILE_LIMITS.size / 1024} KB`);
  const tidy = normalizeText(text);
  const control = /[^\P{Cc}\n\t]/u.exec(tidy);
  if (control)
    throw new LineError(
      tidy.slice(0, control.index).split('\n').length,
      msg`there is a control character: this is not a text file`,
    );
  const first = tidy.split('\n').find((line) => /^\s*[^\s#;]/.test(line)) ?? '';
  const isIni = /^\s*\[[^[\]{},]*\]/.test(first) || (/\.ini$/i.test(name) && !/^\s*format\s*:/.test(first));
  const sections = isIni ? iniSections(tidy) : yamlSections(tidy);
  if (sections.length === 0) throw new LineError(1, msg`the file describes no game`);
  if (sections.length > FILE_LIMITS.games) {
    throw new LineError(sections[FILE_LIMITS.games].line, msg`a file may have at most ${FILE_LIMITS.games} games`);
  }
  return sections;
}

function checkId({ id, line }: Section, earlier: Map<string, number>): void {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u.test(id) || id.length > FILE_LIMITS.name) {
    throw new LineError(line, msg`an id has up to ${FILE_LIMITS.name} letters, digits and hyphens, and no spaces`);
  }
  if (HOUSE_RULES.some((rule) => rule.id === id)) throw new LineError(line, msg`that is the id of a house rule`);
  if (earlier.has(id)) throw new LineError(line, msg`line ${earlier.get(id)} has a game of that id already`);
  earlier.set(id, line);
}

/** The line that defines the first thing that a message names. */
function lineFor(message: string, { lines }: ParsedVariant): number | undefined {
  const at = (subject: string): number =>
    message.search(new RegExp(`${subject.replace(/[^\p{L}\p{N} ]/gu, '.')}(?![\\p{L}-])`, 'u'));
  const [subject] = [...lines.keys()]
    .filter((each) => at(each) >= 0)
    .sort((a, b) => at(a) - at(b) || b.length - a.length);
  return lines.get(subject);
}

/**
 * Compiles a game and reads its start. Without its moves that is quick, and finds nearly the same faults, so the
 * tables of moves wait until the game is played.
 */
function compile(parsed: ParsedVariant, inFull: boolean): Variant {
  const { definition } = parsed;
  try {
    const problem = firstError(definition);
    if (problem) throw new InputError(problem);
    const still = Object.fromEntries(Object.keys(definition.pieces).map((name) => [name, { moves: [] }]));
    const variant = compileVariant(inFull ? definition : withChanges(definition, { pieces: still }));
    parseFen(variant, definition.start);
    return variant;
  } catch (error) {
    const line = error instanceof InputError ? lineFor(error.message, parsed) : undefined;
    throw line === undefined ? error : new LineError(line, textOf(error as InputError));
  }
}

interface ReadOptions {
  /** Also look for mistakes. */
  readonly thorough?: boolean;
  /** Puts each line of the report in the reader's language. */
  readonly wording?: (text: Text) => string;
}

/** Reads a file's games, whose parents may be among `known`. Throws an `InputError` if it is unusable as a whole. */
export function readGames(
  file: VariantFile,
  known: readonly Definition[],
  { thorough = false, wording = String }: ReadOptions = {},
): FileReport {
  const report: FileReport = { games: [], notices: [], refusals: [], mistakes: [] };
  let sections: Section[];
  try {
    sections = sectionsOf(file);
  } catch (error) {
    throw error instanceof LineError ? new InputError(msg`${place(file.name, error.line)}: ${textOf(error)}`) : error;
  }
  const seen = new Map<string, number>();
  for (const section of sections) {
    const about = (message: Text, line = section.line): Text =>
      msg`${place(file.name, line)}: game ${quote(section.id)}: ${message}`;
    const messageFor = (error: unknown): Text => {
      if (!(error instanceof InputError)) throw error;
      return about(textOf(error), error instanceof LineError ? error.line : undefined);
    };
    try {
      checkId(section, seen);
      const parents = withUserGames(known, [{ file, games: report.games }]);
      const parsed = section.parse(parents);
      const variant = compile(parsed, thorough);
      compilers.set(parsed.definition, (definition) => {
        try {
          return compile({ ...parsed, definition }, true);
        } catch (error) {
          throw new InputError(messageFor(error));
        }
      });
      if (thorough)
        report.mistakes.push(...mistakesIn(variant).map((each) => wording(about(each, lineFor(String(each), parsed)))));
      const replaces = known.some(({ id }) => id === section.id) ? [msg`it replaces the game of the same id`] : [];
      report.notices.push(...[...replaces, ...(parsed.notices ?? [])].map((each) => wording(about(each))));
      report.games.push(parsed.definition);
    } catch (error) {
      report.refusals.push(wording(messageFor(error)));
    }
  }
  return report;
}
