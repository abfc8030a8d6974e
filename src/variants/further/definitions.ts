// Turns the entries of the further catalogue into definitions, each when it is first needed.
import type { Definition } from '../../core/mechanic.js';
import { type Names, publicSource } from '../../definition/game-definition.js';
import { parseGame } from '../files/ini/ini-game.js';
import type { Looks } from '../files/ini/piece-looks.js';
import { builtInSettings } from '../files/ini/sections.js';
import type { FurtherGame } from './entry.js';
import { FURTHER_GAMES } from './list.js';
import { shuffleBackRanks } from './random-start.js';

const made = new Map<string, Definition>();

export function namesOfFurther({ name: [en, zhHant, zhHans = zhHant], aliases }: FurtherGame): Names {
  return { en, zhHant: [zhHant], zhHans: [zhHans], ...(aliases && { other: aliases }) };
}

function looksOf(id = ''): Looks {
  const game = FURTHER_GAMES.get(id);
  return game ? { ...looksOf(game.parent), ...game.pieces } : {};
}

/** The definition of the further game with this id. Each call returns the same object. */
export function furtherGame(id: string): Definition {
  const game = FURTHER_GAMES.get(id) as FurtherGame;
  const definition: Definition = made.get(id) ?? {
    ...parseGame(id, game.parent, builtInSettings(id), looksOf(id)).definition,
    names: namesOfFurther(game),
    summary: game.summary[0],
    notes: [publicSource('The rules are those of Fairy-Stockfish.')],
    kin: game.kin,
    ...(game.shuffles && { randomStart: (below) => shuffleBackRanks(furtherGame(id).start, below) }),
  };
  made.set(id, definition);
  return definition;
}

export const isFurther = (game: Definition): boolean => made.get(game.id) === game;
