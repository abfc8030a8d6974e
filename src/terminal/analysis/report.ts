// A review as it is printed, and as an annotated record.
import stringWidth from 'string-width';
import { outcomesOf } from '../../core/chance.js';
import type { Position } from '../../core/position.js';
import { columnsOf, seatLabel } from '../../diagram/text/style.js';
import { padded, wrapped } from '../../diagram/text/wrap.js';
import { along, moveNumberText, moveText, playedText, scoreText, type Voice } from '../../explain/moves.js';
import { marksText } from '../../explain/record-title.js';
import { ANALYSIS } from '../../i18n/study.js';
import { worded } from '../../i18n/translate.js';
import { parseMove } from '../../notation/coordinates.js';
import { parseFen } from '../../notation/fen.js';
import { type GameRecord, type RecordedMove, recordedMove } from '../../records/record.js';
import type { Score } from '../../search/request.js';
import { asShown, FAULTS, type Judgement } from '../../session/review.js';
import { drawChart, type Point } from './chart.js';

const LONGEST_VARIATION = 8;
const MOVE_WIDTH = 12;

/** What was wrong with a move, from the position before it. */
function remark(position: Position, { fault, best, seat }: Judgement, voice: Voice): string | undefined {
  if (!fault) return undefined;
  return worded(ANALYSIS.better, voice.look, {
    fault: worded(ANALYSIS[fault.name], voice.look),
    move: moveText(position, parseMove(position, best.pv[0]), voice),
    score: scoreText(asShown(best.score, seat, position.variant.seats)),
  });
}

/** Calls `visit` with the position before each judged ply. */
function overPlies<T>(
  record: GameRecord,
  judgements: readonly Judgement[],
  visit: (position: Position, move: RecordedMove, judgement: Judgement) => T,
): T[] {
  const position = parseFen(record.variant, record.startFen);
  return judgements.map((judgement, index) => {
    const move = record.moves[index];
    const value = visit(position, move, judgement);
    position.make(move.move, move.outcome);
    return value;
  });
}

/** The moves with their scores and faults, a chart, and each seat's count of faults. */
export function makeReport(record: GameRecord, judgements: readonly Judgement[], voice: Voice): string[] {
  const { look } = voice;
  const { variant } = record;
  const start = parseFen(variant, record.startFen);
  const labels = variant.definition.seats.map((_, seat) => seatLabel(start, seat, look));
  const labelWidth = Math.max(...labels.map((label) => stringWidth(label)));
  const rows = overPlies(record, judgements, (position, move, judgement) => {
    const { seat, score, fault } = judgement;
    const text = padded(playedText(position, move, voice) + marksText(fault ? [fault.nag] : []), MOVE_WIDTH);
    const shown = scoreText(asShown(score, seat, variant.seats)).padStart(7);
    const row = `${moveNumberText(position).padStart(6)} ${padded(labels[seat], labelWidth)} ${text}${shown}`;
    return fault ? wrapped(remark(position, judgement, voice) ?? '', columnsOf(look), `${row}  `) : [row];
  });
  const charts = (variant.seats === 2 ? [0] : [...labels.keys()]).flatMap((seat) => {
    const points = judgements
      .filter((judgement) => variant.seats === 2 || judgement.seat === seat)
      .map(({ moveNumber, score, seat: mover, fault }): Point => {
        const isGrave = fault !== undefined && fault.name !== 'inaccuracy';
        return { moveNumber, score: asShown(score, mover, variant.seats), mark: isGrave ? '?' : undefined };
      });
    return points.length > 0
      ? ['', worded(ANALYSIS.chart, look, { seat: labels[seat] }), ...drawChart(points, look)]
      : [];
  });
  const tallies = labels.map((label, seat) => {
    const counts = FAULTS.map((fault) => [
      fault.name,
      judgements.filter((each) => each.seat === seat && each.fault === fault).length,
    ]);
    return worded(ANALYSIS.tally, look, { seat: label, ...Object.fromEntries(counts) });
  });
  return [...rows.flat(), ...charts, '', ...tallies];
}

/** The `%eval` that chess programs read from a comment. */
const evalComment = (score: Score): string => `[%eval ${scoreText(score).replace('+', '')}]`;

/** The record with each move's score, and for each fault its mark, a remark and the better line. Its own notes stay. */
export function annotate(record: GameRecord, judgements: readonly Judgement[], voice: Voice): GameRecord {
  const judged = overPlies(record, judgements, (position, move, judgement): RecordedMove => {
    const { fault, best, score, seat } = judgement;
    // An earlier analysis gives way to this one.
    const kept = move.comments.filter((comment) => !/^\[%eval [^\]]*\]/.test(comment) || !isOurs(record));
    const note = [evalComment(asShown(score, seat, record.variant.seats)), remark(position, judgement, voice)];
    const comments = [...kept, note.filter(Boolean).join(' ')];
    if (!fault) return { ...move, comments };
    const isMarked = move.nags.some((nag) => nag >= 1 && nag <= 6);
    const line = betterLine(position, best.pv);
    const isKnown = line.length === 0 || move.variations.some(([first]) => first?.move === line[0].move);
    return {
      ...move,
      comments,
      nags: isMarked ? move.nags : [fault.nag, ...move.nags],
      variations: isKnown ? move.variations : [...move.variations, line],
    };
  });
  return {
    ...record,
    tags: { ...record.tags, Annotator: annotators(record) },
    moves: [...judged, ...record.moves.slice(judged.length)],
  };
}

const isOurs = ({ tags }: GameRecord): boolean => /\bbianqi$/.test(tags.Annotator ?? '');

function annotators(record: GameRecord): string {
  const { Annotator: others } = record.tags;
  if (isOurs(record)) return others;
  return others ? `${others}, bianqi` : 'bianqi';
}

/** A record cannot hold a reveal without what it showed, so the line stops short of one. */
function betterLine(position: Position, pv: readonly string[]): RecordedMove[] {
  const plies = Array.from(along(position, pv.slice(0, LONGEST_VARIATION)), ({ played }) =>
    outcomesOf(position, played.move).length > 0 ? [] : [recordedMove(position, played)],
  );
  return plies.flat();
}
