// A review as it is printed, and as an annotated record.
import stringWidth from 'string-width';
import { outcomesOf } from '../core/chance.js';
import type { Position } from '../core/position.js';
import { type ChartPoint, drawChart } from '../diagram/text/score-chart.js';
import { columnsOf, seatLabel } from '../diagram/text/style.js';
import { padToWidth, wrapText } from '../diagram/text/wrap.js';
import {
  type DisplayOptions,
  displayMove,
  displayPlayed,
  formatMoveNumber,
  formatScore,
  walkLine,
} from '../explain/moves.js';
import { formatNags } from '../explain/record-title.js';
import { ANALYSIS } from '../i18n/study.js';
import { translate } from '../i18n/translate.js';
import { parseMove } from '../notation/coordinates.js';
import { parseFen } from '../notation/fen.js';
import { type GameRecord, type RecordedMove, recordedMove } from '../records/record.js';
import type { Score } from '../search/request.js';
import { displayedScore, FAULTS, type MoveReview } from './review.js';
import { replayLine } from './study.js';

const MAX_VARIATION_PLIES = 8;
const MOVE_WIDTH = 12;

/** What was wrong with a move, from the position before it. */
function remark(position: Position, { fault, best, seat }: MoveReview, display: DisplayOptions): string | undefined {
  if (!fault) return undefined;
  return translate(ANALYSIS.better, display.style.language, {
    fault: translate(ANALYSIS[fault.name], display.style.language),
    move: displayMove(position, parseMove(position, best.pv[0]), display),
    score: formatScore(displayedScore(best.score, seat, position.variant.seats)),
  });
}

/** The moves with their scores and faults, a chart, and each seat's count of faults. */
export function formatReport(record: GameRecord, reviews: readonly MoveReview[], display: DisplayOptions): string[] {
  const { style } = display;
  const { variant } = record;
  const start = parseFen(variant, record.startFen);
  const labels = variant.definition.seats.map((_, seat) => seatLabel(start, seat, style));
  const labelWidth = Math.max(...labels.map((label) => stringWidth(label)));
  const rows = Array.from(replayLine(record, reviews.length), ({ position, played: move }, ply) => {
    const moveReview = reviews[ply];
    const { seat, score, fault } = moveReview;
    const text = padToWidth(displayPlayed(position, move, display) + formatNags(fault ? [fault.nag] : []), MOVE_WIDTH);
    const shown = formatScore(displayedScore(score, seat, variant.seats)).padStart(7);
    const row = `${formatMoveNumber(position).padStart(6)} ${padToWidth(labels[seat], labelWidth)} ${text}${shown}`;
    return fault ? wrapText(remark(position, moveReview, display) ?? '', columnsOf(style), `${row}  `) : [row];
  });
  const charts = (variant.seats === 2 ? [0] : [...labels.keys()]).flatMap((seat) => {
    const points = reviews
      .filter((moveReview) => variant.seats === 2 || moveReview.seat === seat)
      .map(({ moveNumber, score, seat: mover, fault }): ChartPoint => {
        const isGrave = fault !== undefined && fault.name !== 'inaccuracy';
        return { moveNumber, score: displayedScore(score, mover, variant.seats), mark: isGrave ? '?' : undefined };
      });
    return points.length > 0
      ? ['', translate(ANALYSIS.chart, style.language, { seat: labels[seat] }), ...drawChart(points, style)]
      : [];
  });
  const tallies = labels.map((label, seat) => {
    const counts = FAULTS.map((fault) => [
      fault.name,
      reviews.filter((each) => each.seat === seat && each.fault === fault).length,
    ]);
    return translate(ANALYSIS.tally, style.language, { seat: label, ...Object.fromEntries(counts) });
  });
  return [...rows.flat(), ...charts, '', ...tallies];
}

/** The `%eval` that chess programs read from a comment. */
const evalComment = (score: Score): string => `[%eval ${formatScore(score).replace('+', '')}]`;

/** Adds each move's score to a record, and for each fault a NAG, a remark and the better line. Existing notes stay. */
export function annotate(record: GameRecord, reviews: readonly MoveReview[], display: DisplayOptions): GameRecord {
  const judged = Array.from(replayLine(record, reviews.length), ({ position, played: move }, ply): RecordedMove => {
    const moveReview = reviews[ply];
    const { fault, best, score, seat } = moveReview;
    // The scores of an earlier analysis by bianqi are replaced.
    const kept = move.comments.filter((comment) => !/^\[%eval [^\]]*\]/.test(comment) || !isOurs(record));
    const note = [
      evalComment(displayedScore(score, seat, record.variant.seats)),
      remark(position, moveReview, display),
    ];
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
  const plies = Array.from(walkLine(position, pv.slice(0, MAX_VARIATION_PLIES)), ({ played }) =>
    outcomesOf(position, played.move).length > 0 ? [] : [recordedMove(position, played)],
  );
  return plies.flat();
}
