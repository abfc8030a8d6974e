// A review as one HTML file that needs nothing else, and that prints in black and white.
import { arrowsOfMove } from '../diagram/svg/arrows.js';
import { escapeXml, tag } from '../diagram/svg/markup.js';
import { renderChartSvg } from '../diagram/svg/score-chart.js';
import { renderSvg } from '../diagram/svg.js';
import { gameName } from '../explain/game-names.js';
import {
  type DisplayOptions,
  displayPlayed,
  formatMoveNumber,
  formatNumberedMoves,
  notationFor,
} from '../explain/moves.js';
import { formatNags, recordTitle } from '../explain/record-title.js';
import type { Game } from '../game/game.js';
import { sideName } from '../i18n/names.js';
import { REVIEW } from '../i18n/review.js';
import { translate } from '../i18n/translate.js';
import { parseMove } from '../notation/coordinates.js';
import type { RecordedMove } from '../records/record.js';
import { walkLine } from '../records/record.js';
import { openingLines } from './book/listing.js';
import { allowsMate, type MoveReview, missesMate } from './judge.js';
import { type ReviewedGame, SeatViews } from './review.js';
import { formatRemark } from './review-reasons.js';
import { MAX_VARIATION_PLIES } from './review-report.js';
import { chartsOf, isGrave, playerTable, summarisePlayers } from './review-summary.js';

const STYLE = `
body { font: 11pt/1.5 Georgia, 'Noto Serif CJK TC', 'Songti TC', serif; color: #000; background: #fff; max-width: 48em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
:lang(zh-Hans) body { font-family: Georgia, 'Noto Serif CJK SC', 'Songti SC', serif }
h1 { font-size: 1.6em } h2 { font-size: 1.25em; border-bottom: 1px solid; margin-top: 1.6em } h3 { font-size: 1em; margin: 1.2em 0 .3em }
h1, h2, h3, .key { break-after: avoid }
table { border-collapse: collapse; width: 100% } th, td { padding: .15em .5em; text-align: right; border-bottom: 1px solid #bbb }
th, td + td { white-space: nowrap } th:first-child, td:first-child { text-align: left }
svg { display: block; width: 100%; height: auto } tr, figure, .chart { break-inside: avoid }
.move { white-space: nowrap } .note { font-size: .9em; font-style: italic } :lang(zh) .note { font-style: normal }
.key { font-size: .9em; margin: 0 0 .5em } .diagrams { display: grid; grid-template-columns: repeat(auto-fill, minmax(14em, 1fr)); gap: 1em 1.5em }
figure { margin: 0 } figcaption { font-size: .9em } figcaption p { margin: .2em 0 }
@page { margin: 15mm } @media print { body { margin: 0; max-width: none; font-size: 10pt } section + section { break-before: page } }
`;

/** An element that holds only text. */
const text = (name: string, content: string, className?: string): string =>
  tag(name, { class: className }, escapeXml(content));

