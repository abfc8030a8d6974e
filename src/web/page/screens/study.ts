import { outcomesOf } from '../../../core/chance.js';
import { type Move, outcomeOf, type Piece, type Seat } from '../../../core/encoding.js';
import { legalMoves } from '../../../core/generate.js';
import type { Position } from '../../../core/position.js';
import type { Variant } from '../../../core/variant.js';
import { recordTitle } from '../../../explain/record-title.js';
import { errorText } from '../../../i18n/error-text.js';
import { type Localized, translate } from '../../../i18n/translate.js';
import { WEB } from '../../../i18n/web.js';
import { makePgn } from '../../../records/pgn-writer.js';
import type { RecordEntry } from '../../../records/reader.js';
import type { GameRecord, RecordedMove } from '../../../records/record.js';
import { MoveInput } from '../../../session/move-input.js';
import { Study } from '../../../session/study.js';
import type { App, Screen } from '../app.js';
import { positionFields } from '../downloads.js';
import { preferences, say } from '../preferences.js';
import type { RecordFile } from '../record-file.js';
import type { Route } from '../route.js';
import { type KeptEntry, newKey } from '../storage.js';
import { filesFor } from '../variant-files.js';
import { Analysis } from './analysis.js';

interface StudyOptions extends Partial<Pick<KeptEntry, 'key' | 'line' | 'viewer' | 'reviews' | 'isSpare'>> {
  /** The file that the record came from, and its entry there. */
  readonly file?: RecordFile;
  readonly entry?: RecordEntry;
}

/** A record that is stepped through, edited and analysed. It is saved after every change. */
export class StudyScreen implements Screen {
  readonly study: Study;
  readonly analysis: Analysis;
  readonly key: string;
  viewer: Seat;
  input!: MoveInput;
  note: (() => string) | undefined;
  /** A reveal that the record lacks, until the user says which of the pieces it shows. */
  reveal: { readonly move: Move; readonly pieces: readonly Piece[] } | undefined;
  private written: { readonly revision: number; readonly pgn: string } | undefined;

  constructor(
    private readonly app: App,
    record: GameRecord,
    readonly options: StudyOptions = {},
  ) {
    this.study = new Study(record);
    this.key = options.key ?? newKey();
    this.viewer = options.viewer ?? 0;
    this.analysis = new Analysis(app, this.study, options.reviews ?? [], () => this.save());
    for (const choice of options.line ?? []) this.study.forward(choice);
  }

  /** A bare position is held by the address, so it takes no place among the things that are kept. */
  get route(): Route {
    return this.isBare
      ? { game: this.variant.id, ...positionFields(this.app.site, this.position) }
      : { kept: this.key };
  }

  get variant(): Variant {
    return this.study.record.variant;
  }

  get position(): Position {
    return this.study.game.position;
  }

  get file(): RecordFile | undefined {
    return this.options.file;
  }

  private get isBare(): boolean {
    const { record, revision } = this.study;
    return !this.options.key && !this.file && revision === 0 && record.moves.length === 0;
  }

  enter(): void {
    this.app.engine.newGame();
    this.step(() => {});
  }

  leave(): void {
    this.analysis.stop();
  }

  /** Moves in the record, or edits its moves, and then takes up the position that results. */
  step(change: (study: Study) => unknown): void {
    try {
      change(this.study);
    } finally {
      this.note = undefined;
      this.reveal = undefined;
      this.input = new MoveInput(this.position, legalMoves(this.position), {
        play: (move) => this.play(move),
        refuse: (why) => {
          this.note = () => say(WEB.illegal, { why: why(preferences.language) });
        },
      });
      this.analysis.follow();
      this.save();
    }
  }

  /** `line` leads from the start of the record. */
  goTo(line: readonly RecordedMove[]): void {
    this.step((study) => {
      study.toStart();
      for (const move of line) study.forward(study.continuations().indexOf(move));
    });
  }

  play(move: Move, shown?: Piece): void {
    let isPlayed = false;
    this.step((study) => {
      isPlayed = study.follow(move, shown && outcomeOf(shown));
    });
    if (!isPlayed) this.reveal = { move, pieces: outcomesOf(this.position, move) };
  }

  comment(text: string): void {
    this.study.setComments([text]);
    this.save();
  }

  flip(): void {
    this.viewer = (this.viewer + 1) % this.variant.seats;
    this.save();
  }

  private save(): void {
    const { study, variant, viewer, analysis } = this;
    const { record, revision } = study;
    this.app.changed();
    if (this.isBare) return;
    if (this.written?.revision !== revision) this.written = { revision, pgn: makePgn(record, { notation: 'uci' }) };
    this.app.keep(this.key, {
      kind: 'study',
      variant: variant.id,
      text: this.written.pgn,
      title: recordTitle(record),
      plies: record.moves.length,
      isSpare: revision === 0 && this.options.isSpare !== false,
      viewer,
      line: choicesOf(study),
      variantFiles: filesFor(variant.id),
      reviews: analysis.reviews,
    });
  }
}

/** For each move that led to the study's position: which of the continuations it was. */
function choicesOf({ record, line: played }: Study): number[] {
  let [line, index] = [record.moves, 0];
  return played.map((move) => {
    const choice = line[index].variations.findIndex(([first]) => first === move) + 1;
    [line, index] = choice === 0 ? [line, index + 1] : [line[index].variations[choice - 1], 1];
    return choice;
  });
}

/** Shows one game of a file. One that has an illegal move is shown as far as that move. */
export function studyFromFile(app: App, file: RecordFile, entry: RecordEntry): void {
  const { error } = entry;
  const read = error ? entry.partial : entry;
  if (!read || (error && read.record.moves.length === 0)) throw error;
  const isSameFile = app.screen instanceof StudyScreen && app.screen.file === file;
  app.show(new StudyScreen(app, read.record, { file, entry }), { replaces: isSameFile });
  const notices: Localized[] = [...(isSameFile ? [] : file.notices), ...read.warnings.map((text) => () => text)];
  if (error) notices.push((language) => translate(WEB.brokenOff, language, { cause: errorText(error, language) }));
  app.notify(...app.notices, ...notices);
}
