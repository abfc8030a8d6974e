import { InputError } from './errors.js';
import { type GameDefinition, type PieceDefinition, spelling } from './game.js';

/** The limits of the core's encoding. */
export const LIMITS = { files: 26, places: 510, kinds: 30, armies: 7 } as const;

function* pieceFaults(game: GameDefinition, name: string, piece: PieceDefinition): Generator<string> {
  if (!/^[A-Z]$/.test(piece.letter ?? '')) yield `the ${name}'s letter must be one of A-Z`;
  if (!piece.glyphs?.length) yield `the ${name} has no character`;
  if (!piece.moves) yield `the ${name} has no list of moves`;
  for (const pattern of piece.moves) {
    if (pattern.shape === 'line' && pattern.bounces && !pattern.range) yield `the ${name} bounces without a range`;
    if (pattern.shape !== 'borrowed') continue;
    for (const lender of pattern.pieces) {
      if (!game.pieces[lender]) yield `the ${name} moves as the ${lender}, which the game lacks`;
      if (game.pieces[lender].moves.some((own) => own.shape === 'borrowed')) {
        yield `the ${name} moves as the ${lender}, whose own moves are borrowed`;
      }
    }
  }
  for (const promoted of piece.promotion?.to ?? []) {
    if (!game.pieces[promoted]) yield `the ${name} promotes to the ${promoted}, which the game lacks`;
  }
}

function* faults(game: GameDefinition): Generator<string> {
  const { files, ranks } = game.board;
  const pieces = Object.entries(game.pieces);
  if (files > LIMITS.files) yield `the board has ${files} files, and the limit is ${LIMITS.files}`;
  if (files * ranks > LIMITS.places) yield `the board has ${files * ranks} places, and the limit is ${LIMITS.places}`;
  if (pieces.length > LIMITS.kinds) yield `it has ${pieces.length} kinds of piece, and the limit is ${LIMITS.kinds}`;
  if (game.armies.length > LIMITS.armies)
    yield `it has ${game.armies.length} armies, and the limit is ${LIMITS.armies}`;
  if (game.seats.length < 2 || game.seats.length > game.armies.length) yield 'it needs two seats, and an army for each';
  for (const [name, piece] of pieces) yield* pieceFaults(game, name, piece);
  for (const army of game.armies.keys()) {
    const letters = pieces
      .filter(([, piece]) => piece.armies?.includes(army) ?? true)
      .flatMap(([, piece]) =>
        [piece.letter, ...(piece.aliases ?? '')].map((letter) => spelling(game, army, piece, letter)),
      );
    const twice = letters.find((letter, index) => letters.indexOf(letter) !== index);
    if (twice) yield `two pieces have the letter ${twice}`;
  }
  for (const { id, needs = [] } of game.rules) {
    const missing = needs.find((needed) => !game.rules.some((rule) => rule.id === needed));
    if (missing) yield `the mechanic ${id} needs the mechanic ${missing}`;
  }
}

/** Refuses a definition that cannot be compiled, naming its first fault. */
export function checkDefinition(game: GameDefinition): void {
  for (const fault of faults(game)) throw new InputError(`the game ${game.id} is ill-defined: ${fault}`);
}
