// Fairy-Stockfish's variants.ini. It is read line by line here, because ini libraries keep no line numbers.

import { quote } from '../../../definition/errors.js';
import { msg } from '../../../definition/phrase.js';
import { FURTHER_GAMES, furtherId } from '../../further/list.js';
import { LineError, type Section } from '../common.js';
import { parseGame } from './ini-game.js';
import { OWN_PARENTS } from './parents.js';
import { type Setting, Settings } from './settings.js';

interface IniSection {
  readonly id: string;
  readonly parent: string | undefined;
  readonly line: number;
  readonly keys: Map<string, Setting>;
  /** The section's first syntax error. */
  problem?: LineError;
}

const MAX_ANCESTORS = 32;
const normalizeId = (name: string): string => name.trim().normalize('NFKC').toLowerCase();

function blocksOf(text: string): IniSection[] {
  const blocks: IniSection[] = [];
  for (const [index, whole] of text.split('\n').entries()) {
    const line = index + 1;
    const content = whole.split(/(?:^|\s)[#;]/)[0].trim();
    const block = blocks.at(-1);
    const equals = content.search(/[=＝]/);
    if (content.startsWith('[')) {
      const [id, parent, ...more] = content.slice(1).replace(/\]$/, '').split(/[:：]/).map(normalizeId);
      const isWhole = content.endsWith(']') && more.length === 0;
      const problem = isWhole ? undefined : new LineError(line, msg`${quote(content)} must be [id] or [id:parent]`);
      blocks.push({ id, parent: parent || undefined, line, keys: new Map(), problem });
    } else if (content === '') {
      // A blank line, or a comment.
    } else if (!block) {
      // Fairy-Stockfish skips any prose before the first section, but a setting there has lost its heading.
      if (/^\w+\s*=/.test(content)) throw new LineError(line, msg`${quote(content)} stands before the first [section]`);
    } else if (equals < 1) {
      block.problem ??= new LineError(line, msg`${quote(content)} must be key = value`);
    } else {
      const key = content.slice(0, equals).trim();
      block.keys.set(key, {
        key,
        text: content
          .slice(equals + 1)
          .normalize('NFKC')
          .trim()
          .replace(/^"(.*)"$/, '$1'),
        line,
      });
    }
  }
  return blocks;
}

/** The settings of a built-in game, if there is one of that id. Faults in them are reported at `line`. */
function inheritedSettings(id: string, line: number): Settings | undefined {
  const rules = Object.hasOwn(OWN_PARENTS, id) ? OWN_PARENTS[id] : FURTHER_GAMES.get(furtherId(id) ?? '');
  if (!rules) return undefined;
  const settings = rules.parent ? (inheritedSettings(rules.parent, line) as Settings) : new Settings(line);
  const [{ keys }] = blocksOf(`[${id}]\n${rules.keys.replaceAll(' | ', '\n')}`);
  settings.apply([...keys.values()].map((each) => ({ ...each, line, parent: id })));
  return settings;
}

export const builtInSettings = (id: string): Settings => inheritedSettings(id, 0) as Settings;

/** A section's settings on top of those of its ancestors, which are earlier sections or built in. */
function settingsOf(block: IniSection, blocks: readonly IniSection[]): Settings {
  const parentOf = (child: IniSection): IniSection | undefined =>
    blocks.slice(0, blocks.indexOf(child)).findLast(({ id }) => id === child.parent);
  const chain = [block];
  for (let parent = parentOf(block); parent; parent = parentOf(parent)) {
    if (chain.unshift(parent) > MAX_ANCESTORS)
      throw new LineError(block.line, msg`a game may have at most ${MAX_ANCESTORS} ancestors`);
  }
  const [{ parent, line }] = chain;
  const settings = parent === undefined ? new Settings(block.line) : inheritedSettings(parent, block.line);
  if (!settings) {
    throw new LineError(
      line,
      msg`its parent ${quote(parent ?? '')} is neither an earlier section nor a Fairy-Stockfish game that can be expressed`,
    );
  }
  for (const { keys, problem } of chain) {
    if (problem) throw problem;
    settings.apply([...keys.values()]);
  }
  return settings;
}

export function iniSections(text: string): Section[] {
  const blocks = blocksOf(text);
  return blocks.map((block) => ({
    id: block.id,
    line: block.line,
    parse: () => parseGame(block.id, block.parent, settingsOf(block, blocks)),
  }));
}
