// A piece's definition in sentences.

import type { Piece } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import type { Board, Heading } from '../../definition/board.js';
import type { GameDefinition, Promotion } from '../../definition/game-definition.js';
import type { Leap, LineMove, Pattern } from '../../definition/patterns.js';
import { asPhrase, joined, listOf, msg, type Phrase, pieceName, sideTerm } from '../../definition/phrase.js';
import { sizeOf } from '../../diagram/scene.js';
import { ROUTE } from '../../i18n/moves-in-words.js';
import { phraseOf } from '../../i18n/translate.js';
import { capitalize, clauses } from '../page.js';

/** Sets of headings that have a name. The first that fits is used, so the larger come first. */
type Compass = readonly (readonly [name: Phrase, headings: readonly Heading[]])[];

const square = (forward: Phrase, backward: Phrase): Compass => [
  [msg`in any of the eight directions`, [0, 1, 2, 3, 4, 5, 6, 7]],
  [msg`orthogonally`, [0, 2, 4, 6]],
  [msg`diagonally`, [1, 3, 5, 7]],
  [forward, [0]],
  [backward, [4]],
  [msg`diagonally ${forward}`, [1, 7]],
  [msg`sideways`, [2, 6]],
  [msg`diagonally ${backward}`, [3, 5]],
  [msg`right`, [2]],
  [msg`left`, [6]],
  [msg`${forward} and right`, [1]],
  [msg`${backward} and right`, [3]],
  [msg`${backward} and left`, [5]],
  [msg`${forward} and left`, [7]],
];

const LATTICE: Compass = [
  [msg`along any of the six lines`, [1, 3, 5, 7, 9, 11]],
  [msg`along any of the six diagonals`, [0, 2, 4, 6, 8, 10]],
  [msg`along either line that leads forward`, [1, 11]],
  [msg`along either line that leads backward`, [5, 7]],
  [msg`sideways`, [3, 9]],
  ...Array.from({ length: 12 }, (_, hour) => [msg`towards ${hour || 12} o'clock`, [hour]] as const),
];

function directions({ drawing }: Board, headings: readonly Heading[]): Phrase {
  let compass = drawing.halves
    ? square(msg`towards the river`, msg`towards that half's back rank`)
    : square(msg`forward`, msg`backward`);
  if (drawing.lattice) compass = LATTICE;
  const left = new Set(headings);
  const names: Phrase[] = [];
  for (const [name, members] of compass) {
    if (!members.every((heading) => left.has(heading))) continue;
    names.push(name);
    for (const heading of members) left.delete(heading);
  }
  return listOf(names, 'or');
}

const NUMBERS = [msg`one`, msg`two`, msg`three`, msg`four`, msg`five`, msg`six`, msg`seven`, msg`eight`, msg`nine`];

const unitOf = ({ drawing }: Board): Phrase => (drawing.style === 'points' ? msg`point` : msg`square`);

function distance({ drawing }: Board, steps: number): Phrase {
  const [count, plural] = [NUMBERS[steps - 1] ?? steps, steps === 1 ? '' : 's'];
  return drawing.style === 'points' ? msg`${count} point${plural}` : msg`${count} square${plural}`;
}

function describeRoute(board: Board, { headings, sense }: Leap | LineMove, turns: readonly number[]): Phrase {
  const bends = [...turns.keys()].filter((index) => index > 0 && turns[index] !== 0);
  const legs = [0, ...bends].map((start, index) => {
    const length = distance(board, (bends[index] ?? turns.length) - start);
    const first = turns.length > 1 && bends.length === 0 ? ROUTE.exactLeg : ROUTE.leg;
    if (start === 0) return phraseOf(first, { distance: length, way: directions(board, headings) });
    const degrees = (Math.abs(turns[start]) * 360) / board.headings;
    const side = sense ? (sense * turns[start] > 0 ? msg` to the right` : msg` to the left`) : '';
    if (degrees !== 45 || index !== 1) {
      const way = side || (turns[start] * turns[bends[0]] < 0 ? msg` back` : '');
      return msg`${length} after turning ${degrees} degrees${way}`;
    }
    return headings.every((each) => each % 2 === 0)
      ? msg`${length} diagonally outward${side}`
      : msg`${length} straight outward${side}`;
  });
  return legs.reduce((route, leg) => msg`${route}, then ${leg}`);
}

function describeLeap(board: Board, leap: Leap): Phrase {
  const { turns, blockedBy } = leap;
  const route = describeRoute(board, leap, turns);
  if (turns.length === 1) return route;
  if (blockedBy === 'none') return msg`${route}, and no piece blocks it`;
  if (turns.length === 2) return msg`${route}, if the ${unitOf(board)} passed is empty`;
  if (blockedBy === 'any') return msg`${route}, if every ${unitOf(board)} passed is empty`;
  return msg`${route}, if at least one ${unitOf(board)} passed is empty`;
}

