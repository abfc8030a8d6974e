// A piece's definition in English sentences.

import type { Piece } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import type { Board, Heading } from '../../definition/board.js';
import type { GameDefinition, Promotion } from '../../definition/game-definition.js';
import type { Leap, LineMove, Pattern } from '../../definition/patterns.js';
import { sizeOf } from '../../diagram/scene.js';
import { capitalize, joinWords } from '../page.js';

/** Sets of headings that have a name. The first that fits is used, so the larger come first. */
type Compass = readonly (readonly [name: string, headings: readonly Heading[]])[];

const square = (forward: string, backward: string): Compass => [
  ['in any of the eight directions', [0, 1, 2, 3, 4, 5, 6, 7]],
  ['orthogonally', [0, 2, 4, 6]],
  ['diagonally', [1, 3, 5, 7]],
  [forward, [0]],
  [backward, [4]],
  [`diagonally ${forward}`, [1, 7]],
  ['sideways', [2, 6]],
  [`diagonally ${backward}`, [3, 5]],
  ['right', [2]],
  ['left', [6]],
  [`${forward} and right`, [1]],
  [`${backward} and right`, [3]],
  [`${backward} and left`, [5]],
  [`${forward} and left`, [7]],
];

const LATTICE: Compass = [
  ['along any of the six lines', [1, 3, 5, 7, 9, 11]],
  ['along any of the six diagonals', [0, 2, 4, 6, 8, 10]],
  ['along either line that leads forward', [1, 11]],
  ['along either line that leads backward', [5, 7]],
  ['sideways', [3, 9]],
  ...Array.from({ length: 12 }, (_, hour) => [`towards ${hour || 12} o'clock`, [hour]] as const),
];

function directions({ drawing }: Board, headings: readonly Heading[]): string {
  let compass = drawing.halves
    ? square('towards the river', "towards that half's back rank")
    : square('forward', 'backward');
  if (drawing.lattice) compass = LATTICE;
  const left = new Set(headings);
  const names: string[] = [];
  for (const [name, members] of compass) {
    if (!members.every((heading) => left.has(heading))) continue;
    names.push(name);
    for (const heading of members) left.delete(heading);
  }
  return joinWords(names);
}

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const unitOf = ({ drawing }: Board): string => (drawing.style === 'points' ? 'point' : 'square');
const distance = (board: Board, steps: number): string =>
  `${NUMBERS[steps] ?? steps} ${unitOf(board)}${steps === 1 ? '' : 's'}`;

function describeRoute(board: Board, { headings, sense }: Leap | LineMove, turns: readonly number[]): string {
  const bends = [...turns.keys()].filter((index) => index > 0 && turns[index] !== 0);
  const legs = [0, ...bends].map((start, index) => {
    const length = distance(board, (bends[index] ?? turns.length) - start);
    const exactly = turns.length > 1 && bends.length === 0 ? 'exactly ' : '';
    if (start === 0) return `${exactly}${length} ${directions(board, headings)}`;
    const degrees = (Math.abs(turns[start]) * 360) / board.headings;
    const side = sense ? ` to the ${sense * turns[start] > 0 ? 'right' : 'left'}` : '';
    const kind = headings.every((each) => each % 2 === 0) ? 'diagonally' : 'straight';
    if (degrees === 45 && index === 1) return `${length} ${kind} outward${side}`;
    return `${length} after turning ${degrees} degrees${side || (turns[start] * turns[bends[0]] < 0 ? ' back' : '')}`;
  });
  return legs.join(', then ');
}

function describeLeap(board: Board, leap: Leap): string {
  const { turns, blockedBy } = leap;
  const route = describeRoute(board, leap, turns);
  if (turns.length === 1) return route;
  if (blockedBy === 'none') return `${route}, and no piece blocks it`;
  if (turns.length === 2) return `${route}, if the ${unitOf(board)} passed is empty`;
  return `${route}, if ${blockedBy === 'any' ? 'every' : 'at least one'} ${unitOf(board)} passed is empty`;
}

