// DhtmlXQ, the form in which xiangqi sites and forums show games: fields between tags, perhaps inside a web page.

import { quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { toHalfWidth } from '../notation/readings.js';
import { declareXiangqi, inPieceOrder, moveOfDigits, PIECE_COUNT, pointOfDigits, setStart } from './piece-order.js';
import { addComment, type LineReader, overLimit, RawGame, type RawMove, RECORD_LIMITS } from './raw-game.js';
import { STRING, unescapeHtml, unescapeScript } from './web-page.js';

const USUAL_POINTS = '0919293949596979891777062646668600102030405060708012720323436383';
/** The other fields keep their own names as tags. */
const TAGS = new Map([
  ['place', 'Site'],
  ['redteam', 'RedTeam'],
  ['blackteam', 'BlackTeam'],
  ['redrating', 'RedRating'],
  ['blackrating', 'BlackRating'],
  ['redtime', 'RedTime'],
  ['blacktime', 'BlackTime'],
  ['open', 'Opening'],
  ['remark', 'Annotator'],
  ['table', 'Board'],
  ['class', 'Category'],
  ['timerule', 'TimeRule'],
  ['endtype', 'Termination'],
  ['judge', 'Referee'],
  ['record', 'Recorder'],
  ['type', 'RecordType'],
  ['gametype', 'GameType'],
]);
/** The fields that hold the start, the moves and the comments. */
const PLAY_FIELD = /^(movelist|move_\d+_\d+_\d+|comment(\d+_)?\d+|binit|fen)$/;
/** The fields that only configure the viewer, or that follow from the moves. */
const VIEWER_FIELD = /^(ver|init|firstnum|length|generator|viewurl|hidden|format|game|variant)$/;
/** The start or the end of a game or a field. In a script, a line of play is marked by its three numbers alone. */
const MARKUP = /\[(\/?)(?:DhtmlXQ(?:iFrame|HTML)?|DhtmlXQ_([\w０-９]{1,60})|(\d{1,6}_\d{1,6}_\d{1,6}))\]/gi;
const SCRIPT_VARIABLE = new RegExp(String.raw`\bDhtmlXQ_(\w{1,60})\s*=\s*(?:${STRING.source})`, 'gi');

export const hasDhtmlxq = (text: string): boolean => /\[DhtmlXQ_|\bDhtmlXQ_movelist\s*=/i.test(text);

interface UbbField {
  value: string;
  readonly line: number;
}

/** A line of play, and the ply of the game at which it starts. */
interface PlayLine {
  readonly moves: RawMove[];
  readonly firstPly: number;
  /** The move that its first move replaces. */
  readonly replaces?: RawMove;
}

/** Fields that stand together: between `[DhtmlXQ]` and its end, or in a run outside those. */
class FieldGroup {
  readonly raw: RawGame;
  /** Only those that are not empty. */
  readonly fields = new Map<string, UbbField>();
  isEmpty = true;
  size = 0;

  constructor(
    line: number,
    readonly isWrapped: boolean,
  ) {
    this.raw = new RawGame(line);
  }

  /** Whether this group holds the moves of the game that the other describes. Sites keep the moves in a script. */
  completes(other: FieldGroup): boolean {
    const agrees = ([name, { value }]: [string, UbbField]): boolean =>
      PLAY_FIELD.test(name) && (other.fields.get(name)?.value ?? value) === value;
    return !this.isWrapped && other.isWrapped && !this.raw.error && [...this.fields].every(agrees);
  }
}

export class DhtmlxqGames implements LineReader {
  readonly finished: RawGame[] = [];
  private group: FieldGroup | undefined;
  /** The previous group, which is held in case this one belongs to the same game. */
  private previous: FieldGroup | undefined;
  private open: (UbbField & { readonly name: string }) | undefined;
  private line = 0;

  /** In a web page, values hold character references and `<br>`. */
  constructor(private readonly isHtml: boolean) {}

  read(written: string, line: number): void {
    this.line = line;
    const text = this.open ? written : withoutScriptSyntax(written);
    let start = 0;
    for (const { 0: markup, 1: slash, 2: field, 3: branch, index } of text.matchAll(MARKUP)) {
      if (branch && this.open?.name.startsWith('comment')) continue;
      this.append(text.slice(start, index));
      start = index + markup.length;
      // Some programs close a field under another name, so any markup ends a value.
      this.closeField();
      const name = branch ? `move_${branch}` : field && toHalfWidth(field).toLowerCase();
      if (!name) {
        this.closeGroup(slash !== '');
        if (slash === '') this.group = new FieldGroup(line, true);
      } else if (slash === '') {
        this.group ??= new FieldGroup(line, false);
        this.group.size += markup.length;
        this.open = { name: name === 'move_0_1_0' ? 'movelist' : name, value: '', line };
      }
    }
    this.append(`${text.slice(start)}\n`);
  }

  end(): void {
    if (this.open) this.group?.raw.fail(this.open.line, msg`the file ends within a DhtmlXQ field`);
    this.closeField();
    this.closeGroup(false);
    this.finishPrevious();
  }

  private append(text: string): void {
    const { open, group, line } = this;
    if (!open || !group) return;
    group.size += text.length;
    if (group.size > RECORD_LIMITS.size) group.raw.fail(line, overLimit(msg`characters`, RECORD_LIMITS.size));
    else open.value += text;
  }

  private closeField(): void {
    const { open } = this;
    this.open = undefined;
    if (!open || !this.group) return;
    const { name, line } = open;
    const value = (this.isHtml ? unescapeHtml(open.value.replace(/<br\s*\/?>\n?/gi, '\n')) : open.value).trim();
    const earlier = value === '' ? undefined : this.group.fields.get(name);
    if (earlier && !this.group.isWrapped) {
      // Without a wrapper, a game ends when one of its fields is repeated.
      this.closeGroup(true);
      this.group = new FieldGroup(line, false);
    } else if (earlier && earlier.value !== value) {
      this.group.raw.warn(earlier.line, msg`skipped ${quote(name)}, which is given again on line ${line}`);
    }
    this.group.isEmpty = false;
    if (value !== '' && !this.group.raw.error) this.group.fields.set(name, { value, line });
  }

  private closeGroup(hasEndTag: boolean): void {
    const { group, previous } = this;
    this.group = undefined;
    if (!group || group.isEmpty || (!group.isWrapped && group.fields.size === 0 && !group.raw.error)) return;
    if (group.isWrapped && !hasEndTag) group.raw.warn(this.line, msg`the game has no [/DhtmlXQ]: it may be cut short`);
    const [play, details] = group.isWrapped ? [previous, group] : [group, previous];
    if (details && play?.completes(details)) {
      for (const [name, field] of play.fields) details.fields.set(name, field);
      this.previous = details;
      this.finishPrevious();
    } else {
      this.finishPrevious();
      this.previous = group;
    }
  }

  private finishPrevious(): void {
    if (!this.previous) return;
    const { raw, fields } = this.previous;
    if (!raw.error) readFields(raw, fields);
    this.finished.push(raw);
    this.previous = undefined;
  }
}

/** Rewrites a script's `DhtmlXQ_movelist = '77' + '47'` as the field that it stands for. */
function withoutScriptSyntax(text: string): string {
  if (!/DhtmlXQ_\w{1,60}\s*=/i.test(text)) return text;
  return text.replace(/(['"])\s*\+\s*\1/g, '').replace(SCRIPT_VARIABLE, (_, name, single, double) => {
    const value = unescapeScript(single ?? double);
    return value.search(MARKUP) >= 0 ? value : `[DhtmlXQ_${name}]${value}[/DhtmlXQ_${name}]`;
  });
}

function readFields(raw: RawGame, fields: ReadonlyMap<string, UbbField>): void {
  declareXiangqi(raw);
  const details = [...fields].filter(([name]) => !PLAY_FIELD.test(name) && !VIEWER_FIELD.test(name));
  if (details.length > RECORD_LIMITS.tags) raw.fail(raw.line, overLimit(msg`tags`, RECORD_LIMITS.tags));
  for (const [name, { value, line }] of details) {
    raw.setTag(TAGS.get(name) ?? name[0].toUpperCase() + name.slice(1), value, line);
  }
  const digits = [...fields].reduce((sum, [name, { value }]) => sum + (name.startsWith('move') ? value.length : 0), 0);
  if (digits > 4 * RECORD_LIMITS.items) raw.fail(raw.line, overLimit(msg`moves`, RECORD_LIMITS.items));
  if (raw.error) return;
  const main = fields.get('movelist');
  raw.moves = main ? movesOf(main) : [];
  const lines = readLines(raw, fields);
  for (const [name, { value, line }] of fields) {
    const [, id = '0', ply] = /^comment(?:(\d+)_)?(\d+)$/.exec(name) ?? [];
    if (ply === undefined) continue;
    raw.checkText(value, line);
    const { moves = [], firstPly = 0 } = lines.get(Number(id)) ?? {};
    const comments = Number(ply) === 0 ? raw.comments : moves[Number(ply) - firstPly]?.comments;
    if (comments) addComment(comments, value.replaceAll('||', '\n'));
    else raw.warn(line, msg`skipped ${quote(name)}, which belongs to no move`);
  }
  readStart(raw, fields);
}

/** Attaches each variation to its parent, which may come later in the file. Returns the lines by number. */
function readLines(raw: RawGame, fields: ReadonlyMap<string, UbbField>): Map<number, PlayLine> {
  const branches = new Map<number, { name: string; ply: number; id: number; field: UbbField }[]>();
  for (const [name, field] of fields) {
    const [, parent, ply, id] = /^move_(\d+)_(\d+)_(\d+)$/.exec(name)?.map(Number) ?? [];
    if (id === undefined) continue;
    if (!branches.has(parent)) branches.set(parent, []);
    branches.get(parent)?.push({ name, ply, id, field });
  }
  const skip = ({ name, field }: { name: string; field: UbbField }): void =>
    raw.warn(field.line, msg`skipped ${quote(name)}, which branches from no move`);
  const lines = new Map<number, PlayLine>([[0, { moves: raw.moves, firstPly: 1 }]]);
  for (const [parentId, parent] of lines) {
    for (const branch of branches.get(parentId) ?? []) {
      const index = branch.ply - parent.firstPly;
      const replaces = (index === 0 ? parent.replaces : undefined) ?? parent.moves[index];
      const moves = movesOf(branch.field);
      if (lines.has(branch.id) || (!replaces && index !== parent.moves.length)) {
        skip(branch);
        continue;
      }
      if (replaces) replaces.variations.push(moves);
      else for (const move of moves) parent.moves.push(move);
      lines.set(branch.id, replaces ? { moves, firstPly: branch.ply, replaces } : parent);
    }
    branches.delete(parentId);
  }
  for (const branch of [...branches.values()].flat()) skip(branch);
  return lines;
}

function readStart(raw: RawGame, fields: ReadonlyMap<string, UbbField>): void {
  const fen = fields.get('fen');
  const given = fields.get('binit');
  const digits = (given && digitsOf(given)) || USUAL_POINTS;
  const line = given?.line ?? raw.line;
  if (fen) raw.setTag('FEN', fen.value, fen.line);
  else if (digits.length === 2 * PIECE_COUNT && /^\d+$/.test(digits)) {
    setStart(raw, inPieceOrder((digits.match(/../g) ?? []).map(pointOfDigits)), { line });
  } else raw.fail(line, msg`the start ${quote(digits)} is not ${2 * PIECE_COUNT} digits`);
}

const digitsOf = ({ value }: UbbField): string => toHalfWidth(value).replace(/\s/g, '');

const movesOf = (field: UbbField): RawMove[] =>
  (digitsOf(field).match(/.{1,4}/g) ?? []).map((digits) => moveOfDigits(digits, field.line));
