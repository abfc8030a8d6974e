// DhtmlXQ, the form in which xiangqi sites and forums show games: fields between tags, perhaps inside a web page.
import { quote } from '../definition/errors.js';
import { plainForm } from '../notation/readings.js';
import { addComment, Draft, type DraftMove, type LineReader, overLimit, RECORD_LIMITS } from './draft.js';
import { declareXiangqi, inPieceOrder, moveOfDigits, PIECE_COUNT, pointOfDigits, setStart } from './piece-order.js';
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
/** The fields that hold the play, as against the details of the game. */
const PLAY_FIELD = /^(movelist|move_\d+_\d+_\d+|comment(\d+_)?\d+|binit|fen)$/;
/** The fields that only steer the viewer, or follow from the moves. */
const VIEWER_FIELD = /^(ver|init|firstnum|length|generator|viewurl|hidden|format|game|variant)$/;
/** The start or the end of a game or a field. In a script, a line of play is marked by its three numbers alone. */
const MARKUP = /\[(\/?)(?:DhtmlXQ(?:iFrame|HTML)?|DhtmlXQ_([\w０-９]{1,60})|(\d{1,6}_\d{1,6}_\d{1,6}))\]/gi;
const SCRIPT_VARIABLE = new RegExp(String.raw`\bDhtmlXQ_(\w{1,60})\s*=\s*(?:${STRING.source})`, 'gi');

