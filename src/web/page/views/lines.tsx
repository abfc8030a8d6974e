// What the engine and the book say of a study's position.
import type { JSX } from 'preact';
import type { Position } from '../../../core/position.js';
import { type Arrow, arrowsOfMove } from '../../../diagram/svg/arrows.js';
import { formatNumberedMoves, formatScore } from '../../../explain/moves.js';
import { WEB } from '../../../i18n/web.js';
import { parseMove } from '../../../notation/coordinates.js';
import { walkLine } from '../../../records/record.js';
import type { Score, SearchInfo } from '../../../search/request.js';
import { bookMoves } from '../../../session/book/book.js';
import { bookTable } from '../../../session/book/listing.js';
import { shippedBook } from '../../../session/book/shipped.js';
import { expectedScore } from '../../../session/judge.js';
import { displayedScore } from '../../../session/review.js';
import { seatName } from '../labels.js';
import { display, prefer, preferences, say } from '../preferences.js';
import type { StudyScreen } from '../screens/study.js';
import { Button, Checkbox } from './controls.js';
import { inkOf } from './table.js';

const MAX_SHOWN_PLIES = 10;

interface Props {
  readonly screen: StudyScreen;
}

const scoreIn = ({ seat, variant }: Position, score: Score): Score => displayedScore(score, seat, variant.seats);
const scoredSeat = ({ seat, variant }: Position): number => (variant.seats === 2 ? 0 : seat);

/** The best move's arrow is the thickest. */
export const arrowsOfLines = (position: Position, lines: readonly SearchInfo[]): Arrow[] =>
  lines
    .flatMap(({ pv }, rank) => arrowsOfMove(parseMove(position, pv[0]), { weight: rank === 0 ? 1.2 : 0.4 }))
    .reverse();

/** A seat's expected score, as the part of the bar that has its colour. */
export function ScoreBar({ screen: { position, analysis, viewer } }: Props): JSX.Element {
  const [best] = analysis.lines;
  const seat = scoredSeat(position);
  const isDuel = position.variant.seats === 2;
  const share = best && `${100 * expectedScore(scoreIn(position, best.score))}%`;
  return (
    <div
      class={`bar${isDuel && viewer !== seat ? ' turned' : ''}${best ? '' : ' idle'}`}
      title={best && formatScore(scoreIn(position, best.score))}
      style={{ background: isDuel ? inkOf(position, 1) : undefined }}
    >
      <div style={{ height: share ?? '50%', background: inkOf(position, seat) }} />
    </div>
  );
}

export function Lines({ screen }: Props): JSX.Element {
  const { position, analysis } = screen;
  const { lines } = analysis;
  const toggle = (isOn: boolean): void => {
    prefer({ hidesLines: !isOn });
    analysis.follow();
  };
  const seat = seatName(position, scoredSeat(position));
  return (
    <div class="lines">
      <Checkbox checked={!preferences.hidesLines} action={toggle}>
        {say(WEB.bestLines)}{' '}
        {lines.length > 0 && (
          <span class="note">{`${say(WEB.depth, { depth: lines[0].depth })} · ${say(WEB.scoreFor, { seat })}`}</span>
        )}
      </Checkbox>
      {!preferences.hidesLines && (
        <ol>
          {lines.map(({ score, pv }, rank) => (
            <li key={rank}>
              <Button action={() => screen.play(parseMove(position, pv[0]))}>
                <b>{formatScore(scoreIn(position, score))}</b>
                {formatNumberedMoves(walkLine(position, pv.slice(0, MAX_SHOWN_PLIES)), display()).join(' ')}
              </Button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function BookMoves({ screen }: Props): JSX.Element | null {
  const { position, variant } = screen;
  const moves = bookMoves(shippedBook(variant), position);
  if (moves.length === 0) return null;
  const [, ...rows] = bookTable(position, moves, display());
  return (
    <div class="row book">
      <small>{say(WEB.book)}</small>
      {rows.map(([move, share, name], index) => (
        <span key={move} title={name}>
          <Button action={() => screen.play(moves[index].move)}>
            {move} <small>{share}</small>
          </Button>
        </span>
      ))}
    </div>
  );
}