function describeCourse(board: Board, line: LineMove): Phrase {
  const { headings, range, stride } = line;
  if (!stride) {
    const way = directions(board, headings);
    return range ? msg`up to ${distance(board, range)} ${way}` : msg`any distance ${way}`;
  }
  const route = describeRoute(board, line, stride);
  return range
    ? msg`by up to ${range} leaps in one line (each ${route})`
    : msg`by any number of leaps in one line (each ${route})`;
}

function describeLine(board: Board, line: LineMove): Phrase {
  const { over, bounces, beyond } = line;
  const passing = {
    nothing: msg`over empty ${unitOf(board)}s`,
    screen: msg`over exactly one piece of any side, its screen`,
    enemy: msg`through one enemy piece, which stays`,
  }[over];
  return clauses([
    describeCourse(board, line),
    passing,
    ...(beyond ? [beyond === 1 ? msg`ending just past it` : msg`ending at most ${beyond} steps past it`] : []),
    ...(bounces ? [msg`turning through a right angle at an edge`] : []),
  ]);
}

const anyOf = (names: readonly string[]): Phrase => listOf(names.map(pieceName), 'or');

function describePromotion({ armies }: GameDefinition, { zone, to, optional, byArmy }: Promotion): Phrase {
  const differs = byArmy?.some((own) => own.length !== to.length);
  const choices = (differs ? byArmy : undefined)?.flatMap((own, army) =>
    own.length > 0 ? msg`the ${anyOf(own)} for ${sideTerm(armies[army].name)}` : [],
  );
  const results = choices ? joined(choices, ', and ') : msg`the ${anyOf(to)}`;
  return msg`After a move that ends in ${asPhrase(zone.label)} it ${optional ? msg`may` : msg`must`} promote to ${results}.`;
}

function limitsOf(pattern: Pattern): Phrase[] {
  if (pattern.shape === 'borrowed') return [];
  const { along, reach } = pattern;
  return [...(along ? [msg`only along ${asPhrase(along.label)}`] : []), ...(reach ? [asPhrase(reach.label)] : [])];
}

const isAmong = (limits: readonly Phrase[], limit: Phrase): boolean => limits.map(String).includes(String(limit));

function describePattern(board: Board, pattern: Pattern, shared: readonly Phrase[]): Phrase {
  const from = pattern.from ? msg`from ${asPhrase(pattern.from.label)}, ` : '';
  if (pattern.shape === 'borrowed')
    return capitalize(msg`${from}it moves and captures as the ${anyOf(pattern.pieces)}.`);
  const how = clauses([
    pattern.shape === 'leap' ? describeLeap(board, pattern) : describeLine(board, pattern),
    ...limitsOf(pattern).filter((limit) => !isAmong(shared, limit)),
  ]);
  const sentences = {
    move: msg`${from}without capturing, it moves ${how}.`,
    capture: msg`${from}only to capture, it goes ${how}.`,
    both: msg`${from}it moves or captures ${how}.`,
  };
  return capitalize(sentences[pattern.only ?? 'both']);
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

/** All that the definition says of a piece. */
export function describePiece(variant: Variant, piece: Piece): Phrase {
  const { moves, area, takes, promotion, immune, neverScreens, royal } = variant.layout.definitionOf(piece);
  const shared = moves
    .slice(0, 1)
    .flatMap(limitsOf)
    .filter((limit) => moves.every((each) => isAmong(limitsOf(each), limit)));
  const isLarge = sizeOf(variant, piece) > 1;
  const sentences = [
    ...merged(moves).map((pattern) => describePattern(variant.definition.board, pattern, shared)),
    shared.length > 0 && msg`It moves ${clauses(shared)}.`,
    moves.length === 0 &&
      (isLarge ? msg`It moves as a whole, as the other rules say.` : msg`It has no move of its own.`),
    area && moves.length > 0 && msg`It never leaves ${asPhrase(area.label)}.`,
    takes?.label,
    immune && msg`It cannot be captured, unless one of the other rules says so.`,
    neverScreens && msg`It cannot serve as a screen.`,
    ...variant.mechanics.map((mechanic) => mechanic.describePiece?.(piece)),
    promotion && describePromotion(variant.definition, promotion),
    royal && msg`It is royal: no move may leave it in check.`,
  ];
  return joined(
    sentences.flatMap((sentence) => (sentence ? asPhrase(sentence) : [])),
    ' ',
  );
}
