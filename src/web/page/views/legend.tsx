import { Fragment, type JSX } from 'preact';
import { POOL } from '../../../core/chance.js';
import type { Piece } from '../../../core/encoding.js';
import type { Position } from '../../../core/position.js';
import { capturedPieces } from '../../../diagram/captured-pieces.js';
import { armyOwners, standings } from '../../../diagram/text/legend.js';
import { LEGEND } from '../../../i18n/names.js';
import type { Message } from '../../../i18n/translate.js';
import { display, say } from '../preferences.js';
import { PieceRow } from './piece.js';

/** What the board does not show: owners, allies, scores, captures and the unseen pool. */
export function Legend({ position }: { position: Position }): JSX.Element {
  const { variant } = position;
  const [captured, pool] = [capturedPieces(position), variant.find(POOL)];
  const { style } = display();
  // With two armies, each seat's name already says which it has.
  const owners = armyOwners(position, style).flatMap(({ isOwn, text }, _, all) =>
    isOwn || all.length === 2 ? [] : text,
  );
  const rows: [Message, (piece: Piece) => number][] = [
    [LEGEND.captured, (piece) => captured[piece]],
    [LEGEND.unseen, (piece) => pool?.count(position, piece) ?? 0],
  ];
  return (
    <dl class="legend">
      {[{ heading: LEGEND.armies, items: owners }, ...standings(position, style)]
        .filter(({ items }) => items.length > 0)
        .map(({ heading, items }) => (
          <Fragment key={heading[0]}>
            <dt>{say(heading)}</dt>
            <dd>
              {items.map((item) => (
                <span key={item}>{item}</span>
              ))}
            </dd>
          </Fragment>
        ))}
      {rows
        .filter(([, count]) => variant.layout.pieces.some((piece) => count(piece) > 0))
        .map(([heading, count]) => (
          <Fragment key={heading[0]}>
            <dt>{say(heading)}</dt>
            <dd>
              <PieceRow variant={variant} count={count} />
            </dd>
          </Fragment>
        ))}
    </dl>
  );
}
