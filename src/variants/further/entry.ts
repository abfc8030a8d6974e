import type { Message } from '../../i18n/translate.js';
import type { Looks } from '../files/ini/piece-looks.js';

/** A game's rules in the keys of an ini file, so that a user's section can inherit them key by key. */
export interface IniRules {
  readonly parent?: string;
  /** `key = value`, one to a line or with ` | ` between. */
  readonly keys: string;
}

/** A game of the further catalogue. It stays text until somebody names it. */
export interface FurtherGame extends IniRules {
  readonly name: Message;
  readonly summary: Message;
  /** Other ids that it goes by. */
  readonly aliases?: readonly string[];
  /** Further games inherit their parent's. */
  readonly pieces?: Looks;
  /** A new game against a person has its back ranks shuffled. */
  readonly shuffles?: boolean;
  /** The id of a game whose trained weights fit it. */
  readonly kin?: string;
}

/** By id. */
export type FurtherGames = Readonly<Record<string, FurtherGame>>;
