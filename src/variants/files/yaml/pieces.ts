import type { Definition } from '../../../core/mechanic.js';
import { type BoardLines, point, pointName } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { quote } from '../../../definition/errors.js';
import { type PieceDefinition, type Promotion, spelling } from '../../../definition/game-definition.js';
import { msg, pieceNames } from '../../../definition/phrase.js';
import type { Zone } from '../../../definition/zones.js';
import { placement } from '../places.js';
import type { Entry } from './entry.js';
import { readMoves } from './moves.js';
import { readGlyph, type Scope } from './scope.js';

const KEYS = [
  'letter',
  'glyph',
  'simplified',
  'moves',
  'area',
  'seats',
  'royal',
  'promotion',
  'takes',
  'never-takes',
  'immune',
  'never-screens',
  'makes-progress',
] as const;

function readLetter(entry: Entry): string {
  const letter = entry.text().normalize('NFKC');
  return /^[A-Za-z]$/.test(letter)
    ? letter.toUpperCase()
    : entry.fail(msg`the letter ${quote(letter)} must be one of A-Z`);
}

function readGlyphs(entry: Entry, armies: number): string[] {
  const glyphs = entry.words(LIMITS.armies).map(readGlyph);
  if (glyphs.length !== 1 && glyphs.length !== armies)
    entry.fail(msg`give one glyph, or one for each of ${armies} seats`);
  return glyphs;
}

function readPromotion(entry: Entry, scope: Scope, old: Promotion | undefined): Promotion | undefined {
  if (entry.isNone) return undefined;
  const { zone, to, optional } = entry.fields(old ? [] : ['zone', 'to'], ['zone', 'to', 'optional']) as Partial<
    Record<string, Entry>
  >;
  return {
    ...(old as Promotion),
    ...(zone && { zone: scope.zone(zone) }),
    ...(to && { to: scope.pieces(to), byArmy: undefined }),
    ...(optional && { optional: optional.flag() }),
  };
}

function readVictims(takes: Entry | undefined, never: Entry | undefined, scope: Scope): PieceDefinition['takes'] {
  if (takes && never) never.fail(msg`give takes or never-takes, not both`);
  if (never?.isNone) return undefined;
  const names = takes?.isNone ? [] : scope.pieces((takes ?? never) as Entry);
  const victims = names.length > 0 ? pieceNames(names) : msg`nothing`;
  return {
    label: takes ? msg`It takes: ${victims}.` : msg`It never captures: ${victims}.`,
    allows: (victim) => names.includes(victim) === (takes !== undefined),
  };
}

/** The cells on which a piece stands at the start. */
function homeOf(game: Definition, piece: PieceDefinition): Zone {
  const standing = [...placement(game.start, game.armies.length > 2)];
  const homes = game.armies.map(({ view }, army) =>
    standing
      .filter(([, text]) => text === spelling(game, army, piece))
      .map(([name]) => pointName(view(point(name), game.board))),
  );
  return { label: msg`its starting cells`, has: (place, army = 0) => homes[army]?.includes(pointName(place)) ?? false };
}

/** A piece that the file adds, or changes. `game` has its seats, board and start already. */
export function readPiece(
  entry: Entry,
  scope: Scope,
  game: Definition,
  old: PieceDefinition | undefined,
): PieceDefinition {
  const fields = entry.fields(old ? [] : ['letter', 'moves'], KEYS) as Partial<Record<(typeof KEYS)[number], Entry>>;
  const { glyph, simplified, area, seats, promotion, takes } = fields;
  const letter = fields.letter ? readLetter(fields.letter) : (old as PieceDefinition).letter;
  const piece: PieceDefinition = {
    ...(old ?? { glyphs: [letter], moves: [] }),
    letter,
    ...(fields.letter && { aliases: undefined, spellings: undefined }),
    ...(glyph && { glyphs: readGlyphs(glyph, game.armies.length), simplified: undefined }),
    ...(simplified && { simplified: readGlyphs(simplified, game.armies.length) }),
    ...(area && { area: area.isNone ? undefined : scope.zone(area) }),
    ...(seats && { armies: seats.isNone ? [] : scope.sides(seats) }),
    ...(promotion && { promotion: readPromotion(promotion, scope, old?.promotion) }),
    ...((takes ?? fields['never-takes']) && { takes: readVictims(takes, fields['never-takes'], scope) }),
    // The cells allowed to the parent's piece followed from its old moves.
    ...((fields.moves ?? area ?? promotion) && { stands: undefined }),
    royal: fields.royal?.flag() ?? old?.royal,
    immune: fields.immune?.flag() ?? old?.immune,
    neverScreens: fields['never-screens']?.flag() ?? old?.neverScreens,
    makesProgress: fields['makes-progress']?.flag() ?? old?.makesProgress,
  };
  return fields.moves ? { ...piece, moves: readMoves(fields.moves, scope, homeOf(game, piece)) } : piece;
}

/** A parent's piece, with the file's zones and palaces in place of those that they replace. */
export function inherited(piece: PieceDefinition, scope: Scope, oldDiagonals: BoardLines | undefined): PieceDefinition {
  const { diagonals = { label: msg`no line`, joins: () => false } } = scope.board.drawing;
  return {
    ...piece,
    area: scope.current(piece.area),
    promotion: piece.promotion && { ...piece.promotion, zone: scope.current(piece.promotion.zone) },
    moves: piece.moves.map((pattern) => ({
      ...pattern,
      from: scope.current(pattern.from),
      ...(pattern.shape !== 'borrowed' && oldDiagonals && pattern.along === oldDiagonals && { along: diagonals }),
    })),
  };
}

const isZone = (value: unknown): value is Zone => typeof value === 'object' && value !== null && 'has' in value;

/** The zones that a game's pieces and mechanics use, and then those that its file names. */
export function zonesOf({ pieces, rules, zones = [] }: Definition): Zone[] {
  const ofPieces = Object.values(pieces).flatMap(({ area, promotion, moves }) => [
    area,
    promotion?.zone,
    ...moves.map(({ from }) => from),
  ]);
  const ofRules = rules.flatMap(({ parameters = {} }) => Object.values(parameters));
  return [...ofRules, ...ofPieces, ...zones].filter(isZone);
}
