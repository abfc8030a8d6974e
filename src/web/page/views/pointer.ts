// Tells a click from a drag, for a mouse, a finger or a pen.
import type { Cell } from '../../../core/encoding.js';
import type { Variant } from '../../../core/variant.js';
import type { Pixel } from '../../../diagram/svg/markup.js';
import type { SvgFrame } from '../../../diagram/svg.js';

/** How many pixels a pointer must travel before it drags. */
const SLACK = 8;

/** The cell with the least measure, if that is finite. */
function least({ layout }: Variant, measure: (cell: Cell) => number): Cell | undefined {
  const measures = layout.cells.map(measure);
  const smallest = Math.min(...measures);
  return Number.isFinite(smallest) ? layout.cells[measures.indexOf(smallest)] : undefined;
}

/** The cell nearest to a place in the window, unless that is off the board. */
export function cellUnder(variant: Variant, frame: SvgFrame, board: Element, { x, y }: Pixel): Cell | undefined {
  const box = board.getBoundingClientRect();
  const scale = frame.width / box.width;
  const [pictureX, pictureY] = [frame.x + (x - box.left) * scale, frame.y + (y - box.top) * scale];
  return least(variant, (cell) => {
    const distance = Math.hypot(frame.at(cell).x - pictureX, frame.at(cell).y - pictureY);
    return distance < 0.75 * frame.unit ? distance : Number.POSITIVE_INFINITY;
  });
}

/** The next cell in a direction on the screen, whatever the board's shape and however it is turned. */
export function cellToward(variant: Variant, frame: SvgFrame, from: Cell, way: Pixel): Cell {
  const origin = frame.at(from);
  const next = least(variant, (cell) => {
    const [x, y] = [frame.at(cell).x - origin.x, frame.at(cell).y - origin.y];
    const [along, across] = [x * way.x + y * way.y, Math.abs(x * way.y - y * way.x)];
    return along > across / 2 + 1 ? along + 1.5 * across : Number.POSITIVE_INFINITY;
  });
  return next ?? from;
}

export interface Gesture {
  click(): void;
  /** Without these, a drag does nothing. */
  readonly drag?: {
    start(): void;
    move(at: Pixel): void;
    /** There is no place if the browser took the gesture over, as for zooming. */
    end(at?: Pixel): void;
  };
}

/** Follows a pointer from the moment that it goes down. */
export function follow(down: PointerEvent, { click, drag }: Gesture): void {
  if (!down.isPrimary || down.button !== 0) return;
  const listening = new AbortController();
  let hasMoved = false;
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (at: Pixel) => void): void =>
    addEventListener(type, (event) => event.isPrimary && handle({ x: event.clientX, y: event.clientY }), listening);
  on('pointermove', (at) => {
    if (!hasMoved && Math.hypot(at.x - down.clientX, at.y - down.clientY) < SLACK) return;
    if (!hasMoved) drag?.start();
    hasMoved = true;
    drag?.move(at);
  });
  on('pointerup', (at) => {
    listening.abort();
    if (hasMoved && drag) drag.end(at);
    else click();
  });
  on('pointercancel', () => {
    listening.abort();
    if (hasMoved) drag?.end();
  });
}
