// A record's moves as running text, with their comments and variations.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Position } from '../../../core/position.js';
import { withArrows } from '../../../diagram/comment-arrows.js';
import { formatMoveNumber } from '../../../explain/moves.js';
import { formatNags } from '../../../explain/record-title.js';
import { WEB } from '../../../i18n/web.js';
import { parseFen } from '../../../notation/fen.js';
import type { GameRecord, RecordedMove } from '../../../records/record.js';
import { preferences, say } from '../preferences.js';
import type { StudyScreen } from '../screens/study.js';
import { useApp } from './controls.js';
import { moveItem, useScrollToCurrent } from './move-list.js';

/** Variations below this depth are not indented further. */
const MAX_INDENT = 4;

interface Node {
  readonly move: RecordedMove;
  readonly previous?: Node;
  readonly text: string;
  /** Its index in the main line, if it is there. */
  readonly ply?: number;
}

/** A run of moves and comments between two branches. */
interface Paragraph {
  readonly depth: number;
  readonly items: (Node | string)[];
}

function paragraphsOf(record: GameRecord): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  // Arrows are drawn on the board, so they are left out of the text.
  const wordsOf = (comments: readonly string[] = []): string[] => withArrows(record.variant, comments, []);
  const addLine = (position: Position, line: readonly RecordedMove[], depth: number, before?: Node): void => {
    let [previous, numbered] = [before, 0];
    let items: Paragraph['items'] | undefined;
    for (const [index, move] of line.entries()) {
      if (!items) {
        items = [];
        paragraphs.push({ depth, items });
      }
      const number = numbered === position.moveNumber ? '' : `${formatMoveNumber(position)} `;
      const node = {
        move,
        previous,
        text: number + moveItem(position, move).text,
        ply: depth === 0 ? index : undefined,
      };
      items.push(...wordsOf(move.commentsBefore), node, ...wordsOf(move.comments));
      numbered = move.comments.length + move.variations.length > 0 ? 0 : position.moveNumber;
      for (const variation of move.variations) addLine(position, variation, depth + 1, previous);
      if (move.variations.length > 0) items = undefined;
      position.make(move.move, move.outcome);
      previous = node;
    }
    for (const _ of line) position.unmake();
  };
  paragraphs.push({ depth: 0, items: wordsOf(record.comments) });
  addLine(parseFen(record.variant, record.startFen), record.moves, 0);
  return paragraphs;
}

function lineTo(last: Node): RecordedMove[] {
  const line: RecordedMove[] = [];
  for (let node: Node | undefined = last; node; node = node.previous) line.push(node.move);
  return line.reverse();
}

export function MoveTree({ screen }: { screen: StudyScreen }): JSX.Element {
  const app = useApp();
  const {
    study,
    analysis: { reviews },
  } = screen;
  const current = study.line.at(-1);
  const paragraphs = useMemo(() => paragraphsOf(study.record), [study, study.revision, preferences]);
  const list = useScrollToCurrent<HTMLElement>(current);
  const marksOf = ({ move, ply = -1 }: Node): number[] => {
    const fault = reviews[ply]?.fault;
    return fault && move.nags.length === 0 ? [fault.nag] : move.nags;
  };
  const item = (each: Node | string): JSX.Element =>
    typeof each === 'string' ? (
      <span class="comment">{each}</span>
    ) : (
      <button
        type="button"
        aria-current={each.move === current}
        onClick={() => app.attempt(() => screen.goTo(lineTo(each)))}
      >
        {each.text + formatNags(marksOf(each))}
      </button>
    );
  // The lines of a search redraw the page many times, and a long record need not follow them.
  const text = useMemo(
    () =>
      paragraphs.map(({ depth, items }, index) => (
        <p key={index} class={depth > 0 ? 'variation' : undefined} style={{ '--depth': Math.min(depth, MAX_INDENT) }}>
          {items.map(item)}
        </p>
      )),
    [paragraphs, current, reviews],
  );
  return (
    <section ref={list} class="moves" aria-label={say(WEB.moves)}>
      {text}
    </section>
  );
}
