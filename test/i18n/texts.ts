// Finds every English text that needs an entry in a phrasebook, with the place where it stands.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { COMMAND_NAMES, programFor } from '../../src/cli/program.js';
import { keyOf, Phrase, render } from '../../src/definition/phrase.js';
import { HOUSE_RULES } from '../../src/variants/catalogue.js';
import { BUILT_IN, furtherGames } from '../../src/variants/registry.js';

const SOURCE = join(import.meta.dirname, '..', '..', 'src');

export const SOURCES = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts') && !/binary\.ts$|assembly|phrasebooks/.test(name))
  .sort()
  .map((name) => ({ name: name.replaceAll(sep, '/'), text: readFileSync(join(SOURCE, name), 'utf8') }));

/** The fixed parts of the template whose text begins at `start`. */
function partsAt(source: string, start: number): string[] {
  const parts = [''];
  for (let i = start, depth = 0; depth > 0 || source[i] !== '`'; i++) {
    if (depth > 0) depth += { '{': 1, '}': -1 }[source[i]] ?? 0;
    else if (source.startsWith('${', i)) [depth, i, parts[parts.length]] = [1, i + 1, ''];
    else parts[parts.length - 1] += source[i] === '\\' ? source[++i] : source[i];
  }
  return parts;
}

export const templatesIn = (source: string): string[] =>
  Array.from(source.matchAll(/\bmsg`/g), ({ index }) => keyOf(partsAt(source, index + 4)));

/** The summaries, notes and labels anywhere in a definition or a house rule. */
function textsIn(value, found: Set<string>, key = '', seen = new Set()): Set<string> {
  const recorder = { language: 'en', name: (_, name) => name, lookUp: (text) => found.add(text) && text };
  const isText = typeof value === 'string' && /^(summary|text|label|rulings|defines)$/.test(key);
  if (isText || value instanceof Phrase) render(value, recorder);
  else if (typeof value === 'object' && value !== null && !seen.has(value)) {
    seen.add(value);
    // A mechanic's summary is its text in English.
    const entries = Object.entries(value).filter(([name]) => name !== 'summary' || !value.text);
    for (const [name, each] of entries) textsIn(each, found, Array.isArray(value) ? key : name, seen);
  }
  return found;
}

async function helpTexts(): Promise<string[]> {
  const program = await programFor(COMMAND_NAMES, 'en');
  const commands = [program];
  for (const command of commands) commands.push(...command.commands);
  return commands.flatMap((command) => {
    const help = command.createHelp();
    const added = [];
    command.emit('afterHelp', { command, write: (text) => added.push(...(text.match(/\S.*/g) ?? [])) });
    const items = [...help.visibleOptions(command), ...command.registeredArguments];
    return [
      ...help.visibleCommands(command).map((each) => each.description()),
      command.description(),
      ...items.map(({ description }) => description),
      // An example has no words to translate, unless a remark follows it.
      ...added.filter((line) => !/^bianqi (?!.* {2})/.test(line)),
    ];
  });
}

export async function textsToTranslate(): Promise<Map<string, string>> {
  const games = [...BUILT_IN, ...furtherGames()];
  const withRules = BUILT_IN.flatMap((game) =>
    HOUSE_RULES.filter(({ id }) => game.houseRules.includes(id)).map((rule) => rule.apply(game)),
  );
  const places = [
    ...SOURCES.map(({ name, text }) => [name, templatesIn(text)]),
    ['summary', games.map(({ summary }) => summary)],
    ['note', games.flatMap(({ notes }) => notes.map(({ text }) => text))],
    ['house rule', textsIn(HOUSE_RULES, new Set())],
    ['label', textsIn([games, withRules], new Set())],
    ['help', await helpTexts()],
  ];
  const texts = new Map<string, string>();
  for (const [place, found] of places) {
    // A text with neither a word nor a comma, such as "{0}: {1}", is translated with the separators or not at all.
    for (const text of found) if (/[a-z]{2}|^a |\}.*[,(:s]/i.test(text) && !texts.has(text)) texts.set(text, place);
  }
  return texts;
}
