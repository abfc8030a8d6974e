// The shipped book, which is made from its lines when it is first asked for a move.
import { type Cell, fromOf, type Move, moveOf, toOf } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import type { Message } from '../../i18n/translate.js';
import { formatMove, type Played } from '../../notation/coordinates.js';
import { parseFen } from '../../notation/fen.js';
import { parseTyped } from '../../notation/notations.js';
import { type Book, type BookEntry, bookKey } from './book.js';
import { type Opening, XIANGQI_OPENINGS } from './xiangqi.js';

/** A move of the lines, with the sum of the weights of those that pass through it. */
interface Branch {
  weight: number;
  name?: Message;
  move?: Move;
  readonly next: Map<string, Branch>;
}

function treeOf(openings: readonly Opening[]): Branch {
  const root: Branch = { weight: 0, next: new Map() };
  const follow = (moves: string, weight: number): Branch =>
    moves.split(' ').reduce((parent, text) => {
      const branch = parent.next.get(text) ?? { weight: 0, next: new Map() };
      parent.next.set(text, branch);
      branch.weight += weight;
      return branch;
    }, root);
  for (const { name, moves, lines } of openings) {
    follow(moves, 0).name = name;
    for (const [weight, rest] of lines) follow(`${moves} ${rest}`.trim(), weight);
  }
  return root;
}

class NamedBook implements Book {
  readonly variant: string;
  private readonly moves = new Map<number, Map<string, number>>();
  private readonly names = new Map<number, Message>();
  private isBuilt = false;

  constructor(
    private readonly game: Variant,
    private readonly openings: readonly Opening[],
  ) {
    this.variant = game.id;
  }

  entries(key: number): BookEntry[] {
    this.build();
    return Array.from(this.moves.get(key) ?? [], ([text, weight]) => ({ text, weight }));
  }

  name(key: number): Message | undefined {
    this.build();
    return this.names.get(key);
  }

  /** The mirror image of each line is known too, but it adds no move to a position of the lines themselves. */
  private build(): void {
    if (this.isBuilt) return;
    this.isBuilt = true;
    const { layout, definition } = this.game;
    const mirror = (cell: Cell): Cell => cell + layout.files - 1 - 2 * layout.pointOf(cell).file;
    const [root, start] = [treeOf(this.openings), parseFen(this.game, definition.start)];
    this.add(start, root, new Set(), (move) => move);
    this.add(start, root, new Set(this.moves.keys()), (move) => moveOf(mirror(fromOf(move)), mirror(toOf(move))));
  }

  private add(position: Position, parent: Branch, closed: ReadonlySet<number>, seen: (move: Move) => Move): void {
    const key = bookKey(position);
    if (parent.name && !this.names.has(key)) this.names.set(key, parent.name);
    const weights = (closed.has(key) ? undefined : this.moves.get(key)) ?? new Map<string, number>();
    if (!closed.has(key) && parent.next.size > 0) this.moves.set(key, weights);
    for (const [written, branch] of parent.next) {
      branch.move ??= parseTyped(position, written);
      const move = seen(branch.move);
      const text = formatMove(position, move);
      weights.set(text, (weights.get(text) ?? 0) + branch.weight);
      position.make(move);
      this.add(position, branch, closed, seen);
      position.unmake();
    }
  }
}

const books = new WeakMap<Variant, Book>();

/** The book that comes with a game. Only xiangqi has one, and only without house rules. */
export function shippedBook(variant: Variant): Book | undefined {
  if (variant.id === 'xiangqi' && !books.has(variant)) books.set(variant, new NamedBook(variant, XIANGQI_OPENINGS));
  return books.get(variant);
}

/** The book that a user chose, if it is for this game, and otherwise the shipped one. */
export const chosenOrShipped = (variant: Variant, chosen?: Book): Book | undefined =>
  chosen?.variant === variant.id ? chosen : shippedBook(variant);

/** No opening is defined by a longer line. */
const MAX_NAMED_PLIES = 30;

/** The last named opening that a line passes through, and after how many of its plies. */
export function openingOf(
  variant: Variant,
  fen: string,
  plies: readonly Played[],
): { name: Message; plies: number } | undefined {
  const book = shippedBook(variant);
  if (!book || plies.length === 0) return undefined;
  const position = parseFen(variant, fen);
  let found: { name: Message; plies: number } | undefined;
  for (const { move, outcome } of plies.slice(0, MAX_NAMED_PLIES)) {
    position.make(move, outcome);
    const name = book.name?.(bookKey(position));
    if (name) found = { name, plies: position.ply };
  }
  return found;
}
