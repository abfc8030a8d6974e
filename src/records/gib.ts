// Janggi's .gib files: PGN with Korean tags, a number for each ply, and moves between points of two digits.

import { quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { toHalfWidth } from '../notation/readings.js';
import { MoveTextParser } from './move-text.js';
import { type LineReader, overLimit, RawGame, RECORD_LIMITS } from './raw-game.js';

const TAG = /^[\s\p{Cc}\uFFFD]*\[\s*([^\s"“\]]{1,40})\s*["“](.*?)["”] {0,9}\]/u;
const TAG_NAMES = new Map([
  ['대회명', 'Event'],
  ['회전', 'Round'],
  ['대국일자', 'Date'],
  ['대국장소', 'Site'],
  ['초대국자', 'Cho'],
  ['한대국자', 'Han'],
  ['제한시간', 'TimeRule'],
  ['총수', 'PlyCount'],
  ['대국결과', 'Termination'],
]);
/** The tags that give a side's horses (마) and elephants (상), from left to right as Cho sees the board. */
const SETUP_TAG = /^([초한])(차림|포진)$/;
/** In the tag 판, which gives a whole board, Cho's pieces are in hangul and Han's in hanja. */
const PIECE_NAMES = '차마상사장포졸車馬象士將包兵';
const PIECE_LETTERS = 'RNBAKCPrnbakcp';
const RESULTS: readonly [RegExp, string][] = [
  [/무승부|빅|비김/, '1/2-1/2'],
  [/^[초楚].*승|^[한漢].*패/, '1-0'],
  [/^[한漢].*승|^[초楚].*패/, '0-1'],
];

export const isGib = (head: string): boolean =>
  /^\W*\[\s*(대회명|대국일자|대국결과|[초한](대국자|차림|포진)|총수|판)\s*["“]/m.test(head);

class GibGame {
  readonly raw: RawGame;
  readonly moveText: MoveTextParser;
  readonly keys = new Set<string>();
  size = 0;
  /** The letters between each side's chariots and advisors: Cho's, then Han's. */
  private readonly setups: (string | undefined)[] = [];

  constructor(line: number) {
    this.raw = new RawGame(line);
    // Korea's servers have no bikjang, and a game that has it is nearly always legal without it too.
    this.raw.impliedVariant = 'janggimodern';
    this.raw.setTag('Format', 'UCI', line);
    this.moveText = new MoveTextParser(this.raw, (word, at) => this.respell(word, at));
  }

  addTag(key: string, value: string, line: number): void {
    const { raw } = this;
    const side = SETUP_TAG.exec(key)?.[1];
    const name = TAG_NAMES.get(key) ?? (/^[a-z]\w*$/i.test(key) ? key : undefined);
    if (this.keys.add(key).size > RECORD_LIMITS.tags) raw.fail(line, overLimit(msg`tags`, RECORD_LIMITS.tags));
    if (value === '' || raw.error) return;
    if (side) this.setUp(side === '초' ? 0 : 1, value.replace(/\s/g, ''), line);
    else if (key === '판') raw.setTag('FEN', fenOf(toHalfWidth(value)), line);
    else if (name) raw.setTag(name, value, line);
    else raw.comments.push(`${key}: ${value}`);
    if (name === 'Termination') raw.setTag('Result', RESULTS.find(([words]) => words.test(value))?.[1] ?? '*', line);
  }

  finish(): RawGame {
    const { raw, setups } = this;
    this.moveText.finish();
    if (raw.tags.FEN !== undefined) return raw;
    const [cho = 'NBBN', han = 'NBBN'] = setups;
    if (!setups[0] || !setups[1]) raw.warn(raw.line, msg`a side's set-up is not given, and is taken to be 마상상마`);
    const backRank = (letters: string): string => `R${letters.slice(0, 2)}A1A${letters.slice(2)}R`;
    const middle = '4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4';
    raw.setTag('FEN', `${backRank(han).toLowerCase()}/${middle}/${backRank(cho)} w`, raw.line);
    return raw;
  }

  private setUp(seat: number, text: string, line: number): void {
    this.setups[seat] = text.replace(/[마馬]/g, 'N').replace(/[상象]/g, 'B');
    if (!/^(NB|BN){2}$/.test(this.setups[seat]))
      this.raw.fail(line, msg`${quote(text)} is not a set-up such as 마상상마`);
  }

  private respell(written: string, line: number): string | undefined {
    const word = written.replaceAll('\uFFFD', '');
    // Four digits alone are a move only here: in other texts they may be a year.
    if (/^(\d[1-9]){2}$/.test(word)) return `${word.slice(0, 2)}→${word.slice(2)}`;
    if (/^(장군|멍군|외통|<0>|)$/.test(word)) return undefined;
    if (!/^<\d+>$/.test(word)) return word;
    this.raw.warn(line, msg`skipped the marker ${quote(word)}`);
    return undefined;
  }
}

/** The tag 판 lists the ranks from Cho's side, with nothing for an empty rank's end, and then who moves first. */
function fenOf(board: string): string {
  const [ranks, side = ''] = board.split(/\s+/);
  const rows = ranks.split('/').map((rank) => {
    const points = rank.replace(/./g, (name) =>
      /\d/.test(name) ? '.'.repeat(Number(name)) : (PIECE_LETTERS[PIECE_NAMES.indexOf(name)] ?? name),
    );
    return points.padEnd(9, '.').replace(/\.+/g, (run) => String(run.length));
  });
  return `${rows.reverse().join('/')} ${/^[한漢]/.test(side) ? 'b' : 'w'}`;
}

export class GibGames implements LineReader {
  readonly finished: RawGame[] = [];
  private game: GibGame | undefined;

  read(text: string, line: number): void {
    for (let rest = text; rest.trim() !== ''; ) rest = this.readPart(rest, line);
    if (text.trim() === '') this.game?.moveText.read(text, 0, line);
  }

  end(): void {
    if (this.game) this.finished.push(this.game.finish());
    this.game = undefined;
  }

  /** Reads a tag or some moves, and returns the rest of the line. */
  private readPart(text: string, line: number): string {
    // A tag at the start of a line ends even a comment, whose closing brace must then be missing.
    const [tag = '', key, value] = TAG.exec(text) ?? [];
    if (tag && (this.game?.moveText.hasBegun || this.game?.keys.has(key))) this.end();
    this.game ??= new GibGame(line);
    const { game } = this;
    const { raw, moveText } = game;
    const isTitle = game.keys.size === 0 && !moveText.openComment && !/^\s*(\{|1\s*\.)/.test(text);
    let end = tag.length;
    if (tag) game.addTag(key, value.trim(), line);
    else if (!isTitle && game.size <= RECORD_LIMITS.size) end = moveText.read(text, 0, line);
    if (end === 0) {
      raw.warn(line, msg`skipped ${quote(text.trim())}`);
      end = text.length;
    }
    raw.checkText(text.slice(0, end), line);
    game.size += end;
    if (game.size > RECORD_LIMITS.size) raw.fail(line, overLimit(msg`characters`, RECORD_LIMITS.size));
    return text.slice(end);
  }
}
