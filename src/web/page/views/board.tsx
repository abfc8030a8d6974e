// The board: the picture from `diagram/`, under a layer that shows the piece picked up and takes the clicks.
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Cell, Cells, fromOf, type Move, toOf } from '../../../core/encoding.js';
import type { Position } from '../../../core/position.js';
import type { Pixel } from '../../../diagram/svg/markup.js';
import { renderSvg, type SvgFrame, type SvgView } from '../../../diagram/svg.js';
import { WEB } from '../../../i18n/web.js';
import type { BoardInput } from '../../../session/move-input.js';
import { pieceName } from '../labels.js';
import { say } from '../preferences.js';
import { useApp } from './controls.js';
import { cellToward } from './pointer.js';

/** In milliseconds. */
const SLIDE_TIME = 160;

const WAYS: Readonly<Record<string, Pixel>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Slides the piece that has just moved to its cell. */
function slide(board: Element, frame: SvgFrame, move: Move): void {
  if (fromOf(move) === Cells.Nowhere || matchMedia('(prefers-reduced-motion)').matches) return;
  const [from, to] = [frame.at(fromOf(move)), frame.at(toOf(move))];
  const piece = [...board.querySelectorAll<SVGGElement>('.picture .piece')].find((each) => {
    const { x, y, width, height } = each.getBBox();
    return Math.hypot(x + width / 2 - to.x, y + height / 2 - to.y) < frame.unit / 4;
  });
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  piece?.animate({ transform: [start, 'none'] }, { duration: SLIDE_TIME, easing: 'ease-out' });
}

function describeCell({ variant, board }: Position, cell: Cell): string {
  return `${variant.layout.cellName(cell)} ${board[cell] === 0 ? '' : pieceName(variant, board[cell])}`.trim();
}

interface BoardProps {
  readonly position: Position;
  readonly view: SvgView;
  readonly frame: SvgFrame;
  readonly input?: BoardInput;
  readonly element: RefObject<HTMLDivElement | null>;
  /** The last move was dragged, so its piece is there already. */
  readonly wasDragged: () => boolean;
  readonly onPointerDown: (event: PointerEvent) => void;
}

export function Board({ position, view, frame, input, element, wasDragged, onPointerDown }: BoardProps): JSX.Element {
  const app = useApp();
  const { variant, board } = position;
  const { cells } = variant.layout;
  const [pointed, point] = useState<Cell | undefined>(undefined);
  const cursor = pointed !== undefined && cells.includes(pointed) ? pointed : cells[cells.length >> 1];
  useLayoutEffect(() => {
    if (element.current && view.lastMove && !wasDragged()) slide(element.current, frame, view.lastMove);
  }, [view.lastMove]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (Object.hasOwn(WAYS, event.key)) point(cellToward(variant, frame, cursor, WAYS[event.key]));
    else if (event.key === 'Enter' || event.key === ' ') app.attempt(() => input?.click(cursor));
    else if (event.key === 'Escape') app.attempt(() => input?.pick());
    else return;
    event.preventDefault();
  };
  const targets = new Set(input?.targets);
  const picked = new Set(input?.source && input.cellsOf(input.source));
  const ring = (cell: Cell, name: string, size: number): JSX.Element => (
    <circle class={name} cx={frame.at(cell).x} cy={frame.at(cell).y} r={size * frame.unit} />
  );
  return (
    <div
      ref={element}
      class="board"
      role="application"
      aria-label={say(WEB.board)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is played with the keyboard
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      // A click leaves the focus where it was, so that the arrow keys still step through the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="picture" dangerouslySetInnerHTML={{ __html: renderSvg(position, view) }} />
      <svg class="layer" aria-hidden="true" viewBox={[frame.x, frame.y, frame.width, frame.height].join(' ')}>
        {cells.map((cell) => (
          <g
            key={cell}
            data-cell={variant.layout.cellName(cell)}
            class={targets.has(cell) || input?.canPick({ cell, piece: board[cell] }) ? 'live' : undefined}
          >
            <title>{describeCell(position, cell)}</title>
            {ring(cell, picked.has(cell) ? 'picked' : 'area', 0.48)}
            {targets.has(cell) &&
              !picked.has(cell) &&
              (board[cell] === 0 ? ring(cell, 'target', 0.14) : ring(cell, 'target taken', 0.48))}
          </g>
        ))}
        {ring(cursor, 'cursor', 0.54)}
      </svg>
      <span class="unseen" aria-live="polite">
        {pointed !== undefined && describeCell(position, cursor)}
      </span>
    </div>
  );
}
