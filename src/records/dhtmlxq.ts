// DhtmlXQ, the form in which xiangqi sites and forums show games: fields between tags, perhaps inside a web page.
import type { Point } from '../definition/board.js';
import { quote } from '../definition/errors.js';
import { plainForm } from '../notation/readings.js';
import { addComment, Draft, type DraftMove, draftMove, overLimit, RECORD_LIMITS } from './draft.js';
import { declareXiangqi, PIECE_COUNT, pointAt, pointsMove, setStart } from './piece-order.js';
import type { LineReader } from './text-games.js';

const USUAL_POINTS = '0919293949596979891777062646668600102030405060708012720323436383';
const TAGS = new Map([
  ['title', 'Title'],
  ['event', 'Event'],
  ['place', 'Site'],
  ['date', 'Date'],
  ['round', 'Round'],
  ['red', 'Red'],
  ['black', 'Black'],
  ['redteam', 'RedTeam'],
  ['blackteam', 'BlackTeam'],
  ['result', 'Result'],
  ['open', 'Opening'],
  ['remark', 'Annotator'],
  ['author', 'Author'],
]);
const MARKUP = /\[(\/?)DhtmlXQ(?:_([\w０-９]{1,60}))?\]/gi;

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

export class DhtmlxqGames implements LineReader {
  readonly finished: Draft[] = [];
  private draft: Draft | undefined;
  private fields = new Map<string, Field>();
  private open: Field | undefined;
  private size = 0;

  read(text: string, line: number): void {
    let start = 0;
    for (const { 0: markup, 1: slash, 2: name, index } of text.matchAll(MARKUP)) {
      this.append(text.slice(start, index), line);
      start = index + markup.length;
      this.size += markup.length;
      // Some programs close a field under another name, so any markup ends a value.
      this.open = undefined;
      if (name === undefined) this.end();
      if (slash !== '' || name === undefined) continue;
      this.draft ??= new Draft(line);
      this.open = { value: '', line };
      if (!this.draft.fault) this.fields.set(plainForm(name).toLowerCase(), this.open);
    }
    this.append(`${text.slice(start)}\n`, line);
  }

  end(): void {
    const { draft, fields, open } = this;
    if (open) draft?.refuse(open.line, 'the file ends within a DhtmlXQ field');
    if (draft && !draft.fault) readFields(draft, fields);
    if (draft) this.finished.push(draft);
    this.draft = undefined;
    this.fields = new Map();
    this.size = 0;
  }

  private append(text: string, line: number): void {
    if (!this.open) return;
    this.size += text.length;
    this.draft?.checkText(text, line);
    if (this.size > RECORD_LIMITS.size) this.draft?.refuse(line, overLimit('characters', RECORD_LIMITS.size));
    else this.open.value += text;
  }
}

function readFields(draft: Draft, fields: ReadonlyMap<string, Field>): void {
  declareXiangqi(draft);
  for (const [name, tag] of TAGS) draft.setTag(tag, fields.get(name)?.value.trim() ?? '', draft.line);
  const digits = [...fields].reduce((sum, [name, { value }]) => sum + (name.startsWith('move') ? value.length : 0), 0);
  if (digits > 4 * RECORD_LIMITS.items) draft.refuse(draft.line, overLimit('moves', RECORD_LIMITS.items));
  if (draft.fault) return;
  const main = fields.get('movelist');
  draft.moves = main ? movesOf(main) : [];
  const lines = readLines(draft, fields);
  for (const [name, { value, line }] of fields) {
    const [, id = '0', ply] = /^comment(?:(\d+)_)?(\d+)$/.exec(name) ?? [];
    if (ply === undefined || value.trim() === '') continue;
    const { moves = [], firstPly = 0 } = lines.get(Number(id)) ?? {};
    const comments = Number(ply) === 0 ? draft.comments : moves[Number(ply) - firstPly]?.comments;
    if (comments) addComment(comments, value.replaceAll('||', '\n'));
    else draft.warnings.push({ line, cause: `skipped ${quote(name)}, which belongs to no move` });
  }
  readStart(draft, fields);
}

/** Hangs each variation on its parent, which may come later in the file. Returns the lines by number. */
function readLines(draft: Draft, fields: ReadonlyMap<string, Field>): Map<number, Line> {
  const branches = new Map<number, { name: string; ply: number; id: number; field: Field }[]>();
  for (const [name, field] of fields) {
    const [, parent, ply, id] = /^move_(\d+)_(\d+)_(\d+)$/.exec(name)?.map(Number) ?? [];
    if (id === undefined || field.value.trim() === '') continue;
    if (!branches.has(parent)) branches.set(parent, []);
    branches.get(parent)?.push({ name, ply, id, field });
  }
  const skip = ({ name, field }: { name: string; field: Field }): unknown =>
    draft.warnings.push({ line: field.line, cause: `skipped ${quote(name)}, which branches from no move` });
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
  if (fen?.value.trim()) draft.setTag('FEN', fen.value, fen.line);
  else if (digits.length === 2 * PIECE_COUNT && /^\d+$/.test(digits)) {
    setStart(draft, (digits.match(/../g) ?? []).map(pointOf), false, line);
  } else draft.refuse(line, `the start ${quote(digits)} is not ${2 * PIECE_COUNT} digits`);
}

const digitsOf = ({ value }: Field): string => plainForm(value).replace(/\s/g, '');

/** The file, then the row from Black's side. */
const pointOf = (digits: string): Point | undefined =>
  /^\d\d$/.test(digits) ? pointAt(Number(digits[0]), 9 - Number(digits[1])) : undefined;

function movesOf(field: Field): DraftMove[] {
  return (digitsOf(field).match(/.{1,4}/g) ?? []).map((digits) => {
    const [from, to] = [pointOf(digits.slice(0, 2)), pointOf(digits.slice(2))];
    return draftMove(from && to ? pointsMove(from, to) : `(${digits})`, field.line);
  });
}
