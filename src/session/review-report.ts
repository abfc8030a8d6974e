// A review as it is printed, and as an annotated record.
import stringWidth from 'string-width';
import { drawChart } from '../diagram/text/score-chart.js';
import { columnsOf, seatLabel } from '../diagram/text/style.js';
import { formatTable } from '../diagram/text/table.js';
import { padToWidth, wrapText } from '../diagram/text/wrap.js';
import { type DisplayOptions, displayPlayed, formatMoveNumber, formatScore } from '../explain/moves.js';
import { formatNags } from '../explain/record-title.js';
import { REVIEW } from '../i18n/review.js';
import { type Language, translate } from '../i18n/translate.js';
import { parseFen } from '../notation/fen.js';
import { type GameRecord, type RecordedMove, recordedPv } from '../records/record.js';
import type { Score } from '../search/request.js';
import { openingLines } from './book/listing.js';
import { accuracyOf, displayedScore, type ReviewedGame, SeatViews } from './review.js';
import { formatRemark } from './review-reasons.js';
import { chartsOf, countFaults, formatAccuracy, playerTable, summarisePlayers } from './review-summary.js';

export const MAX_VARIATION_PLIES = 8;
const MOVE_WIDTH = 12;

/** The opening, the moves with their scores and faults, a chart, and each seat's accuracy and count of faults. */
export function formatReport(game: ReviewedGame, display: DisplayOptions): string[] {
  const { record, reviews } = game;
  const { style } = display;
  const { variant } = record;
  const start = parseFen(variant, record.startFen);
  const labels = variant.definition.seats.map((_, seat) => seatLabel(start, seat, style));
  const labelWidth = Math.max(...labels.map((label) => stringWidth(label)));
  const views = new SeatViews(record);
  const rows = reviews.flatMap((review, ply) => {
    const { seat, score, fault } = review;
    const view = views.at(ply);
    const move = displayPlayed(view.position, record.moves[ply], display) + formatNags(fault ? [fault.nag] : []);
    const shown = formatScore(displayedScore(score, seat, variant.seats)).padStart(7);
    const number = formatMoveNumber(view.position).padStart(6);
    const row = `${number} ${padToWidth(labels[seat], labelWidth)} ${padToWidth(move, MOVE_WIDTH)}${shown}`;
    return fault ? wrapText(formatRemark(view, review, display) ?? '', columnsOf(style), `${row}  `) : [row];
  });
  const charts = chartsOf(game).flatMap(({ seat, points }) => [
    '',
    translate(REVIEW.chart, style.language, { seat: labels[seat] }),
    ...drawChart(points, style),
  ]);
  const tallies = labels.map((label, seat) => {
    const own = reviews.filter((review) => review.seat === seat);
    const accuracy = formatAccuracy(accuracyOf(own));
    return translate(REVIEW.tally, style.language, { seat: label, accuracy, ...countFaults(own) });
  });
  const opening = openingLines(variant, record.startFen, record.moves, style.language);
  return [...opening.flatMap((line) => wrapText(line, columnsOf(style))), ...rows, ...charts, '', ...tallies];
}

/** A table of the players of several games. */
export const formatSummary = (games: readonly ReviewedGame[], language: Language): string[] => [
  translate(REVIEW.summary, language),
  ...formatTable(playerTable(summarisePlayers(games, language), language)),
];

/** The `%eval` that chess programs read from a comment. */
export const evalComment = (score: Score): string => `[%eval ${formatScore(score).replace('+', '')}]`;

/** Adds each move's score to a record, and for each fault a NAG, a remark and the better line. Existing notes stay. */
export function annotate({ record, reviews }: ReviewedGame, display: DisplayOptions): GameRecord {
  const views = new SeatViews(record);
  const judged = reviews.map((review, ply): RecordedMove => {
    const [view, move] = [views.at(ply), record.moves[ply]];
    const { fault, best, score, seat } = review;
    // The scores of an earlier analysis by bianqi are replaced.
    const kept = move.comments.filter((comment) => !/^\[%eval [^\]]*\]/.test(comment) || !isOurs(record));
    const note = [evalComment(displayedScore(score, seat, record.variant.seats)), formatRemark(view, review, display)];
    const comments = [...kept, note.filter(Boolean).join(' ')];
    if (!fault) return { ...move, comments };
    const isMarked = move.nags.some((nag) => nag >= 1 && nag <= 6);
    const line = recordedPv(view.position, best.pv.slice(0, MAX_VARIATION_PLIES));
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
