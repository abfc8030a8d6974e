import type { Move, Seat } from '../../core/encoding.js';
import { legalMoves } from '../../core/generate.js';
import type { Position } from '../../core/position.js';
import { printable } from '../../definition/errors.js';
import { seatLabel } from '../../diagram/text/style.js';
import { filled, wrapped } from '../../diagram/text/wrap.js';
import { drawBoard } from '../../diagram/text.js';
import { gameName } from '../../explain/game-names.js';
import { moveNumberText, numbered, playedText, resultText } from '../../explain/moves.js';
import { marksText, recordTitle } from '../../explain/record-title.js';
import type { Game } from '../../game/game.js';
import { STUDY } from '../../i18n/study.js';
import { parseFen } from '../../notation/fen.js';
import type { GameRecord, RecordedMove } from '../../records/record.js';
import type { Limits } from '../../session/saved-game.js';
import { Study } from '../../session/study.js';
import type { Desk, Next, Scene } from './desk.js';
import type { Source } from './record-file.js';
import { STUDY_COMMANDS } from './study-commands.js';

/** A record on the screen. */
export class StudyScene implements Scene {
  readonly study: Study;
  viewer: Seat = 0;

  constructor(
    readonly desk: Desk,
    record: GameRecord,
    readonly source?: Source,
  ) {
    this.study = new Study(record);
  }

  get game(): Game {
    return this.study.game;
  }

  get lastMove(): Move | undefined {
    return this.study.line.at(-1)?.move;
  }

  get limits(): Limits {
    return this.desk.habits.limits ?? {};
  }

  async run(): Promise<Next> {
    const { desk, source } = this;
    const [number, count] = [source?.number ?? 1, source?.file.titles.length ?? 1];
    const heading = [gameName(this.game.variant, desk.look), count > 1 && desk.words(STUDY.gameOf, { number, count })];
    desk.show(['', heading.filter(Boolean).join('   '), ...wrapped(recordTitle(this.study.record), desk.columns)]);
    this.draw();
    for (const warning of source?.warnings ?? []) desk.say(printable(warning));
    desk.tell(STUDY.tip);
    for (;;) {
      const line = await desk.dialogue.ask({
        prompt: () => desk.words(STUDY.prompt),
        complete: (typed) => STUDY_COMMANDS.complete(this, typed),
      });
      const next = typeof line === 'string' ? await STUDY_COMMANDS.obey(this, line) : ({ kind: 'quit' } as const);
      if (next) return next;
    }
  }

  choices(): Move[] {
    return legalMoves(this.game.position);
  }

  record(): GameRecord {
    return this.study.record;
  }

  /** This line, from the start of the game to its end. `(…)` follows a move that has alternatives. */
  history(): string[] {
    const line = this.study.wholeLine();
    return numbered(this.replay(line), this.desk).map((text, index) => {
      const { nags, variations } = line[index];
      return text + marksText(nags) + (variations.length > 0 ? ' (…)' : '');
    });
  }

  draw(): void {
    const { desk, study, viewer, lastMove } = this;
    const last = study.line.at(-1);
    const comments = (texts: readonly string[] = []): string[] =>
      texts.flatMap((text) => text.split(/\r?\n/)).flatMap((text) => wrapped(printable(text), desk.columns, '  '));
    desk.show([
      '',
      drawBoard(this.game.position, desk.look, { viewer, lastMove }),
      ...comments(last?.commentsBefore),
      ...(last ? [this.lastPly(last)] : []),
      ...comments(last ? last.comments : study.record.comments),
      ...this.outlook(),
    ]);
  }

  /** What comes next, or that nothing does. */
  outlook(): string[] {
    const { desk, study, game } = this;
    const texts = study.continuations().map((move) => playedText(game.position, move, desk) + marksText(move.nags));
    if (texts.length === 1) return [desk.words(STUDY.next, { move: texts[0] })];
    if (texts.length > 1) {
      const items = texts.map((text, index) => `${index + 1}) ${text}`);
      return filled(items, desk.columns, desk.words(STUDY.choices, { moves: '' }), '  ');
    }
    const result = game.result();
    const onBoard = result.over ? [resultText(game.position, result, desk.look)] : [];
    if (!study.isOnMainLine) return [...onBoard, desk.words(STUDY.atLineEnd)];
    const recorded = [result.score, '*'].includes(study.record.result) ? '' : printable(study.record.result);
    return [...onBoard, desk.words(STUDY.atEnd, { result: recorded }).trimEnd()];
  }

  private lastPly(last: RecordedMove): string {
    const { desk, study, game } = this;
    game.undo();
    const { position } = game;
    const words = [
      moveNumberText(position),
      seatLabel(position, position.seat, desk.look),
      playedText(position, last, desk) + marksText(last.nags),
    ];
    game.playParsed(last);
    return [...words, ...(study.isOnMainLine ? [] : [desk.words(STUDY.inVariation)])].join(' ');
  }

  private *replay(line: readonly RecordedMove[]): Generator<{ position: Position; played: RecordedMove }> {
    const position = parseFen(this.game.variant, this.game.startFen);
    for (const played of line) {
      yield { position, played };
      position.make(played.move, played.outcome);
    }
  }
}
