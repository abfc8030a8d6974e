import { ASIAN_GAMES } from './asian-games.js';
import { CHANGED_RULES } from './changed-rules.js';
import type { FurtherGame } from './entry.js';
import { FAIRY_PIECES } from './fairy-pieces.js';
import { OLDER_GAMES } from './older-games.js';
import { OTHER_BOARDS } from './other-boards.js';
import { SHOGI_GAMES } from './shogi-games.js';
import { WITH_HANDS } from './with-hands.js';

/** The further catalogue: the games that Fairy-Stockfish has built in and the main catalogue lacks, by its ids. */
export const FURTHER_GAMES: ReadonlyMap<string, FurtherGame> = new Map(
  [ASIAN_GAMES, CHANGED_RULES, FAIRY_PIECES, OLDER_GAMES, OTHER_BOARDS, WITH_HANDS, SHOGI_GAMES].flatMap(
    Object.entries<FurtherGame>,
  ),
);

/** The id of the further game that has this id or alias. */
export const furtherId = (name: string): string | undefined =>
  FURTHER_GAMES.has(name) ? name : [...FURTHER_GAMES].find(([, { aliases }]) => aliases?.includes(name))?.[0];

export const furtherAliases = (): string[] => [...FURTHER_GAMES.values()].flatMap(({ aliases = [] }) => aliases);
