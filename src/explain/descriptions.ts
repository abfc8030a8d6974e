// Puts what definitions and rule pages say into the reader's language.

import type { GameDefinition } from '../definition/game-definition.js';
import { render, type Text } from '../definition/phrase.js';
import { GAME_NOTES } from '../i18n/phrasebooks/game-notes.js';
import { GAME_SUMMARIES } from '../i18n/phrasebooks/games.js';
import { HIDDEN_AND_MANY_MECHANICS } from '../i18n/phrasebooks/hidden-and-many-mechanics.js';
import { HIDDEN_AND_MANY_NOTES } from '../i18n/phrasebooks/hidden-and-many-notes.js';
import { HISTORICAL_NOTES } from '../i18n/phrasebooks/historical-notes.js';
import { HOUSE_RULE_TEXTS } from '../i18n/phrasebooks/house-rules.js';
import { LABELS } from '../i18n/phrasebooks/labels.js';
import { MECHANIC_SUMMARIES } from '../i18n/phrasebooks/mechanics.js';
import { PIECE_MOVES } from '../i18n/phrasebooks/piece-moves.js';
import { RULE_PAGE } from '../i18n/phrasebooks/rule-page.js';
import type { Language } from '../i18n/translate.js';
import { translatorFor } from '../i18n/translator.js';
import { FURTHER_GAMES } from '../variants/further/list.js';

const FURTHER_SUMMARIES = Array.from(FURTHER_GAMES.values(), ({ summary }) => summary);
export const DESCRIPTIONS = [
  RULE_PAGE,
  PIECE_MOVES,
  LABELS,
  MECHANIC_SUMMARIES,
  HIDDEN_AND_MANY_MECHANICS,
  GAME_SUMMARIES,
  GAME_NOTES,
  HISTORICAL_NOTES,
  HIDDEN_AND_MANY_NOTES,
  HOUSE_RULE_TEXTS,
  FURTHER_SUMMARIES,
];

/** A summary, a note, a label or a line of a rule page. What a user's file says stays as it is. */
export const describe = (text: Text, language: Language, game?: GameDefinition): string =>
  render(text, translatorFor(language, DESCRIPTIONS, game));
