// A piece's moves in Betza notation, as XBoard reads it. That has no zones, so it may allow more moves, but never fewer.
import { type Heading, neighbour, turned } from '../../definition/board.js';
import type { GameDefinition } from '../../definition/game-definition.js';
import type { Leap, LineMove } from '../../definition/patterns.js';

type Offset = readonly [files: number, ranks: number];

/** By the longer and the shorter side of a leap. */
const ATOMS: Readonly<Record<string, string>> = {
  '1,0': 'W',
  '1,1': 'F',
  '2,0': 'D',
  '2,1': 'N',
  '2,2': 'A',
  '3,0': 'H',
  '3,1': 'C',
  '3,2': 'Z',
  '3,3': 'G',
};
/** How a leg goes on from the one before, by the eighths that it turns either way. */
const TURNS = ['f', 'fs', 's', 'bs', 'b'];
const MODES = { move: 'm', capture: 'c', both: '' };
/** Directions that have a shorter name together. */
const GROUPS: readonly [name: string, members: string[]][] = [
  ['s', ['l', 'r']],
  ['v', ['f', 'b']],
  ['f', ['fl', 'fr']],
  ['b', ['bl', 'br']],
];

/** The patterns of a piece, with those that it borrows in place of the borrowing. */
export function patternsOf(game: GameDefinition, piece: string): (Leap | LineMove)[] {
  return game.pieces[piece].moves.flatMap((pattern) =>
    pattern.shape === 'borrowed' ? pattern.pieces.flatMap((other) => patternsOf(game, other)) : [pattern],
  );
}

export function betzaOf(patterns: readonly (Leap | LineMove)[]): string {
  return [...new Set(patterns.flatMap(termsOf))].join('');
}

function termsOf(pattern: Leap | LineMove): string[] {
  const isExotic = pattern.sense || (pattern.shape === 'line' && (pattern.stride || pattern.beyond));
  // Only a variant file gives such a move, and in this notation. XBoard writes a rider N0 rather than NN.
  if (isExotic && pattern.betza) return [pattern.betza.replace(/([A-Z])\1$/, (_, atom) => `${atom}0`)];
  return pattern.shape === 'leap' ? leapTerms(pattern) : lineTerms(pattern);
}

function lineTerms({ headings, only, over, range, along }: LineMove): string[] {
  const mode = MODES[only ?? 'both'] + (over === 'nothing' ? '' : 'p');
  // The lines that boards draw, such as a palace's diagonals, are two steps long.
  const reach = range ?? (along ? 2 : '');
  return byAtom(headings.map((heading) => offsetOf(heading, [0], 1))).flatMap(([atom, directions]) =>
    directions.map((direction) => `${direction}${mode}${atom === 'W' ? 'R' : 'B'}${reach}`),
  );
}

function leapTerms({ headings, turns, only, blockedBy }: Leap): string[] {
  const mode = MODES[only ?? 'both'];
  const offsets = headings.flatMap((heading) => [offsetOf(heading, turns, 1), offsetOf(heading, turns, -1)]);
  const isLame = blockedBy === 'any' && turns.length > 1;
  // XBoard's lame leap has one gate, which is straight ahead unless the whole leap is diagonal.
  const hasUsualGate = turns.length === 2 && turns[0] === 0 && (turns[1] === 0 || isHorse(headings, turns[1]));
  if (offsets.every((offset) => atomOf(offset)) && (!isLame || hasUsualGate)) {
    return byAtom(offsets).flatMap(([atom, directions]) =>
      directions.map((direction) => `${direction}${mode}${isLame ? 'n' : ''}${atom}`),
    );
  }
  const legs = turns.slice(1).map((turn) => `${isLame ? '' : 'mp'}a${TURNS[Math.abs(turn)]}`);
  const firstSteps = headings.flatMap((heading) => [1, -1].map((side) => offsetOf(heading, turns.slice(0, 1), side)));
  return byAtom(firstSteps).flatMap(([atom, directions]) =>
    directions.map((direction) => `${direction}${legs.join('')}${mode}${atom}`),
  );
}

const isHorse = (headings: readonly Heading[], turn: number): boolean =>
  Math.abs(turn) === 1 && headings.every((heading) => heading % 2 === 0);

/** Where a route ends; `side` is -1 for its mirror image. */
function offsetOf(start: Heading, turns: readonly number[], side: number): Offset {
  let point = { file: 0, rank: 0 };
  let heading = start;
  for (const turn of turns) {
    heading = turned(heading, side * turn);
    point = neighbour(point, heading);
  }
  return [point.file, point.rank];
}

function atomOf(offset: Offset): string | undefined {
  const sides = offset.map(Math.abs);
  return ATOMS[`${Math.max(...sides)},${Math.min(...sides)}`];
}

/** For each atom among the offsets, the fewest prefixes that give its directions. */
function byAtom(offsets: readonly Offset[]): [atom: string, directions: string[]][] {
  return [...new Set(offsets.map((offset) => atomOf(offset) as string))].map((atom) => {
    let directions = [...new Set(offsets.filter((offset) => atomOf(offset) === atom).map(directionOf))];
    const isOblique = 'NCZ'.includes(atom);
    if (directions.length === (isOblique ? 8 : 4)) return [atom, ['']];
    for (const [name, members] of isOblique ? [] : GROUPS) {
      if (members.every((member) => directions.includes(member))) {
        directions = [...directions.filter((each) => !members.includes(each)), name];
      }
    }
    return [atom, directions];
  });
}

/** Of an oblique leap's two letters, the second is that of its longer side. */
function directionOf([files, ranks]: Offset): string {
  const across = ['l', '', 'r'][Math.sign(files) + 1];
  const along = ['b', '', 'f'][Math.sign(ranks) + 1];
  return Math.abs(ranks) > Math.abs(files) ? across + along : along + across;
}
