// The part of the library that needs nothing from Node: the rules, notation and the search. It bundles for a web page.
import { perft as countLeaves } from './core/perft.js';
import { InputError } from './definition/errors.js';
import type { Game } from './game/game.js';

export type { Definition } from './core/mechanic.js';
export type { Variant } from './core/variant.js';
export { InputError } from './definition/errors.js';
export { Game, type GameOptions, type Result } from './game/game.js';
export { Referee } from './game/referee.js';
export { allGames, loadVariant } from './variants/registry.js';
