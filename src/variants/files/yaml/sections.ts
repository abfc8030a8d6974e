// bianqi's own variant file: YAML, read as nothing but text, lists and blocks.

import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, Parser } from 'yaml';
import { quote } from '../../../definition/errors.js';
import { msg } from '../../../definition/phrase.js';
import { FILE_LIMITS, LineError, type Section } from '../common.js';
import { Entry, type Value } from './entry.js';
import { parseGame } from './yaml-game.js';

export const FORMAT = '1';

/** Fixes what people type and YAML would reject or misread: tabs, a Chinese colon, a FEN that starts with `*`. */
function fixTypos(text: string): string {
  return text
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '    '))
    .replace(/^( *(?:- +)?[^\s:：#'"{[][^\n:：#]{0,80})：/gm, '$1: ')
    .replace(/^( *start *:[ \t]+)(\*[^\n#']*\/[^\n#']*)/gm, "$1'$2' ");
}

/** Tokenises without recursion, so that deep nesting is rejected before it can overflow the stack. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > FILE_LIMITS.nesting + 2) {
      throw new LineError(
        lines.linePos(parser.offset).line,
        msg`blocks and lists may be nested at most ${FILE_LIMITS.nesting} deep`,
      );
    }
  }
  yield* parser.end();
}

function parseTree(text: string): Entry {
  const lines = new LineCounter();
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  const [document, second] = composer.compose(tokensOf(text, lines), true, text.length);
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const cause = problem.message.replace(/[\p{Cc}\p{Cf}]+/gu, ' ').slice(0, 160);
    throw new LineError(lineAt(problem.pos[0]), msg`this is not valid YAML: ${cause}`);
  }
  if (second)
    throw new LineError(lineAt(second.range[0]), msg`a variant file is one YAML document, and this starts a second`);

  // An alias shares its anchor's value, so nested aliases cannot exhaust memory.
  const anchors = new Map<string, Value>();
  const contentOf = (node: Node | null, key: string): Value => {
    if (isAlias(node)) {
      const shared = anchors.get(node.source);
      if (shared === undefined)
        throw new LineError(lineAt(node.range?.[0]), msg`a value that starts with * must be in quotes`);
      return shared;
    }
    let value: Value = isScalar(node) ? String(node.value ?? '') : '';
    if (isSeq<Node>(node))
      value = node.items.map((item) => new Entry(key, lineAt(item.range?.[0]), contentOf(item, key)));
    if (isMap<Node | null, Node | null>(node)) {
      const entries = new Map<string, Entry>();
      for (const pair of node.items) {
        const line = lineAt((pair.key ?? node).range?.[0]);
        if (!isScalar(pair.key)) throw new LineError(line, msg`a key must be plain text`);
        const name = String(pair.key.value ?? '').trim();
        if (entries.has(name))
          throw new LineError(line, msg`the key ${quote(name)} is on line ${entries.get(name)?.line} already`);
        entries.set(name, new Entry(name, line, contentOf(pair.value, name)));
      }
      value = entries;
    }
    if (node?.anchor) anchors.set(node.anchor, value);
    return value;
  };
  return new Entry('the file', lineAt(document.contents?.range[0]), contentOf(document.contents, 'the file'));
}

export function yamlSections(text: string): Section[] {
  const root = parseTree(fixTypos(text));
  const entries = root.isMap ? root.entries(Number.POSITIVE_INFINITY) : [];
  const format = entries.find(({ key }) => key === 'format');
  if (!format)
    throw new LineError(
      root.line,
      msg`a variant file starts with "format: ${FORMAT}", or is an ini file of [sections]`,
    );
  if (format.text() !== FORMAT) {
    format.fail(msg`the file has format ${quote(format.text())}, and this version of bianqi reads format ${FORMAT}`);
  }
  return entries
    .filter((entry) => entry !== format)
    .map((entry) => {
      const id = entry.key.normalize('NFKC').toLowerCase();
      return { id, line: entry.line, parse: (known) => parseGame(id, entry, known) };
    });
}
