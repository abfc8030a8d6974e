import type { Position } from '../core/position.js';
import { formatNotated, type Notation, type NotationOptions, usualNotation } from '../notation/notations.js';
import { type GameRecord, isDerivedTag, playerTag, type RecordedMove } from './record.js';
import { usualStart, withStart } from './start.js';

export interface PgnOptions extends NotationOptions {
  /** By default ICCS on xiangqi's board, SAN for chess, and otherwise coordinates. */
  readonly notation?: Notation;
}

const LINE_WIDTH = 79;

/** One game as PGN, ending in a line break. Put a blank line between games. */
export function makePgn(record: GameRecord, options: PgnOptions = {}): string {
  const usual = usualNotation(record.variant);
  // Every xiangqi program reads ICCS, whereas they differ over WXF.
  const notation = options.notation ?? (usual === 'wxf' ? 'iccs' : usual);
  const text = new MoveText(notation, options);
  for (const comment of record.comments) text.comment(comment);
  withStart(record.variant, record.startFen, (position) => text.line(position, record.moves));
  text.word(['1-0', '0-1', '1/2-1/2'].includes(record.result) ? record.result : '*');
  return `${formatTags(record, notation)}\n${text.written}\n`;
}

function formatTags({ variant, startFen, tags, result }: GameRecord, notation: Notation): string {
  const all = new Map<string, string>();
  const isChess = variant.id === 'chess';
  if (variant.id === 'xiangqi') all.set('Game', 'Chinese Chess');
  // Chess programs expect the seven tags of the PGN standard, in its order.
  const expectsRoster = playerTag(variant, 0) === 'White';
  const players = variant.definition.seats.map((_, seat) => playerTag(variant, seat));
  for (const name of ['Event', 'Site', 'Date', 'Round', ...players]) {
    if (Object.hasOwn(tags, name)) all.set(name, tags[name]);
    else if (expectsRoster) all.set(name, name === 'Date' ? '????.??.??' : '?');
  }
  all.set('Result', result);
  for (const [name, value] of Object.entries(tags)) if (!isDerivedTag(name)) all.set(name, value);
  all.set('Variant', isChess ? 'Standard' : variant.id);
  if (startFen !== usualStart(variant)) all.set('SetUp', '1').set('FEN', startFen);
  if (!isChess || notation !== 'san') all.set('Format', notation === 'chinese' ? 'Chinese' : notation.toUpperCase());
  let text = '';
  for (const [name, value] of all) {
    text += `[${tagName(name)} "${tagValue(value)}"]\n`;
  }
  return text;
}

function tagName(name: string): string {
  return /^[A-Za-z]\w*$/.test(name) ? name : name.replace(/\W/g, '_').replace(/^(?![a-z])/i, 'Tag');
}

function tagValue(value: string): string {
  if (!/[^ !#-[\]-~\u3000-\uFFFF]/.test(value)) return value;
  return sanitize(value)
    .replace(/[\n\t]/g, ' ')
    .replace(/["\\]/g, '\\$&');
}

/** Replaces terminal control characters and bidirectional overrides. Line breaks become `\n`. */
function sanitize(text: string): string {
  return text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

/** Move text, wrapped between words. */
class MoveText {
  written = '';
  private column = 0;
  /** The parentheses that wait for the next word. */
  private opening = '';

  constructor(
    private readonly notation: Notation,
    private readonly options: NotationOptions,
  ) {}

  /** Writes a line of play, and leaves the position at its end. */
  line(position: Position, moves: readonly RecordedMove[]): void {
    let numbered = 0;
    for (const move of moves) {
      if (move.commentsBefore) for (const comment of move.commentsBefore) this.comment(comment);
      const text = formatNotated(position, move, this.notation, this.options);
      const dots = position.seat === 0 ? '.' : '...';
      this.word(numbered === position.moveNumber ? text : `${position.moveNumber}${dots} ${text}`);
      numbered = move.comments.length + move.variations.length > 0 ? 0 : position.moveNumber;
      for (const nag of move.nags) this.word(`$${nag}`);
      for (const comment of move.comments) this.comment(comment);
      for (const variation of move.variations) this.variation(position, variation);
      position.make(move.move, move.outcome);
    }
  }

  /** PGN has no escape for a brace, so a comment that holds one, or a line like a tag, is written after semicolons. */
  comment(comment: string): void {
    const text = sanitize(comment);
    if (!/[{}]|\n[ \t]*\[\w+ +"/.test(text)) {
      this.word(`{${text}}`);
      return;
    }
    this.word(`; ${text.replaceAll('\n', '\n; ')}`);
    this.written += '\n';
    this.column = 0;
  }

  word(word: string): void {
    const text = this.opening + word;
    this.opening = '';
    if (this.column > 0) {
      const fits = this.column + text.length < LINE_WIDTH;
      this.written += fits ? ' ' : '\n';
      this.column = fits ? this.column + 1 : 0;
    }
    this.written += text;
    this.column += text.length;
  }

  private variation(position: Position, moves: readonly RecordedMove[]): void {
    if (moves.length === 0) return;
    this.opening = '(';
    this.line(position, moves);
    for (let i = 0; i < moves.length; i++) position.unmake();
    this.written += ')';
    this.column++;
  }
}