/** Text with moves in it. A browser would break a line within `R-=7`. */
const withMoves = (content: string): string =>
  escapeXml(content).replace(/[\w+=#]+-[\w+=#-]+/g, '<span class="move">$&</span>');

function table([headings, ...rows]: readonly string[][]): string {
  const row = (name: string, cells: readonly string[]): string =>
    tag('tr', {}, ...cells.map((cell) => text(name, cell)));
  return tag('table', {}, tag('thead', {}, row('th', headings)), ...rows.map((cells) => row('td', cells)));
}

/** The record's own comments, without the scores and the remarks of an earlier analysis. */
const ownComments = (comments: readonly string[]): string[] =>
  comments
    .filter((comment) => !comment.startsWith('[%eval'))
    .map((comment) => comment.replace(/\[%[^\]]*\]/g, '').trim())
    .filter((comment) => comment !== '');

const hasDiagram = (review: MoveReview): boolean =>
  isGrave(review) || allowsMate(review.best.score, review.score) || missesMate(review.best.score, review.score);

function diagram(view: Game, played: RecordedMove, review: MoveReview, display: DisplayOptions): string {
  const { position, variant } = view;
  const { language } = display.style;
  const { best, fault } = review;
  const arrows = [
    ...arrowsOfMove(played.move, { colour: 'red', weight: 1.3 }),
    ...arrowsOfMove(parseMove(position, best.pv[0]), { weight: 1.3 }),
  ];
  const notation = notationFor(variant, display);
  const move = displayPlayed(position, played, display) + formatNags(fault ? [fault.nag] : []);
  const line = formatNumberedMoves(walkLine(position, best.pv.slice(0, MAX_VARIATION_PLIES)), display).join(' ');
  return tag(
    'figure',
    {},
    renderSvg(position, { monochrome: true, language, notation, arrows }),
    tag(
      'figcaption',
      {},
      tag(
        'p',
        {},
        text('b', `${formatMoveNumber(position)} ${move}`),
        withMoves(formatRemark(view, review, display) ?? ''),
      ),
      tag('p', {}, withMoves(translate(REVIEW.betterLine, language, { line }))),
    ),
  );
}

/** Every move of the main line, with the record's comments. A fault that has no diagram has its remark here. */
function moveText({ record, reviews }: ReviewedGame, display: DisplayOptions): string[] {
  const views = new SeatViews(record);
  const notes = (texts: readonly string[]): string[] =>
    texts.map((each) => tag('span', { class: 'note' }, withMoves(`[${each}]`)));
  let numbered = 0;
  const moves = record.moves.flatMap((move, ply) => {
    const view = views.at(ply);
    const { position } = view;
    const review: MoveReview | undefined = reviews[ply];
    const remark = review && !hasDiagram(review) ? formatRemark(view, review, display) : undefined;
    const after = notes([...ownComments(move.comments), ...(remark ? [remark] : [])]);
    const number = numbered === position.moveNumber ? '' : `${formatMoveNumber(position)} `;
    numbered = after.length > 0 ? 0 : position.moveNumber;
    const marks = formatNags(review?.fault ? [review.fault.nag] : move.nags);
    return [
      text(review?.fault ? 'b' : 'span', number + displayPlayed(position, move, display) + marks, 'move'),
      ...after,
    ];
  });
  return [...notes(ownComments(record.comments)), ...moves];
}

function gameSection(game: ReviewedGame, heading: string, display: DisplayOptions): string {
  const { record, reviews } = game;
  const { variant, moves } = record;
  const { language } = display.style;
  const views = new SeatViews(record);
  const diagrams = reviews.flatMap((review, ply) =>
    hasDiagram(review) ? diagram(views.at(ply), moves[ply], review, display) : [],
  );
  const charts = chartsOf(game).flatMap(({ seat, points }) => {
    const title = translate(REVIEW.chart, language, {
      seat: sideName(variant, variant.definition.seats[seat].name, language),
    });
    return [text('h3', title), renderChartSvg(points, title)];
  });
  const stopped = translate(REVIEW.interrupted, language, { done: reviews.length, count: moves.length });
  return tag(
    'section',
    {},
    text('h2', heading),
    ...openingLines(variant, record.startFen, moves, language).map((line) => text('p', line)),
    ...(reviews.length < moves.length ? [text('p', stopped)] : []),
    table(playerTable(summarisePlayers([game], language), language)),
    ...charts,
    text('h3', translate(REVIEW.moves, language)),
    tag('p', {}, '', ...moveText(game, display)),
    ...(diagrams.length === 0
      ? []
      : [
          text('h3', translate(REVIEW.faults, language)),
          text('p', translate(REVIEW.key, language), 'key'),
          tag('div', { class: 'diagrams' }, ...diagrams),
        ]),
  );
}

/** A game's `number` in its file is put before its title. Several games get a summary for each player first. */
export function formatHtmlReport(
  games: readonly (ReviewedGame & { number?: number })[],
  options: DisplayOptions,
): string {
  const display = { ...options, style: { ...options.style, colour: false } };
  const { language } = display.style;
  const title = translate(REVIEW.title, language);
  const sections = games.map((game, index) => {
    const name = `${game.number ?? index + 1}. ${gameName(game.record.variant, display.style)}`;
    return gameSection(game, [name, recordTitle(game.record)].filter(Boolean).join(': '), display);
  });
  const summary = [
    text('h2', translate(REVIEW.summary, language)),
    table(playerTable(summarisePlayers(games, language), language)),
  ];
  const head = [
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    text('title', title),
    tag('style', {}, STYLE),
  ];
  const body = [text('h1', title), ...(games.length > 1 ? summary : []), sections.join('\n')];
  return `<!doctype html>\n${tag('html', { lang: language }, tag('head', {}, ...head), tag('body', {}, ...body))}\n`;
}
