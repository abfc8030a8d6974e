import { InputError } from './errors.js';
import {
  type GameDefinition,
  hasRule,
  markedPromotions,
  type PieceChange,
  type PieceDefinition,
  spelling,
} from './game-definition.js';
import { msg, type Text } from './phrase.js';

/** The limits of the core's encoding and of its tables, which have a word for each piece and pair of places. */
export const LIMITS = { files: 26, ranks: 26, places: 510, kinds: 30, armies: 7, tableWords: 10_000_000 } as const;

const armiesOf = (game: GameDefinition, piece: PieceDefinition): readonly number[] =>
  piece.armies ?? [...game.armies.keys()];

function* pieceErrors(game: GameDefinition, name: string, piece: PieceDefinition): Generator<Text> {
  if (!/^[A-Z]$/.test(piece.letter ?? '')) yield msg`the ${name}'s letter must be one of A-Z`;
  if (!piece.glyphs?.length) yield msg`the ${name} has no character`;
  if (!piece.moves) yield msg`the ${name} has no list of moves`;
  if (armiesOf(game, piece).some((army) => army >= game.armies.length))
    yield msg`the ${name} belongs to a missing army`;
  if (piece.armies?.length === 0 && (piece.moves.length > 0 || piece.royal)) {
    yield msg`the ${name} belongs to nobody, so it can neither move nor be royal`;
  }
  for (const pattern of piece.moves) {
    if (pattern.shape === 'line' && pattern.bounces && !pattern.range) yield msg`the ${name} bounces without a range`;
    if (pattern.shape === 'line' && pattern.beyond && !game.rules.some((rule) => rule.playsShortHops)) {
      yield msg`the ${name} has a short hop, but no mechanic plays it`;
    }
    if (pattern.shape !== 'borrowed') continue;
    for (const lender of pattern.pieces) {
      if (!game.pieces[lender]) yield msg`the ${name} moves as the ${lender}, which the game lacks`;
      if (game.pieces[lender].moves.some((own) => own.shape === 'borrowed')) {
        yield msg`the ${name} moves as the ${lender}, whose own moves are borrowed`;
      }
    }
  }
}

/** Every way in which a piece of an army turns into another: by promotion, or by a rule. */
export function changesOf(game: GameDefinition, army: number): PieceChange[] {
  const promotions = Object.entries(game.pieces).flatMap(([name, { promotion }]) =>
    (promotion?.byArmy?.[army] ?? promotion?.to ?? []).map((to): PieceChange => [name, to]),
  );
  const all = [...promotions, ...game.rules.flatMap(({ changes = [] }) => changes)];
  return all.filter(([from]) => game.pieces[from] && armiesOf(game, game.pieces[from]).includes(army));
}

function* changeErrors(game: GameDefinition, army: number): Generator<Text> {
  for (const [from, to] of changesOf(game, army)) {
    const change = msg`the ${from} turns into the ${to}`;
    const target = game.pieces[to];
    if (!target) yield msg`${change}, which the game lacks`;
    if (!armiesOf(game, target).includes(army)) yield msg`${change}, which ${game.armies[army].name} does not have`;
    if (!target.royal !== !game.pieces[from].royal) yield msg`${change}, but only one of them is royal`;
    const rule = game.rules.find(({ fixed }) => fixed?.includes(from) || fixed?.includes(to));
    if (rule) yield msg`${change}, which the mechanic ${rule.id} does not allow`;
  }
}

function* sizeErrors(game: GameDefinition): Generator<Text> {
  const { files, ranks } = game.board;
  const pieces = [...Object.keys(game.pieces), ...markedPromotions(game).keys()].map((name) => game.pieces[name]);
  if (files > LIMITS.files) yield msg`the board has ${files} files, and the limit is ${LIMITS.files}`;
  if (ranks > LIMITS.ranks) yield msg`the board has ${ranks} ranks, and the limit is ${LIMITS.ranks}`;
  if (files * ranks > LIMITS.places)
    yield msg`the board has ${files * ranks} places, and the limit is ${LIMITS.places}`;
  if (pieces.length === 0) yield msg`it has no pieces`;
  if (pieces.length > LIMITS.kinds) yield msg`it has ${pieces.length} kinds of piece, and the limit is ${LIMITS.kinds}`;
  if (game.armies.length > LIMITS.armies) {
    yield msg`it has ${game.armies.length} armies, and the limit is ${LIMITS.armies}`;
  }
  if (game.seats.length < 2 || game.seats.length > game.armies.length)
    yield msg`it needs two seats, and an army for each`;
  const count = pieces.reduce((sum, piece) => sum + armiesOf(game, piece).length, 0);
  const limit = Math.floor(LIMITS.tableWords / (files * ranks) ** 2);
  if (count > limit)
    yield msg`its armies have ${count} kinds of piece between them, and the limit on this board is ${limit}`;
}

function* letterErrors(game: GameDefinition): Generator<Text> {
  const owners = new Map<string, string>();
  for (const [name, piece] of Object.entries(game.pieces)) {
    for (const letter of [piece.letter, ...(piece.aliases ?? '')]) {
      const texts = armiesOf(game, piece).map((army) => spelling(game, army, piece, letter));
      for (const text of texts.length > 0 ? texts : [letter]) {
        if (owners.has(text)) yield msg`the ${owners.get(text)} and the ${name} both have the letter ${text}`;
        owners.set(text, name);
      }
    }
  }
}

function* ruleErrors(game: GameDefinition): Generator<Text> {
  const has = (id: string): boolean => hasRule(game, id);
  const royal = Object.keys(game.pieces).find((name) => game.pieces[name].royal);
  for (const { id, needs = [], excludes = [], seats, withoutRoyals } of game.rules) {
    const missing = needs.find((needed) => !has(needed));
    if (missing) yield msg`the mechanic ${id} needs the mechanic ${missing}`;
    if (game.rules.filter((rule) => rule.id === id).length > 1) yield msg`it has the mechanic ${id} twice`;
    if (withoutRoyals && royal) yield msg`the mechanic ${id} does not go with a royal piece, such as the ${royal}`;
    const rival = excludes.find(has);
    if (rival) yield msg`the mechanic ${id} does not go with the mechanic ${rival}`;
    if (seats && seats !== game.seats.length) yield msg`the mechanic ${id} needs ${seats} seats`;
  }
  const { repetition, chase, shuttleLoses } = game.adjudication;
  if (game.seats.length > 2 && repetition !== 'none' && repetition !== 'draw') {
    yield msg`the rule on repetition ${repetition} needs 2 seats`;
  }
  if (game.seats.length > 2 && chase) yield msg`the chase rule needs 2 seats`;
  if (shuttleLoses && (game.seats.length > 2 || game.rules.some((rule) => rule.extraPlies))) {
    yield msg`the rule on shuttling needs 2 seats that move in turn`;
  }
}

function* allErrors(game: GameDefinition): Generator<Text> {
  yield* sizeErrors(game);
  for (const [name, piece] of Object.entries(game.pieces)) yield* pieceErrors(game, name, piece);
  for (const army of game.armies.keys()) yield* changeErrors(game, army);
  yield* letterErrors(game);
  yield* ruleErrors(game);
}

/** The first reason why a definition cannot be compiled. */
export function firstError(game: GameDefinition): Text | undefined {
  for (const error of allErrors(game)) return error;
  return undefined;
}

export function checkDefinition(game: GameDefinition): void {
  const error = firstError(game);
  if (error) throw new InputError(msg`the game ${game.id} is ill-defined: ${error}`);
}