export const hasDhtmlxq = (text: string): boolean => /\[DhtmlXQ_|\bDhtmlXQ_movelist\s*=/i.test(text);

interface Field {
  value: string;
  readonly line: number;
}

/** A line of play, and the ply of the game at which it starts. */
interface Line {
  readonly moves: DraftMove[];
  readonly firstPly: number;
  /** The move that its first move replaces. */
  readonly replaces?: DraftMove;
}

/** Fields that stand together: between `[DhtmlXQ]` and its end, or in a run outside those. */
class Block {
  readonly draft: Draft;
  /** Only those that are not empty. */
  readonly fields = new Map<string, Field>();
  isEmpty = true;
  size = 0;

  constructor(
    line: number,
    readonly isWrapped: boolean,
  ) {
    this.draft = new Draft(line);
  }

  /** Whether this is the play of the game whose details are in the other block. Sites keep the moves in a script. */
  completes(other: Block): boolean {
    const agrees = ([name, { value }]: [string, Field]): boolean =>
      PLAY_FIELD.test(name) && (other.fields.get(name)?.value ?? value) === value;
    return !this.isWrapped && other.isWrapped && !this.draft.fault && [...this.fields].every(agrees);
  }
}

export class DhtmlxqGames implements LineReader {
  readonly finished: Draft[] = [];
  private block: Block | undefined;
  /** The block before, which waits in case this one belongs to the same game. */
  private previous: Block | undefined;
  private open: (Field & { readonly name: string }) | undefined;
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
      const name = branch ? `move_${branch}` : field && plainForm(field).toLowerCase();
      if (!name) {
        this.closeBlock(slash !== '');
        if (slash === '') this.block = new Block(line, true);
      } else if (slash === '') {
        this.block ??= new Block(line, false);
        this.block.size += markup.length;
        this.open = { name: name === 'move_0_1_0' ? 'movelist' : name, value: '', line };
      }
    }
    this.append(`${text.slice(start)}\n`);
  }

  end(): void {
    if (this.open) this.block?.draft.refuse(this.open.line, 'the file ends within a DhtmlXQ field');
    this.closeField();
    this.closeBlock(false);
    this.finishPrevious();
  }

  private append(text: string): void {
    const { open, block, line } = this;
    if (!open || !block) return;
    block.size += text.length;
    if (block.size > RECORD_LIMITS.size) block.draft.refuse(line, overLimit('characters', RECORD_LIMITS.size));
    else open.value += text;
  }

  private closeField(): void {
    const { open } = this;
    this.open = undefined;
    if (!open || !this.block) return;
    const { name, line } = open;
    const value = (this.isHtml ? unescapeHtml(open.value.replace(/<br\s*\/?>\n?/gi, '\n')) : open.value).trim();
    const earlier = value === '' ? undefined : this.block.fields.get(name);
    if (earlier && !this.block.isWrapped) {
      // Without a wrapper, a game is known to be over when one of its fields comes round again.
      this.closeBlock(true);
      this.block = new Block(line, false);
    } else if (earlier && earlier.value !== value) {
      this.block.draft.warn(earlier.line, `skipped ${quote(name)}, which is given again on line ${line}`);
    }
    this.block.isEmpty = false;
    if (value !== '' && !this.block.draft.fault) this.block.fields.set(name, { value, line });
  }

  private closeBlock(hasEndTag: boolean): void {
    const { block, previous } = this;
    this.block = undefined;
    if (!block || block.isEmpty || (!block.isWrapped && block.fields.size === 0 && !block.draft.fault)) return;
    if (block.isWrapped && !hasEndTag) block.draft.warn(this.line, 'the game has no [/DhtmlXQ]: it may be cut short');
    const [play, details] = block.isWrapped ? [previous, block] : [block, previous];
    if (details && play?.completes(details)) {
      for (const [name, field] of play.fields) details.fields.set(name, field);
      this.previous = details;
      this.finishPrevious();
    } else {
      this.finishPrevious();
      this.previous = block;
    }
  }

  private finishPrevious(): void {
    if (!this.previous) return;
    const { draft, fields } = this.previous;
    if (!draft.fault) readFields(draft, fields);
    this.finished.push(draft);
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

function readFields(draft: Draft, fields: ReadonlyMap<string, Field>): void {
  declareXiangqi(draft);
  const details = [...fields].filter(([name]) => !PLAY_FIELD.test(name) && !VIEWER_FIELD.test(name));
  if (details.length > RECORD_LIMITS.tags) draft.refuse(draft.line, overLimit('tags', RECORD_LIMITS.tags));
  for (const [name, { value, line }] of details) {
    draft.setTag(TAGS.get(name) ?? name[0].toUpperCase() + name.slice(1), value, line);
  }
  const digits = [...fields].reduce((sum, [name, { value }]) => sum + (name.startsWith('move') ? value.length : 0), 0);
  if (digits > 4 * RECORD_LIMITS.items) draft.refuse(draft.line, overLimit('moves', RECORD_LIMITS.items));
  if (draft.fault) return;
  const main = fields.get('movelist');
  draft.moves = main ? movesOf(main) : [];
  const lines = readLines(draft, fields);
  for (const [name, { value, line }] of fields) {
    const [, id = '0', ply] = /^comment(?:(\d+)_)?(\d+)$/.exec(name) ?? [];
    if (ply === undefined) continue;
    draft.checkText(value, line);
    const { moves = [], firstPly = 0 } = lines.get(Number(id)) ?? {};
    const comments = Number(ply) === 0 ? draft.comments : moves[Number(ply) - firstPly]?.comments;
    if (comments) addComment(comments, value.replaceAll('||', '\n'));
    else draft.warn(line, `skipped ${quote(name)}, which belongs to no move`);
  }
  readStart(draft, fields);
}

/** Hangs each variation on its parent, which may come later in the file. Returns the lines by number. */
function readLines(draft: Draft, fields: ReadonlyMap<string, Field>): Map<number, Line> {
  const branches = new Map<number, { name: string; ply: number; id: number; field: Field }[]>();
  for (const [name, field] of fields) {
    const [, parent, ply, id] = /^move_(\d+)_(\d+)_(\d+)$/.exec(name)?.map(Number) ?? [];
    if (id === undefined) continue;
    if (!branches.has(parent)) branches.set(parent, []);
    branches.get(parent)?.push({ name, ply, id, field });
  }
  const skip = ({ name, field }: { name: string; field: Field }): void =>
    draft.warn(field.line, `skipped ${quote(name)}, which branches from no move`);
  const lines = new Map<number, Line>([[0, { moves: draft.moves, firstPly: 1 }]]);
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

function readStart(draft: Draft, fields: ReadonlyMap<string, Field>): void {
  const fen = fields.get('fen');
  const given = fields.get('binit');
  const digits = (given && digitsOf(given)) || USUAL_POINTS;
  const line = given?.line ?? draft.line;
  if (fen) draft.setTag('FEN', fen.value, fen.line);
  else if (digits.length === 2 * PIECE_COUNT && /^\d+$/.test(digits)) {
    setStart(draft, inPieceOrder((digits.match(/../g) ?? []).map(pointOfDigits)), { line });
  } else draft.refuse(line, `the start ${quote(digits)} is not ${2 * PIECE_COUNT} digits`);
}

const digitsOf = ({ value }: Field): string => plainForm(value).replace(/\s/g, '');

const movesOf = (field: Field): DraftMove[] =>
  (digitsOf(field).match(/.{1,4}/g) ?? []).map((digits) => moveOfDigits(digits, field.line));
