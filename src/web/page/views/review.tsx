import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { renderChartSvg } from '../../../diagram/svg/score-chart.js';
import { displayPlayed, formatMoveNumber } from '../../../explain/moves.js';
import { formatNags } from '../../../explain/record-title.js';
import { REVIEW } from '../../../i18n/review.js';
import { WEB } from '../../../i18n/web.js';
import { accuracyOf, type ReviewedGame, SeatViews } from '../../../session/review.js';
import { formatHtmlReport } from '../../../session/review-html.js';
import { formatRemark } from '../../../session/review-reasons.js';
import { annotate } from '../../../session/review-report.js';
import { chartsOf, countFaults, formatAccuracy } from '../../../session/review-summary.js';
import { download, downloadPgn } from '../downloads.js';
import { seatName } from '../labels.js';
import { display, preferences, say } from '../preferences.js';
import type { StudyScreen } from '../screens/study.js';
import { Button, Select, useApp } from './controls.js';

/** In seconds, for each search. */
const TIMES = ['0.1', '0.3', '1', '3'];

function faultsOf({ record, reviews }: ReviewedGame): { ply: number; move: string; remark?: string }[] {
  const views = new SeatViews(record);
  return reviews.flatMap((review, ply) => {
    if (!review.fault) return [];
    const view = views.at(ply);
    const played = displayPlayed(view.position, record.moves[ply], display()) + formatNags([review.fault.nag]);
    return { ply, move: `${formatMoveNumber(view.position)} ${played}`, remark: formatRemark(view, review, display()) };
  });
}

function Findings({ screen }: { screen: StudyScreen }): JSX.Element {
  const app = useApp();
  const { position, variant, study } = screen;
  const game = screen.analysis.reviewed;
  const { record, reviews } = game;
  const faults = useMemo(() => faultsOf(game), [reviews, preferences]);
  const goAfter = (ply: number): void => screen.goTo(record.moves.slice(0, ply + 1));
  const pliesOf = (seat: number): number[] =>
    [...reviews.keys()].filter((ply) => variant.seats === 2 || reviews[ply].seat === seat);
  return (
    <>
      {chartsOf(game).map(({ seat, points }) => {
        const title = say(REVIEW.chart, { seat: seatName(position, seat) });
        const slots = Math.round((points.length * record.moves.length) / reviews.length);
        const onPointerUp = ({ target }: PointerEvent): void => {
          const { index } = (target as SVGElement).dataset;
          if (index) app.attempt(() => goAfter(pliesOf(seat)[Number(index)]));
        };
        return (
          <figure key={seat}>
            <figcaption class="note">{title}</figcaption>
            <div onPointerUp={onPointerUp} dangerouslySetInnerHTML={{ __html: renderChartSvg(points, title, slots) }} />
          </figure>
        );
      })}
      {variant.definition.seats.map((_, seat) => {
        const own = reviews.filter((review) => review.seat === seat);
        const values = {
          seat: seatName(position, seat),
          accuracy: formatAccuracy(accuracyOf(own)),
          ...countFaults(own),
        };
        return (
          <p key={seat} class="tally">
            {say(REVIEW.tally, values)}
          </p>
        );
      })}
      <ul class="faults">
        {faults.map(({ ply, move, remark }) => (
          <li key={ply}>
            <Button pressed={study.line.at(-1) === record.moves[ply]} action={() => goAfter(ply)}>
              {move}
            </Button>{' '}
            {remark}
          </li>
        ))}
      </ul>
      <div class="row">
        <Button action={() => downloadPgn(annotate(game, display()))}>{say(WEB.saveAnnotated)}</Button>
        <Button action={() => download(`${variant.id}.html`, formatHtmlReport([game], display()))}>
          {say(WEB.saveReport)}
        </Button>
      </div>
    </>
  );
}

export function ReviewTab({ screen }: { screen: StudyScreen }): JSX.Element {
  const [time, setTime] = useState(TIMES[1]);
  const { analysis } = screen;
  const [done, count] = [analysis.reviews.length, screen.study.record.moves.length];
  if (count === 0) return <p class="note">{say(WEB.nothingToReview)}</p>;
  const start = (): void => void analysis.review(1000 * Number(time));
  return (
    <>
      <div class="row">
        <Select
          label={say(WEB.timePerMove)}
          value={time}
          options={TIMES.map((each) => [each, say(WEB.seconds, { count: each })])}
          action={setTime}
        />
        {analysis.isReviewing ? (
          <Button action={() => analysis.endReview()}>{say(WEB.stop)}</Button>
        ) : (
          <Button class={done < count ? 'primary' : undefined} action={start}>
            {say(WEB.startReview)}
          </Button>
        )}
      </div>
      <p class="note" role="status">
        {(analysis.isReviewing || done > 0) && say(WEB.reviewed, { done, count })}
      </p>
      {done > 0 && <Findings screen={screen} />}
    </>
  );
}
