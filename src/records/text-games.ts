// Parts a text into games: PGN, WXF files, bare lists of moves and engines' `position` lines, in any mixture.
import { quote } from '../definition/errors.js';
import { Draft, overLimit, RECORD_LIMITS } from './draft.js';
import {
  findFen,
  findTag,
  type HeadingLine,
  readFreeHeading,
  readPositionLine,
  readTag,
  readWxfHeading,
  startsWithTag,
} from './headings.js';
import { MoveTextParser, type OpenComment } from './move-text.js';
import { firstWords, isRunOfMoves, mayBeTitle, startsGame, startsWithMove } from './words.js';

/** Reads one format's games from a file's lines. */
export interface LineReader {
  /** The games that are complete, for the caller to take away. */
  readonly finished: Draft[];
  /** `line` counts from 1. */
  read(text: string, line: number): void;
  end(): void;
}

/** A heading keeps only this many lines, each only so long. */
const HEADING_LINES = 200;
const HEADING_WIDTH = 5000;
const MOVES_LABEL = /^\s*(moves|棋[谱譜]|[着著走]法)\s*[:：]/i;
const WXF_START = /^\s*START\s*\{/i;

class OpenGame {
  readonly draft: Draft;
  readonly moveText: MoveTextParser;
  /** It has neither tags nor `START{`, so only the look of a line tells whether it belongs. */
  isBare = true;
  /** Its one line so far may turn out to be a title. */
  mayBeTitle = false;
  firstTag = '';
  tags = 0;
  size = 0;

  constructor(line: number) {
    this.draft = new Draft(line);
    this.moveText = new MoveTextParser(this.draft);
  }
}

export class TextGames implements LineReader {
  readonly finished: Draft[] = [];
  private game: OpenGame | undefined;
  /** The lines since the last move that are not move text. */
  private heading: HeadingLine[] = [];
  private headingHasFen = false;
  /** The last game had tags, so that text after its result is more likely an advertisement than a game. */
  private followsPgn = false;
  private isBlank = false;

  read(text: string, line: number): void {
    const { game } = this;
    const comment = game?.moveText.openComment;
    const followsBlank = this.isBlank;
    this.isBlank = text.trim() === '';
    if (comment && this.abandonsComment(game, comment, text)) this.read(text, line);
    else if (comment) this.readMoves(game, text, 0, line);
    else if (text[0] === '%' || this.isBlank) return;
    else if (game && !this.mayBeOver(game, followsBlank)) this.readMoves(game, text, 0, line);
    else this.readLoose(text, line);
  }

  end(): void {
    const comment = this.game?.moveText.openComment;
    if (comment?.linesBeforeTag) this.rereadComment(comment);
    this.closeWithHeading();
  }

  /** Whether the next line may be something other than the game's: PGN that lacks a result may be followed by a title. */
  private mayBeOver(game: OpenGame, followsBlank: boolean): boolean {
    return game.isBare || (game.tags > 0 && game.moveText.hasBegun && (followsBlank || this.heading.length > 0));
  }

  /** A line that has to be looked at to tell what it is. */
  private readLoose(text: string, line: number): void {
    const position = readPositionLine(text);
    const wxf = WXF_START.exec(text);
    const labelled = MOVES_LABEL.exec(text)?.[0].length ?? 0;
    if (position) {
      this.closeWithHeading();
      const game = this.open(line);
      game.draft.setTag('Format', 'UCI', line);
      game.draft.setTag('FEN', position.fen ?? '', line);
      this.readMoves(game, text, position.moves, line);
      this.close();
    } else if (wxf) {
      this.closeUnlessTitle();
      const game = this.open(line, readWxfHeading);
      game.isBare = false;
      this.readMoves(game, text, wxf[0].length, line);
    } else if (this.isMoveText(text.slice(labelled))) {
      this.readMoves(this.bareGameFor(text.slice(labelled), line), text, labelled, line);
    } else if (this.game ? startsWithTag(text) : findTag(text) >= 0) {
      this.warnOfSkipped();
      if (this.game?.moveText.hasBegun) this.closeUnlessTitle();
      this.heading = [];
      this.headingHasFen = false;
      this.readMoves(this.game ?? this.open(line), text, findTag(text), line);
    } else {
      this.addHeading(text, line);
    }
  }

  private isMoveText(text: string): boolean {
    if (!this.game) return this.followsPgn ? startsGame(text) : startsWithMove(text) || text.trimStart()[0] === '{';
    if (startsWithTag(text) || findFen(text.slice(0, HEADING_WIDTH).split(/[{;]/, 1)[0]) !== undefined) return false;
    const words = firstWords(text);
    if (words[0]?.kind !== 'unreadable' || startsWithMove(text)) return true;
    if (words.some(({ kind }) => kind === 'move' || kind === 'result')) return true;
    return this.heading.length === 0 && /^\s*[\w-]{1,8}\s*$/.test(text);
  }

  /** The game to which a line of bare moves belongs. */
  private bareGameFor(text: string, line: number): OpenGame {
    const [aside] = this.heading;
    if (this.game?.mayBeTitle && startsGame(text)) this.game.draft.moves.length = 0;
    if (this.game && aside && this.game.draft.moves.length > 0) {
      if (this.headingHasFen || startsGame(text) || (this.game.isBare && isRunOfMoves(text))) this.close();
      else this.game.draft.refuse(aside.line, `${quote(aside.text.trim())} is not move text`);
    }
    const isNew = this.game === undefined;
    const game = this.game ?? this.open(line);
    game.mayBeTitle = isNew && mayBeTitle(text);
    this.takeHeading(game.draft, readFreeHeading);
    return game;
  }

  private addHeading(text: string, line: number): void {
    const short = text.slice(0, HEADING_WIDTH);
    if (!this.followsPgn && findFen(short) !== undefined) {
      // Of two FENs with no move between them, the first is a game of its own.
      if (this.headingHasFen) this.closeWithHeading();
      this.headingHasFen = true;
    } else if (this.heading.length >= HEADING_LINES) return;
    this.heading.push({ text: short, line });
  }

  private readMoves(first: OpenGame, text: string, start: number, line: number): void {
    let game = first;
    const isDamaged = text.includes('\uFFFD');
    for (let at = start; ; ) {
      const end = game.moveText.read(text, at, line);
      game.size += end - at + 1;
      if (isDamaged && end > at) game.draft.checkText(text.slice(at, end), line);
      if (game.size > RECORD_LIMITS.size && !game.moveText.openComment) {
        game.draft.refuse(line, overLimit('characters', RECORD_LIMITS.size));
      }
      at = end;
      if (game.moveText.ended) {
        this.close();
        const tag = at < text.length ? findTag(text.slice(at)) : -1;
        if (tag < 0) return;
        at += tag;
        game = this.open(line);
      }
      if (at >= text.length) return;
      at = this.addTag(game, text, at, line);
      game = this.game as OpenGame;
    }
  }

  /** Adds the tag at `start` to its game, which may be the next one, and returns where the tag ends. */
  private addTag(current: OpenGame, text: string, start: number, line: number): number {
    const tag = readTag(text, start);
    const isTag = tag !== undefined || findTag(text.slice(start, start + 300)) === 0;
    // A game with no moves and no result is known to be over when its first tag comes round again.
    const repeats = tag?.name === current.firstTag && current.tags > 1;
    if (repeats || (isTag && current.moveText.hasBegun)) this.close();
    const game = this.game ?? this.open(line);
    game.isBare &&= !isTag;
    if (!tag) {
      game.draft.refuse(line, `${quote(text.slice(start))} is not a tag such as [Event "name"]`);
      return text.length;
    }
    game.draft.checkText(tag.value, line);
    game.firstTag ||= tag.name;
    game.size += tag.end - start;
    if (++game.tags > RECORD_LIMITS.tags) game.draft.refuse(line, overLimit('tags', RECORD_LIMITS.tags));
    if (!game.draft.fault) game.draft.setTag(tag.name, tag.value, line);
    return tag.end;
  }

  /**
   * A comment may hold a line like a tag. But if it then meets another `{` or the limit on size, its `}` is missing and
   * it has swallowed other games. Returns whether that was so.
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
    this.game = new OpenGame(line);
    this.takeHeading(this.game.draft, readHeading);
    return this.game;
  }

  private takeHeading(draft: Draft, readHeading: typeof readFreeHeading): void {
    if (this.heading.length === 0) return;
    readHeading(draft, this.heading);
    this.heading = [];
    this.headingHasFen = false;
  }

  /** Closes the game before one that has tags or keys, unless it was only that one's title. */
  private closeUnlessTitle(): void {
    if (this.game?.mayBeTitle) this.game = undefined;
    this.close();
  }

  /** Closes the game, and makes another of a heading that holds a FEN. */
  private closeWithHeading(): void {
    if (!this.headingHasFen) this.warnOfSkipped();
    this.close();
    if (this.headingHasFen) this.open(this.heading[0].line);
    this.close();
    this.heading = [];
  }

  private warnOfSkipped(): void {
    const [aside] = this.heading;
    if (!this.game || !aside) return;
    this.game.draft.warnings.push({ line: aside.line, cause: `skipped ${quote(aside.text.trim())} after the moves` });
  }

  private close(): void {
    const { game } = this;
    if (!game) return;
    game.moveText.finish();
    this.finished.push(game.draft);
    this.followsPgn = game.tags > 0;
    this.game = undefined;
  }
}
