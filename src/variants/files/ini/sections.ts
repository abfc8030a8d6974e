// Fairy-Stockfish's variants.ini. It is read line by line here, because ini libraries keep no line numbers.
import { quote } from '../../../definition/errors.js';
import { Fault, type Section } from '../draft.js';
import { draftGame } from './game.js';
import { BUILT_IN_PARENTS } from './parents.js';
import { type Setting, Settings } from './settings.js';

interface Block {
  readonly id: string;
  readonly parent: string | undefined;
  readonly line: number;
  readonly keys: Map<string, Setting>;
  /** The first line in it that makes no sense. */
  fault?: Fault;
}

const MOST_ANCESTORS = 32;
const folded = (name: string): string => name.trim().normalize('NFKC').toLowerCase();

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const [index, whole] of text.split('\n').entries()) {
    const line = index + 1;
    const content = whole.split(/(?:^|\s)[#;]/)[0].trim();
    const block = blocks.at(-1);
    const equals = content.search(/[=＝]/);
    if (content.startsWith('[')) {
      const [id, parent, ...more] = content.slice(1).replace(/\]$/, '').split(/[:：]/).map(folded);
      const isWhole = content.endsWith(']') && more.length === 0;
      const fault = isWhole ? undefined : new Fault(line, `${quote(content)} must be [id] or [id:parent]`);
      blocks.push({ id, parent: parent || undefined, line, keys: new Map(), fault });
    } else if (content === '') {
      // A blank line, or a comment.
    } else if (!block) {
      // Fairy-Stockfish skips any prose before the first section, but a setting there has lost its heading.
      if (/^\w+\s*=/.test(content)) throw new Fault(line, `${quote(content)} stands before the first [section]`);
    } else if (equals < 1) {
      block.fault ??= new Fault(line, `${quote(content)} must be key = value`);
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

let builtIn: Block[] | undefined;

/** A block's settings on top of those of its ancestors, which are earlier blocks or else built in. */
function settingsOf(block: Block, blocks: readonly Block[]): Settings {
  builtIn ??= blocksOf(BUILT_IN_PARENTS);
  const all = [...builtIn, ...blocks];
  const chain = [block];
  for (let child = block; child.parent !== undefined; child = chain[0]) {
    const parent = all.slice(0, all.indexOf(child)).findLast(({ id }) => id === child.parent);
    if (!parent) {
      throw new Fault(
        child.line,
        `its parent ${quote(child.parent)} is neither an earlier section nor a Fairy-Stockfish game that can be expressed`,
      );
    }
    if (chain.unshift(parent) > MOST_ANCESTORS)
      throw new Fault(block.line, `a game may have at most ${MOST_ANCESTORS} ancestors`);
  }
  const settings = new Settings(block.line);
  for (const { id, keys, fault } of chain) {
    if (fault) throw fault;
    const isBuiltIn = builtIn.some((each) => each.keys === keys);
    settings.apply([...keys.values()].map((each) => (isBuiltIn ? { ...each, line: block.line, parent: id } : each)));
  }
  return settings;
}

export function iniSections(text: string): Section[] {
  const blocks = blocksOf(text);
  return blocks.map((block) => ({
    id: block.id,
    line: block.line,
    draft: () => draftGame(block.id, block.parent, settingsOf(block, blocks)),
  }));
}
