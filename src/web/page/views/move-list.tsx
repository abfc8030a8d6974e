import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Position } from '../../../core/position.js';
import { describeIdleMove, displayPlayed } from '../../../explain/moves.js';
import { moveTypeOf } from '../../../game/inspect.js';
import { WEB } from '../../../i18n/web.js';
import type { Played } from '../../../notation/coordinates.js';
import { display, say } from '../preferences.js';
import { useApp } from './controls.js';

export interface MoveItem {
  readonly number: number;
  readonly text: string;
}

/** A ply in the player's notation, from the position before it. */
export function moveItem(position: Position, played: Played): MoveItem {
  const isPass = moveTypeOf(position, played.move) === 'pass';
  const text = isPass ? say(describeIdleMove(position, played.move).name) : displayPlayed(position, played, display());
  return { number: position.moveNumber, text };
}

/** Keeps the current move in view, by scrolling the list alone: on a phone, the page must stay on the board. */
export function useScrollToCurrent<T extends HTMLElement>(current: unknown): RefObject<T | null> {
  const list = useRef<T>(null);
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    list.current?.scrollTo(0, (item?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [current]);
  return list;
}

interface Props {
  readonly items: readonly MoveItem[];
  /** How many plies lead to the position on the board. */
  readonly current: number;
  readonly go: (plies: number) => void;
}

/** A game's moves, with a row for each move number. */
export function MoveList({ items, current, go }: Props): JSX.Element {
  const app = useApp();
  const rows = new Map<number, JSX.Element[]>();
  for (const [index, { number, text }] of items.entries()) {
    const button = (
      <button type="button" aria-current={index + 1 === current} onClick={() => app.attempt(() => go(index + 1))}>
        {text}
      </button>
    );
    rows.set(number, [...(rows.get(number) ?? []), button]);
  }
  return (
    <ol ref={useScrollToCurrent<HTMLOListElement>(current)} class="moves" aria-label={say(WEB.moves)}>
      {[...rows].map(([number, buttons]) => (
        <li key={number} value={number}>
          {buttons}
        </li>
      ))}
    </ol>
  );
}
