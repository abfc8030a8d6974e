import type { Definition } from '../../../core/mechanic.js';
import { type Board, type Drawing, grid, palaceDiagonals, pointName, type Terrain } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import {
  type Army,
  COLOURS,
  farArmy,
  nearArmy,
  type SeatDefinition,
  turnedArmy,
} from '../../../definition/game-definition.js';
import { msg } from '../../../definition/phrase.js';
import { halfArmy, joinedHalves } from '../../../definition/shapes.js';
import { parseZone, placesOf, readPoint } from '../places.js';
import type { Entry } from './entry.js';

const SHAPE_KEYS = ['files', 'ranks', 'halves', 'holes', 'sea'] as const;
type BoardFields = Partial<Record<(typeof SHAPE_KEYS)[number] | 'style' | 'rivers' | 'palaces', Entry>>;

function readShape(entry: Entry, fields: BoardFields, parent: Board | undefined): Board {
  const files = fields.files?.whole(1, LIMITS.files) ?? parent?.files;
  const ranks = fields.ranks?.whole(1, LIMITS.ranks) ?? parent?.ranks;
  if (!files || !ranks) entry.fail(msg`the board needs files and ranks`);
  if (files * ranks > LIMITS.places)
    entry.fail(msg`the board has ${files * ranks} places, and the limit is ${LIMITS.places}`);
  const halves = fields.halves?.whole(3, LIMITS.armies);
  if (halves && (ranks % halves !== 0 || files % 2 === 0)) {
    entry.fail(msg`a board of halves needs an odd number of files, and the same number of ranks in each half`);
  }
  const { style = 'squares', rivers, riverName, diagonals } = parent?.drawing ?? {};
  const isSameSize = files === parent?.files && ranks === parent.ranks && !parent.drawing.halves;
  const drawing: Drawing = isSameSize ? { style, rivers, riverName, diagonals } : { style };
  const plain = halves ? joinedHalves(halves, files, ranks / halves) : grid(files, ranks, drawing);
  const places = placesOf(plain);
  const terrains = places.map((): Terrain => 'cell');
  for (const [key, terrain] of [
    ['holes', 'hole'],
    ['sea', 'sea'],
  ] as const) {
    const given = fields[key];
    const text =
      given && !given.isNone
        ? given
            .items(LIMITS.places)
            .map((item) => item.text())
            .join()
        : '';
    const zone = given?.at(() => parseZone(text, plain));
    for (const [index, place] of places.entries()) {
      if (zone ? zone.has(place) : isSameSize && parent.terrain(place) === terrain) terrains[index] = terrain;
    }
  }
  return { ...plain, terrain: ({ file, rank }) => terrains[rank * files + file] };
}

export function readBoard(entry: Entry, parent: Board | undefined): Board {
  const fields: BoardFields = entry.fields([], [...SHAPE_KEYS, 'style', 'rivers', 'palaces']);
  const board = parent && SHAPE_KEYS.every((key) => !fields[key]) ? parent : readShape(entry, fields, parent);
  const { style, rivers, palaces } = fields;
  const drawing = { ...board.drawing, style: style?.oneOf(['points', 'squares']) ?? board.drawing.style };
  if (rivers && !drawing.halves)
    drawing.rivers = rivers.isNone ? undefined : rivers.words().map((each) => each.whole(1, board.ranks - 1));
  if (rivers && drawing.halves) rivers.fail(msg`a board of halves has its own river`);
  if (palaces) {
    const centres = (palaces.isNone ? [] : palaces.words()).map((word) => {
      const { file, rank } = word.at(() => readPoint(word.text(), board));
      const isInner = file > 0 && rank > 0 && file < board.files - 1 && rank < board.ranks - 1;
      return isInner ? pointName({ file, rank }) : word.fail(msg`a palace's centre cannot be on the edge`);
    });
    drawing.diagonals = centres.length > 0 ? palaceDiagonals(...centres) : undefined;
  }
  return { ...board, drawing };
}

const SIDES = ['bottom', 'right', 'top', 'left'] as const;
const USUAL_COLOURS: readonly Army['colour'][] = ['red', 'black', 'green', 'blue', 'yellow', 'orange', 'purple'];

function readArmy(item: Entry, index: number, count: number, board: Board): Army & { neutral: boolean } {
  const fields = item.isMap ? item.fields(['name'], ['colour', 'side', 'neutral']) : undefined;
  const name = (fields?.name ?? item).name();
  const colour =
    fields?.colour?.oneOf(COLOURS) ?? COLOURS.find((each) => each === name.toLowerCase()) ?? USUAL_COLOURS[index];
  const neutral = fields?.neutral?.flag() ?? false;
  if (board.headings !== 8) item.fail(msg`on this board, the seats must be the parent's`);
  if (board.drawing.halves) {
    if (fields?.side || count !== board.drawing.halves.count)
      item.fail(msg`a board of halves has one seat in each half`);
    return { ...halfArmy(name, colour, index), neutral };
  }
  const side =
    fields?.side?.oneOf(SIDES) ?? SIDES[count === 2 ? 2 * index : index] ?? item.fail(msg`${name} needs a side`);
  if (side === 'bottom') return { ...nearArmy(name, colour), neutral };
  if (side === 'top' && count === 2) return { ...farArmy(name, colour), neutral };
  if (board.files !== board.ranks) item.fail(msg`${name} sits at the ${side}, for which the board must be square`);
  return { ...turnedArmy(name, colour, SIDES.indexOf(side)), neutral };
}

export function readSeats(entry: Entry, board: Board): Pick<Definition, 'seats' | 'armies'> {
  const items = typeof entry.value === 'string' ? entry.words(LIMITS.armies) : entry.items(LIMITS.armies);
  const armies = items.map((item, index) => readArmy(item, index, items.length, board));
  const players = armies.filter(({ neutral }) => !neutral);
  if (players.length < 2) entry.fail(msg`a game needs at least two seats`);
  if (armies.slice(0, -1).some(({ neutral }) => neutral)) entry.fail(msg`only the last of the seats may be neutral`);
  if (new Set(armies.map(({ name }) => name.toLowerCase())).size < armies.length)
    entry.fail(msg`two seats have the same name`);
  const seats = players.map(
    ({ name }, index): SeatDefinition => ({
      name,
      letters: armies.length === 2 ? ['wr', 'b'][index] : String.fromCharCode(97 + index),
    }),
  );
  return { seats, armies };
}

/** Whether each army's view maps the board onto itself. */
export function armiesFit(armies: readonly Army[], board: Board): boolean {
  return placesOf(board).every((place) =>
    armies.every((army) => {
      const { file, rank } = army.view(place, board);
      return file >= 0 && rank >= 0 && file < board.files && rank < board.ranks && army.forward < board.headings;
    }),
  );
}
