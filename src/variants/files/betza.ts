// Betza's notation for moves, as Fairy-Stockfish reads it.

import { DIAGONAL, type Heading, neighbour, ORTHOGONAL, turned } from '../../definition/board.js';
import { InputError, quote } from '../../definition/errors.js';
import { type Leap, type LineMove, leap, type MoveLimits } from '../../definition/patterns.js';
import { msg, type Text } from '../../definition/phrase.js';
import { FILE_LIMITS } from './common.js';

/** A Betza atom: a leap by a fixed number of points along each axis. */
type Atom = readonly [long: number, short: number];

const W: Atom = [1, 0];
const F: Atom = [1, 1];
const ATOMS: Readonly<Record<string, readonly Atom[]>> = {
  W: [W],
  F: [F],
  K: [W, F],
  R: [W],
  B: [F],
  Q: [W, F],
  D: [[2, 0]],
  N: [[2, 1]],
  A: [[2, 2]],
  H: [[3, 0]],
  C: [[3, 1]],
  L: [[3, 1]],
  Z: [[3, 2]],
  J: [[3, 2]],
  G: [[3, 3]],
};
const RIDERS = 'RBQ';

/** One of an atom's moves: `x` is to the right, and `y` forward. */
interface Vector {
  readonly x: number;
  readonly y: number;
  readonly sense: number;
}

const isNarrow = ({ x, y }: Vector): boolean => Math.abs(y) >= Math.abs(x);
const isWide = ({ x, y }: Vector): boolean => Math.abs(x) >= Math.abs(y);
const HALVES: Readonly<Record<string, (way: Vector) => boolean>> = {
  f: ({ y }) => y >= 0,
  b: ({ y }) => y <= 0,
  r: ({ x }) => x >= 0,
  l: ({ x }) => x <= 0,
  v: () => true,
  s: () => true,
};

/** The test for a direction of one letter or two. Of two letters, the second says which way the move mainly goes. */
function directionTest(direction: string): ((way: Vector) => boolean) | undefined {
  const [first, second = first] = direction;
  if (/^h[rl]$/.test(direction)) return ({ sense }) => sense !== (second === 'r' ? -1 : 1);
  if (/^[fbrl]h$/.test(direction)) return HALVES[first];
  if (first === 'h' || second === 'h' || (first !== second && 'vs'.includes(first))) return undefined;
  const isMain = 'fbv'.includes(second) ? isNarrow : isWide;
  return (way) => isMain(way) && HALVES[first](way) && HALVES[second](way);
}

function readDirections(letters: string, isOrthogonal: boolean, term: string): (way: Vector) => boolean {
  // An orthogonal atom has no moves between the main directions, so there each letter stands alone.
  const pattern = isOrthogonal ? /[^h]/g : /(.)\1|[fbvh][rlsh]|[rlsh][fbvh]|./g;
  const tests = (letters.match(pattern) ?? []).map((direction) => {
    const test = directionTest(direction);
    if (!test) throw new InputError(msg`Betza ${quote(term)} has the unknown direction ${direction}`);
    return test;
  });
  return (way) => letters === '' || tests.some((test) => test(way));
}

/** The headings of an atom's selected moves: those with both mirror images, and those with only one. */
function headingsOf([long, short]: Atom, wanted: (way: Vector) => boolean): { headings: Heading[]; sense?: 1 | -1 }[] {
  const unit = (heading: Heading) => neighbour({ file: 0, rank: 0 }, heading);
  const isOblique = short !== 0 && short !== long;
  const having = (sense: number): Heading[] =>
    (short === long ? DIAGONAL : ORTHOGONAL).filter((heading) => {
      const [main, side] = [unit(heading), unit(turned(heading, 2 * sense))];
      const aside = isOblique ? short : 0;
      return wanted({ x: long * main.file + aside * side.file, y: long * main.rank + aside * side.rank, sense });
    });
  if (!isOblique) return [{ headings: having(0) }];
  const [right, left] = [having(1), having(-1)];
  return [
    { headings: right.filter((heading) => left.includes(heading)) },
    { headings: right.filter((heading) => !left.includes(heading)), sense: 1 },
    { headings: left.filter((heading) => !right.includes(heading)), sense: -1 },
  ];
}

function readTerm(term: string, modifiers: string, letter: string, repeat: string): (Leap | LineMove)[] {
  const refusal = (cause: Text): InputError => new InputError(msg`Betza ${quote(term)} ${cause}`);
  const atoms = ATOMS[letter];
  if (!atoms) throw refusal(msg`has the unknown atom ${letter}`);
  const unknown = /[^mcepgnifbrlvsh]/.exec(modifiers);
  if (unknown) throw refusal(msg`has the modifier ${unknown[0]}, which cannot be expressed`);
  const has = (modifier: string): boolean => modifiers.includes(modifier);
  const hops = has('p') || has('g');
  const rides = repeat !== '' || RIDERS.includes(letter);
  if (rides && has('n')) throw refusal(msg`is a lame rider, which cannot be expressed`);
  if (hops && !rides && atoms[0][0] > 1) throw refusal(msg`hops, which only a rider can`);
  if (has('e') && !has('c')) throw refusal(msg`captures only en passant, which cannot be expressed: add c`);
  const count = Number(repeat) || undefined;
  if (hops && count !== undefined && (count === 1 || has('g')))
    throw refusal(msg`has a range that no such hop can have`);
  const limits: MoveLimits = {
    only: has('m') === has('c') ? undefined : has('m') ? 'move' : 'capture',
    initial: has('i') || undefined,
    enPassant: has('e') || undefined,
    betza: term,
  };
  const wanted = readDirections(modifiers.replace(/[^fbrlvsh]/g, ''), atoms.length === 1 && atoms[0][1] === 0, term);
  const patterns = atoms.flatMap((atom) => {
    const [long, short] = atom;
    const route = short === long ? { straight: long } : { straight: long - short, outward: short };
    return headingsOf(atom, wanted).map(({ headings, sense }): Leap | LineMove => {
      const jump = leap(headings, { ...route, ...limits, sense, blockedBy: has('n') || long === 1 ? 'any' : 'none' });
      if (!rides && !hops) return jump;
      const line = { shape: 'line', headings, ...limits, sense, stride: long > 1 ? jump.turns : undefined } as const;
      return hops
        ? { ...line, over: 'screen', range: count, beyond: has('g') ? 1 : undefined }
        : { ...line, over: 'nothing', range: count };
    });
  });
  const real = patterns.filter(({ headings }) => headings.length > 0);
  if (real.length === 0) throw refusal(msg`has directions in which its atom does not move`);
  return real;
}

/** The patterns of a text such as `mRcpR`. Spaces and commas may separate its terms. */
export function parseBetza(text: string): (Leap | LineMove)[] {
  const patterns: (Leap | LineMove)[] = [];
  const term = /[\s,]*(([a-z]*)([A-Z])(\3|\d{1,2})?)[\s,]*/y;
  while (term.lastIndex < text.length) {
    const rest = text.slice(term.lastIndex);
    const found = term.exec(text);
    if (!found) throw new InputError(msg`Betza ${quote(text)} cannot be read from ${quote(rest)} on`);
    patterns.push(...readTerm(found[1], found[2], found[3], found[4] ?? ''));
    if (patterns.length > FILE_LIMITS.patterns) {
      throw new InputError(msg`Betza ${quote(text)} has more than ${FILE_LIMITS.patterns} parts`);
    }
  }
  return patterns;
}