function describeLine(board: Board, line: LineMove): string {
  const { headings, over, range, bounces, stride, beyond } = line;
  const passing = {
    nothing: `over empty ${unitOf(board)}s`,
    screen: 'over exactly one piece of any side, its screen',
    enemy: 'through one enemy piece, which stays',
  }[over];
  const course = stride
    ? `by ${range ? `up to ${range}` : 'any number of'} leaps in one line (each ${describeRoute(board, line, stride)})`
    : `${range ? `up to ${distance(board, range)}` : 'any distance'} ${directions(board, headings)}`;
  return [
    course,
    passing,
    ...(beyond ? [`ending ${beyond === 1 ? 'just' : `at most ${beyond} steps`} past it`] : []),
    ...(bounces ? ['turning through a right angle at an edge'] : []),
  ].join(', ');
}

function describePromotion({ armies }: GameDefinition, { zone, to, optional, byArmy }: Promotion): string {
  const differs = byArmy?.some((own) => own.length !== to.length);
  const choices = (differs ? byArmy : undefined)?.flatMap((own, army) =>
    own.length > 0 ? `the ${joinWords(own)} for ${armies[army].name}` : [],
  );
  return `After a move that ends in ${zone.label} it ${optional ? 'may' : 'must'} promote to ${choices?.join(', and ') ?? `the ${joinWords(to)}`}.`;
}

const limitsOf = (pattern: Pattern): string[] =>
  pattern.shape === 'borrowed'
    ? []
    : [pattern.along && `only along ${pattern.along.label}`, pattern.reach?.label.toString()].flatMap(
        (each) => each ?? [],
      );

function describePattern(board: Board, pattern: Pattern, shared: readonly string[]): string {
  const from = pattern.from ? `from ${pattern.from.label}, ` : '';
  if (pattern.shape === 'borrowed')
    return capitalize(`${from}it moves and captures as the ${joinWords(pattern.pieces)}.`);
  const verb = {
    move: 'without capturing, it moves',
    capture: 'only to capture, it goes',
    both: 'it moves or captures',
  };
  const clauses = [
    pattern.shape === 'leap' ? describeLeap(board, pattern) : describeLine(board, pattern),
    ...limitsOf(pattern).filter((limit) => !shared.includes(limit)),
  ];
  return capitalize(`${from}${verb[pattern.only ?? 'both']} ${clauses.join(', ')}.`);
}

/** Merges straight patterns that differ only in their headings, such as Betza's W and F. */
function merged(moves: readonly Pattern[]): Pattern[] {
  const alike = new Map<string | number, Pattern>();
  for (const [index, pattern] of moves.entries()) {
    const turns =
      pattern.shape === 'borrowed' ? [1] : ((pattern.shape === 'leap' ? pattern.turns : pattern.stride) ?? []);
    const key = turns.some((turn) => turn !== 0) ? index : JSON.stringify({ ...pattern, headings: [], betza: '' });
    const known = alike.get(key);
    const headings = [known, pattern].flatMap((each) => (each && each.shape !== 'borrowed' ? each.headings : []));
    alike.set(key, pattern.shape === 'borrowed' ? pattern : { ...pattern, headings });
  }
  return [...alike.values()];
}

/** All that the definition says of a piece, a sentence at a time. */
export function describePiece(variant: Variant, piece: Piece): string[] {
  const { moves, area, takes, promotion, immune, neverScreens, royal } = variant.layout.definitionOf(piece);
  const shared = moves
    .slice(0, 1)
    .flatMap(limitsOf)
    .filter((limit) => moves.every((each) => limitsOf(each).includes(limit)));
  const isLarge = sizeOf(variant, piece) > 1;
  const sentences = [
    ...merged(moves).map((pattern) => describePattern(variant.definition.board, pattern, shared)),
    shared.length > 0 && `It moves ${shared.join(', ')}.`,
    moves.length === 0 && (isLarge ? 'It moves as a whole, as the other rules say.' : 'It has no move of its own.'),
    area && moves.length > 0 && `It never leaves ${area.label}.`,
    takes?.label.toString(),
    immune && 'It cannot be captured, unless one of the other rules says so.',
    neverScreens && 'It cannot serve as a screen.',
    ...variant.mechanics.map((mechanic) => mechanic.describePiece?.(piece)?.toString()),
    promotion && describePromotion(variant.definition, promotion),
    royal && 'It is royal: no move may leave it in check.',
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
