import type { Move, Seat } from '../../core/encoding.js';
import { legalMoves } from '../../core/generate.js';
import { printable } from '../../definition/errors.js';
import { arrowsIn } from '../../diagram/comment-arrows.js';
import type { Arrow } from '../../diagram/svg/arrows.js';
import { seatLabel } from '../../diagram/text/style.js';
import { fillLines, wrapText } from '../../diagram/text/wrap.js';
import { gameName } from '../../explain/game-names.js';
import { displayPgn, displayPlayed, formatMoveNumber, formatNumberedMoves, formatResult } from '../../explain/moves.js';
import { formatNags, recordTitle } from '../../explain/record-title.js';
import type { Game } from '../../game/game.js';
import { STUDY } from '../../i18n/study.js';
import { causeOf } from '../../io/errors.js';
import { worded } from '../../io/wording.js';
import type { GameRecord, RecordedMove } from '../../records/record.js';
import { openingLines } from '../../session/book/listing.js';
import type { SearchLimits } from '../../session/saved-game.js';
import { replayLine, Study } from '../../session/study.js';
import type { NextScreen, PlayContext, Screen } from './context.js';
import type { RecordSource } from './record-file.js';
import { STUDY_COMMANDS } from './study-commands.js';
import { StudyEngine } from './study-engine.js';
import { StudyAutosave } from './study-store.js';

/** A record on the screen. It is saved in the state folder after each change. */
export class StudyScreen implements Screen {
  readonly study: Study;
  readonly source?: RecordSource;
  readonly engine = new StudyEngine(this);
  /** The files that this study was saved to. Another study may not replace them without asking. */
  readonly ownFiles = new Set<string>();
  viewer: Seat = 0;
  /** The study's revision when the user last saved it. */
  savedRevision: number;
  private autosavedRevision: number;
  private readonly autosave: StudyAutosave;
  /** Why the last automatic save failed. */
  private warning: string | undefined;

  constructor(
    readonly context: PlayContext,
    { record, source, isNew }: Extract<NextScreen, { kind: 'study' }>,
  ) {
    this.study = new Study(record);
    this.source = source;
    this.savedRevision = isNew ? -1 : 0;
    this.autosavedRevision = this.savedRevision;
    this.autosave = new StudyAutosave(context.folder, source?.file.titles.length === 1 ? source.file.path : undefined);
  }

  get autosaved(): string | undefined {
    return this.warning ? undefined : this.autosave.path;
  }

  get game(): Game {
    return this.study.game;
  }

  get lastMove(): Move | undefined {
    return this.study.line.at(-1)?.move;
  }

  get limits(): SearchLimits {
    return this.context.preferences.limits ?? {};
  }

  async run(): Promise<NextScreen> {
    const { context, source } = this;
    const [number, count] = [source?.number ?? 1, source?.file.titles.length ?? 1];
    const heading = [
      gameName(this.game.variant, context.style),
      count > 1 && context.translate(STUDY.gameOf, { number, count }),
    ];
    context.printLines([
      '',
      heading.filter(Boolean).join('   '),
      ...wrapText(recordTitle(this.study.record), context.columns),
    ]);
    this.draw();
    for (const warning of source?.warnings ?? []) context.print(printable(warning));
    context.say(STUDY.tip);
    const ask = () =>
      context.prompter.ask({
        prompt: () => context.translate(STUDY.prompt),
        complete: (typed) => STUDY_COMMANDS.complete(this, typed),
      });
    for (;;) {
      this.keep();
      const line = await this.engine.alongside(ask);
      const next = typeof line === 'string' ? await STUDY_COMMANDS.execute(this, line) : ({ kind: 'quit' } as const);
      if (next) this.printExitNote();
      if (next) return next;
    }
  }

  /** Says where the changes are kept, unless the user has saved them. */
  printExitNote(): void {
    if (this.savedRevision === this.study.revision) return;
    if (this.autosaved) this.context.say(STUDY.kept, { path: printable(this.autosaved) });
    else if (this.warning) this.context.print(this.warning);
  }

  arrows(): Arrow[] {
    return arrowsIn(this.game.variant, this.study.comments);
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
    return formatNumberedMoves(replayLine({ ...this.study.record, moves: line }), this.context).map((text, index) => {
      const { nags, variations } = line[index];
      return text + formatNags(nags) + (variations.length > 0 ? ' (…)' : '');
    });
  }

  draw(): void {
    const { context, study, viewer, lastMove } = this;
    const [{ line }, { variant, startFen }] = [study, study.record];
    const last = line.at(-1);
    const comments = (texts: readonly string[] = []): string[] =>
      texts.flatMap((text) => text.split(/\r?\n/)).flatMap((text) => wrapText(printable(text), context.columns, '  '));
    context.printLines([
      '',
      context.board(this.game.position, { viewer, lastMove }),
      ...openingLines(variant, startFen, line, context.style.language, line.length - 1),
      ...comments(last?.commentsBefore),
      ...(last ? [this.lastPly(last)] : []),
      ...comments(last ? last.comments : study.record.comments),
      ...this.continuationLines(),
    ]);
  }

  /** What comes next, or that nothing does. */
  continuationLines(): string[] {
    const { context, study, game } = this;
    const texts = study
      .continuations()
      .map((move) => displayPlayed(game.position, move, context) + formatNags(move.nags));
    if (texts.length === 1) return [context.translate(STUDY.next, { move: texts[0] })];
    if (texts.length > 1) {
      const items = texts.map((text, index) => `${index + 1}) ${text}`);
      return fillLines(items, context.columns, context.translate(STUDY.choices, { moves: '' }), '  ');
    }
    const result = game.result();
    const onBoard = result.over ? [formatResult(game.position, result, context.style)] : [];
    if (!study.isOnMainLine) return [...onBoard, context.translate(STUDY.atLineEnd)];
    const recorded = [result.score, '*'].includes(study.record.result) ? '' : printable(study.record.result);
    return [...onBoard, context.translate(STUDY.atEnd, { result: recorded }).trimEnd()];
  }

  private keep(): void {
    const { context, study, source } = this;
    if (this.autosavedRevision === study.revision) return;
    this.autosavedRevision = study.revision;
    source?.file.edited.set(source.number, study.record);
    try {
      this.autosave.save(study.record.variant.id, displayPgn(study.record, context));
      this.warning = undefined;
    } catch (error) {
      const warning = context.translate(STUDY.notKept, {
        path: printable(context.folder),
        cause: worded(causeOf(error)),
      });
      if (!this.warning) context.print(warning);
      this.warning = warning;
    }
  }

  private lastPly(last: RecordedMove): string {
    const { context, study, game } = this;
    game.undo();
    const { position } = game;
    const words = [
      formatMoveNumber(position),
      seatLabel(position, position.seat, context.style),
      displayPlayed(position, last, context) + formatNags(last.nags),
    ];
    game.playParsed(last);
    return [...words, ...(study.isOnMainLine ? [] : [context.translate(STUDY.inVariation)])].join(' ');
  }
}
