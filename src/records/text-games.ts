// Splits a text into games: PGN, WXF files, bare lists of moves and engines' `position` lines, in any mixture.

import { quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import {
  findFen,
  findTag,
  type HeadingLine,
  type HeadingReader,
  readFreeHeading,
  readPositionLine,
  readTag,
  readWxfHeading,
  startsWithTag,
} from './headings.js';
import { MoveTextParser, type OpenComment } from './move-text.js';
import { type LineReader, overLimit, RawGame, RECORD_LIMITS } from './raw-game.js';
import {
  firstWords,
  isRunOfMoves,
  isUnnumberedGame,
  leadingNumber,
  mayBeTitle,
  startsGame,
  startsWithMove,
} from './words.js';

/** Limits on the heading lines that are kept, so that memory stays bounded. */
const MAX_HEADING_LINES = 200;
const MAX_WIDTH = 5000;
const MOVES_LABEL = /^\s*(moves|棋[谱譜]|[着著走]法)\s*[:：]/i;
const WXF_START = /^\s*START\s*\{/i;

class OpenGame {
  readonly raw: RawGame;
  readonly moveText: MoveTextParser;
  /** The game has neither tags nor `START{`, so only a line's content shows whether it belongs to the game. */
  isBare = true;
  /** Set while the game's only line may be a title. It holds the lines to give back to the heading in that case. */
  title: HeadingLine[] | undefined;
  /** Its format ends each game with a result or `}END`. */
  needsEnding = false;
  lastLine = 0;
  firstTag = '';
  tags = 0;
  size = 0;

  constructor(line: number) {
    this.raw = new RawGame(line);
    this.moveText = new MoveTextParser(this.raw);
  }
}

/** Warns of lines that are dropped, unless they hold no words, as a row of dashes does. */
function warnOfSkipped(raw: RawGame, lines: readonly HeadingLine[], where: Text, overflow = 0): void {
  const [first, ...others] = lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  if (!first) return;
  const count = others.length + overflow;
  const more = count === 0 ? '' : msg` and ${count} more line${count === 1 ? '' : 's'}`;
  raw.warn(first.line, msg`skipped ${quote(first.text.trim())}${more} ${where}`);
}

export class TextGames implements LineReader {
  readonly finished: RawGame[] = [];
  private game: OpenGame | undefined;
  /** The game before, which is held until the next one begins, since comments and other text may still follow it. */
  private previous: OpenGame | undefined;
  /** The lines since the last move that are not move text. */
  private heading: HeadingLine[] = [];
  /** The number of heading lines past the limit. */
  private overflow = 0;
  private headingHasFen = false;
  /** The last game had tags, so that text after its result is more likely an advertisement than a game. */
  private followsPgn = false;
  /** The last game ended in a result, so that this file's games can be expected to. */
  private followsResult = false;
  private isBlank = false;

  read(text: string, line: number): void {
    const { game } = this;
    const comment = game?.moveText.openComment;
    const followsBlank = this.isBlank;
    this.isBlank = text.trim() === '';
    let rest = '';
    if (comment && this.abandonsComment(game, comment, text)) this.read(text, line);
    else if (comment) rest = this.readMoves(game, text, 0, line);
    else if (text[0] === '%' && game) warnOfSkipped(game.raw, [{ text, line }], msg`as meant for another program`);
    else if (text[0] === '%') this.addHeading(text, line, false);
    else if (this.isBlank) return;
    else if (game && !this.mayBeOver(game, followsBlank)) rest = this.readMoves(game, text, 0, line);
    else rest = this.classifyLine(text, line, followsBlank);
    while (rest !== '') rest = this.classifyLine(rest, line, false);
  }

  end(): void {
    const comment = this.game?.moveText.openComment;
    if (comment?.linesBeforeTag) this.rereadComment(comment);
    this.closeWithHeading();
    this.finishPrevious(true);
  }

  /** Whether the next line may be something other than the game's: PGN that lacks a result may be followed by a title. */
  private mayBeOver(game: OpenGame, followsBlank: boolean): boolean {
    return game.isBare || (game.tags > 0 && game.moveText.hasBegun && (followsBlank || this.heading.length > 0));
  }

  /** Handles a line that could be moves, a tag or a heading. Returns any text that follows the end of a game. */
  private classifyLine(text: string, line: number, followsBlank: boolean): string {
    const { previous } = this;
    const isAfterResult = !this.game && previous?.moveText.ended && this.heading.length === 0;
    const isComment = (this.followsPgn || !followsBlank) && /^\s*([{;]|\}\s*END)/i.test(text);
    if (isAfterResult && (isComment || previous.moveText.resumeAt(leadingNumber(text)))) {
      [this.game, this.previous] = [previous, undefined];
      return this.readMoves(previous, text, 0, line);
    }
    const position = readPositionLine(text);
    const wxf = WXF_START.exec(text);
    const labelled = MOVES_LABEL.exec(text)?.[0].length ?? 0;
    if (position) {
      this.closeWithHeading();
      const game = this.open(line);
      game.raw.setTag('Format', 'UCI', line);
      game.raw.setTag('FEN', position.fen ?? '', line);
      const rest = this.readMoves(game, text, position.moves, line);
      this.close();
      return rest;
    }
    if (wxf) {
      this.closeUnlessTitle();
      const game = this.open(line, readWxfHeading);
      game.isBare = false;
      game.needsEnding = true;
      return this.readMoves(game, text, wxf[0].length, line);
    }
    if (this.isMoveText(text.slice(labelled))) {
      return this.readMoves(this.bareGameFor(text.slice(labelled), line), text, labelled, line);
    }
    const tag = !this.game || startsWithTag(text) ? findTag(text) : -1;
    if (tag < 0) {
      this.addHeading(text, line);
      return '';
    }
    if (this.game?.moveText.hasBegun) this.closeUnlessTitle();
    if (text.slice(0, tag).trim() !== '') this.heading.push({ text: text.slice(0, tag), line });
    const before = this.game ?? this.previous;
    if (before) this.skipHeading(before);
    return this.readMoves(this.game ?? this.open(line, (_, skipped) => skipped.text), text, tag, line);
  }

  private isMoveText(text: string): boolean {
    if (!this.game && this.followsPgn) return startsGame(text) || isUnnumberedGame(text);
    if (!this.game) return startsWithMove(text) || text.trimStart()[0] === '{';
    if (startsWithTag(text) || findFen(text.slice(0, MAX_WIDTH).split(/[{;]/, 1)[0]) !== undefined) return false;
    const words = firstWords(text);
    if (words[0]?.kind !== 'unreadable' || startsWithMove(text)) return true;
    if (words.some(({ kind }) => kind === 'move' || kind === 'result')) return true;
    return this.heading.length === 0 && /^\s*[\w-]{1,8}\s*$/.test(text);
  }

  /** Continues the open game with a line of bare moves, or starts a new one. */
  private bareGameFor(text: string, line: number): OpenGame {
    if (this.game?.title && startsGame(text)) this.closeUnlessTitle();
    const [stray] = this.heading;
    if (this.game && this.game.raw.moves.length > 0) {
      const { isBare, moveText, raw } = this.game;
      const isPastFirstMove =
        moveText.lastNumber > 1 || (isBare && raw.moves.length > 1 && !/^\s*1\s*(\.\s*[.…]|…)/.test(text));
      if ((stray || (isPastFirstMove && !moveText.isInVariation)) && startsGame(text)) this.close();
      else if (stray && (this.headingHasFen || (isBare && isRunOfMoves(text)))) this.close();
      else if (stray) raw.truncate(stray.line, msg`${quote(stray.text.trim())} is not move text`);
    }
    const title = !this.game && mayBeTitle(text) ? [...this.heading, { text, line }] : undefined;
    const game = this.game ?? this.open(line);
    game.title = title;
    this.takeHeading(game.raw, readFreeHeading);
    return game;
  }

  private addHeading(text: string, line: number, mayHoldFen = !this.followsPgn): void {
    const short = text.slice(0, MAX_WIDTH);
    if (mayHoldFen && findFen(short) !== undefined) {
      // With two FENs and no move between them, the first is a game of its own.
      if (this.headingHasFen) this.closeWithHeading();
      this.headingHasFen = true;
    } else if (this.heading.length >= MAX_HEADING_LINES) {
      this.overflow++;
      return;
    }
    this.heading.push({ text: short, line });
  }

  /** Reads moves and tags from `start` on. Returns any text that follows the end of a game. */
  private readMoves(first: OpenGame, text: string, start: number, line: number): string {
    let game = first;
    for (let at = start; ; ) {
      const end = game.moveText.read(text, at, line);
      game.size += end - at + 1;
      if (end > at) game.raw.checkText(text.slice(at, end), line);
      if (game.size > RECORD_LIMITS.size && !game.moveText.openComment) {
        game.raw.fail(line, overLimit(msg`characters`, RECORD_LIMITS.size));
      }
      if (end > at || game.lastLine === 0) game.lastLine = line;
      if (game.moveText.ended && !game.moveText.openComment) {
        this.close();
        return text.slice(end);
      }
      if (end >= text.length) return '';
      at = this.addTag(game, text, end, line);
      game = this.game as OpenGame;
    }
  }

  /** Adds the tag at `start` to its game, which may be the next one, and returns where the tag ends. */
  private addTag(current: OpenGame, text: string, start: number, line: number): number {
    const tag = readTag(text, start);
    const isTag = tag !== undefined || findTag(text.slice(start, start + 300)) === 0;
    // A game with no moves and no result ends when its first tag is repeated.
    const repeats = tag?.name === current.firstTag && current.tags > 1;
    if (repeats || (isTag && current.moveText.hasBegun)) this.close();
    const game = this.game ?? this.open(line);
    game.isBare &&= !isTag;
    if (!tag) {
      game.raw.fail(line, msg`${quote(text.slice(start))} is not a tag such as [Event "name"]`);
      return text.length;
    }
    game.lastLine = line;
    game.firstTag ||= tag.name;
    game.size += tag.end - start;
    if (++game.tags > RECORD_LIMITS.tags) game.raw.fail(line, overLimit(msg`tags`, RECORD_LIMITS.tags));
    if (!game.raw.error) game.raw.setTag(tag.name, tag.value, line);
    return tag.end;
  }

  /**
   * A comment may contain a line that looks like a tag. But if another `{` or the size limit follows, its `}` is
   * missing and it has swallowed other games, which are then read again. Returns whether that happened.
   */
  private abandonsComment(game: OpenGame, comment: OpenComment, text: string): boolean {
    if (comment.linesBeforeTag === 0 && startsWithTag(text)) comment.linesBeforeTag = comment.lines.length;
    const isTooLong = game.size > RECORD_LIMITS.size;
    if (comment.linesBeforeTag === 0) {
      if (isTooLong) comment.lines.length = 1;
      return false;
    }
    if (!isTooLong && !/^[^}]*\{/.test(text)) return false;
    this.rereadComment(comment);
    return true;
  }

  private rereadComment({ lines, line, linesBeforeTag }: OpenComment): void {
    this.close();
    for (let i = linesBeforeTag; i < lines.length; i++) this.read(lines[i], line + i);
  }

  private open(line: number, readHeading = readFreeHeading): OpenGame {
    this.finishPrevious(false);
    this.game = new OpenGame(line);
    this.takeHeading(this.game.raw, readHeading);
    return this.game;
  }

  private takeHeading(raw: RawGame, readHeading: HeadingReader): void {
    if (this.heading.length === 0) return;
    const unused = this.heading.map((each) => ({ text: readHeading(raw, each), line: each.line }));
    warnOfSkipped(raw, unused, msg`before the moves`, this.overflow);
    this.clearHeading();
  }

  /** Drops the heading, as text that follows this game. */
  private skipHeading({ raw, moveText }: OpenGame): void {
    warnOfSkipped(
      raw,
      this.heading,
      raw.result ? msg`after the result` : moveText.hasBegun ? msg`after the moves` : msg`before the moves`,
      this.overflow,
    );
    this.clearHeading();
  }

  private clearHeading(): void {
    this.heading = [];
    this.overflow = 0;
    this.headingHasFen = false;
  }

  /** Closes the open game. If it was only a title, its lines go back to the heading. */
  private closeUnlessTitle(): void {
    if (this.game?.title) {
      this.heading.unshift(...this.game.title);
      this.game = undefined;
    }
    this.close();
  }

  /** Closes the open game. A heading that holds a FEN becomes a game without moves. */
  private closeWithHeading(): void {
    this.close();
    if (this.headingHasFen) this.open(this.heading[0].line);
    else if (this.previous) this.skipHeading(this.previous);
    this.close();
  }

  private close(): void {
    if (!this.game) return;
    this.followsPgn = this.game.tags > 0;
    [this.previous, this.game] = [this.game, undefined];
  }

  private finishPrevious(isLast: boolean): void {
    if (!this.previous) return;
    const { raw, moveText, needsEnding, tags, lastLine } = this.previous;
    // Many files have no results at all, so a missing one is suspect only where the file shows that it has them.
    const hasResultTag = 'Result' in raw.tags;
    const expectsResult = isLast ? hasResultTag || this.followsResult : hasResultTag && this.followsResult;
    if (!moveText.finish() && !moveText.ended && !raw.result && (needsEnding || (tags > 0 && expectsResult))) {
      const ending = needsEnding ? '}END' : msg`a result`;
      raw.warn(lastLine, msg`the moves end without ${ending}: the game may be cut short`);
    }
    this.followsResult = raw.result !== undefined;
    this.finished.push(raw);
    this.previous = undefined;
  }
}
