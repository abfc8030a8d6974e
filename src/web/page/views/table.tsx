// The board with what lies round it: each seat's name and hand, and the piece that is being dragged.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Cells, lowestBit, type Move, type Piece, type Seat } from '../../../core/encoding.js';
import type { Position } from '../../../core/position.js';
import { type HandEntry, sceneOf } from '../../../diagram/scene.js';
import type { Arrow } from '../../../diagram/svg/arrows.js';
import { ARMY_INKS } from '../../../diagram/svg/pieces.js';
import { type SvgView, svgFrame } from '../../../diagram/svg.js';
import { notationFor } from '../../../explain/moves.js';
import type { BoardInput, Source } from '../../../session/move-input.js';
import { seatAndArmyName } from '../labels.js';
import { display, hasWesternPieces, preferences } from '../preferences.js';
import { Board } from './board.js';
import { useApp } from './controls.js';
import { PieceIcon } from './piece.js';
import { cellUnder, follow } from './pointer.js';

export interface TableProps {
  readonly position: Position;
  readonly viewer: Seat;
  readonly lastMove?: Move;
  readonly earlierMoves?: readonly Move[];
  readonly arrows?: readonly Arrow[];
  readonly input?: BoardInput;
  /** The seat that is marked as being on the move. */
  readonly mover?: Seat;
  /** What stands after a seat's name, and at the end of its row. */
  readonly player?: (seat: Seat) => string | undefined;
  readonly clock?: (seat: Seat) => ComponentChildren;
  /** What stands along the board's side. */
  readonly children?: ComponentChildren;
}

export const viewOf = ({
  position,
  viewer,
  lastMove,
  arrows,
}: Pick<TableProps, 'position' | 'viewer' | 'lastMove' | 'arrows'>): SvgView => ({
  viewer,
  lastMove,
  arrows,
  language: preferences.language,
  western: hasWesternPieces(position.variant),
  notation: notationFor(position.variant, display()),
});

export function inkOf(position: Position, seat: Seat): string | undefined {
  const own = position.ownArmies(seat);
  const army = (own >> (seat + 1)) & 1 ? seat + 1 : lowestBit(own);
  return own === 0 ? undefined : ARMY_INKS[position.variant.definition.armies[army - 1].colour].ink;
}

export function Table(props: TableProps): JSX.Element {
  const app = useApp();
  const { position, viewer, input } = props;
  const { variant } = position;
  // The reason for a refusal names cells by their coordinates, so the board then shows those in place of file numbers.
  const view: SvgView = {
    ...viewOf(props),
    earlierMoves: props.earlierMoves,
    bare: true,
    ...(input?.isRefused && { notation: 'uci' }),
  };
  const frame = useMemo(() => svgFrame(variant, view), [variant, viewer]);
  const [board, ghost] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [dragged, setDragged] = useState<Piece>(0);
  const latest = useRef({ input, dragEnd: Number.NEGATIVE_INFINITY });
  latest.current.input = input;

  // The turn may end during a gesture, as when time runs out.
  const act = (work: (input: BoardInput) => void): void => {
    if (input && input === latest.current.input) app.attempt(() => work(input));
  };
  const grab = (event: PointerEvent, source: Source, click: () => void): void => {
    const element = board.current as Element;
    const size = (frame.unit * element.getBoundingClientRect().width) / frame.width;
    const drag = {
      start(): void {
        setDragged(source.piece);
        act((each) => each.pick(source));
      },
      move({ x, y }: { x: number; y: number }): void {
        const place = { left: `${x - size / 2}px`, top: `${y - size / 2}px`, fontSize: `${size}px` };
        Object.assign(ghost.current?.style ?? {}, place);
      },
      end(at?: { x: number; y: number }): void {
        const cell = at && cellUnder(variant, frame, element, at);
        setDragged(0);
        latest.current.dragEnd = performance.now();
        // A piece that is let go where it was taken stays picked up.
        if (cell !== source.cell) act((each) => each.release(cell));
      },
    };
    follow(event, { click, drag: input?.canPick(source) ? drag : undefined });
  };
  const onPointerDown = (event: PointerEvent): void => {
    const cell = cellUnder(variant, frame, board.current as Element, { x: event.clientX, y: event.clientY });
    if (cell === undefined) act((each) => each.pick());
    else grab(event, { cell, piece: position.board[cell] }, () => act((each) => each.click(cell)));
  };
  const handPiece = ({ piece, count }: HandEntry): JSX.Element => {
    const source = { cell: Cells.Nowhere, piece };
    const isPicked = input?.source?.cell === Cells.Nowhere && input.source.piece === piece;
    const toggle = (): void => act((each) => each.pick(isPicked ? undefined : source));
    return (
      <button
        key={piece}
        type="button"
        data-piece={variant.layout.letterOf(piece)}
        disabled={!input?.canPick(source)}
        aria-pressed={isPicked}
        onPointerDown={(event) => grab(event, source, toggle)}
        // A click from the keyboard has no pointer.
        onClick={({ detail }) => detail === 0 && toggle()}
      >
        <PieceIcon variant={variant} piece={piece} count={count} />
      </button>
    );
  };
  const { held, hands } = sceneOf(position);
  const handOf = (seat: Seat): HandEntry[] => [
    ...(held !== 0 && seat === position.seat ? [{ piece: held, count: 1 }] : []),
    ...(hands?.[seat] ?? []),
  ];
  const row = (seat: Seat): JSX.Element => (
    <div key={seat} class={seat === props.mover ? 'seat mover' : 'seat'}>
      <span class="ink" style={{ background: inkOf(position, seat) ?? 'none' }} />
      <b>{seatAndArmyName(position, seat)}</b>
      <span class="player">{props.player?.(seat)}</span>
      <span class="hand">{handOf(seat).map(handPiece)}</span>
      {props.clock?.(seat)}
    </div>
  );
  // Turns go anticlockwise, so the next seat is at the right.
  const others = Array.from(
    { length: variant.seats - 1 },
    (_, index) => (viewer + variant.seats - 1 - index) % variant.seats,
  );
  const shape = { '--ratio': frame.width / frame.height, '--natural': `${frame.width}px` };
  return (
    <section class={others.length > 1 ? 'table many' : 'table'} style={shape}>
      <div class="seats">{others.map(row)}</div>
      <div class="middle">
        {props.children}
        <Board
          {...{ position, view, frame, input, onPointerDown }}
          element={board}
          wasDragged={() => performance.now() - latest.current.dragEnd < 100}
        />
      </div>
      <div class="seats">{row(viewer)}</div>
      <div ref={ghost} class="ghost" aria-hidden="true">
        {dragged !== 0 && <PieceIcon variant={variant} piece={dragged} />}
      </div>
    </section>
  );
}
