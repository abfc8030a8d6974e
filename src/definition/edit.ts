import type { Adjudication, GameDefinition, PieceDefinition, RuleDescription } from './game-definition.js';

type Identity = 'id' | 'names' | 'summary' | 'notes';

/** Each entry changes a piece, adds one or, with `null`, removes one. */
export type PieceEdits = Readonly<Record<string, Partial<PieceDefinition> | null>>;

export type Changes<R extends RuleDescription> = Partial<Omit<GameDefinition<R>, 'pieces' | 'adjudication'>> & {
  readonly pieces?: PieceEdits;
  readonly adjudication?: Partial<Adjudication>;
};

/** The same game with some changes. Pieces and adjudication are merged; anything else is replaced. */
export function withChanges<R extends RuleDescription>(
  game: GameDefinition<R>,
  changes: Changes<R>,
): GameDefinition<R> {
  const pieces = { ...game.pieces };
  for (const [name, change] of Object.entries(changes.pieces ?? {})) {
    if (change === null) delete pieces[name];
    else pieces[name] = { ...pieces[name], ...change };
  }
  return { ...game, ...changes, pieces, adjudication: { ...game.adjudication, ...changes.adjudication } };
}

/** A new game: its parent plus the differences. It takes no house rules, and has no kin, unless it says so. */
export function derive<R extends RuleDescription>(
  parent: GameDefinition<R>,
  changes: Changes<R> & Pick<GameDefinition<R>, Identity>,
): GameDefinition<R> {
  return withChanges(parent, { standing: 'sourced', houseRules: [], kin: undefined, ...changes });
}

export function withPieces<R extends RuleDescription>(game: GameDefinition<R>, pieces: PieceEdits): GameDefinition<R> {
  return withChanges(game, { pieces });
}

export function withRule<R extends RuleDescription>(game: GameDefinition<R>, rule: R): GameDefinition<R> {
  return withChanges(game, { rules: [...game.rules, rule] });
}
