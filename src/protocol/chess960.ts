import { chess } from '../variants/chess.js';
import { shuffledCastling } from '../variants/house-rules/shuffled-castling.js';
import { select } from '../variants/registry.js';
import { check, type EngineOption } from './options.js';
import type { ProtocolState } from './state.js';

/**
 * `UCI_Chess960` switches a house rule. Clients send it whatever the game, so one without castling takes no notice of
 * it. A client that has named no game means chess.
 */
export function chess960Option({ current }: ProtocolState, isNamedAtStart: boolean): EngineOption {
  return check('UCI_Chess960', false, (on) => {
    const { rules, named, defaultGame } = current.settings;
    const { id } = shuffledCastling;
    if (on === rules.includes(id)) return;
    const meansChess =
      on && named === undefined && !isNamedAtStart && !select(defaultGame).game.houseRules.includes(id);
    current.change({
      rules: on ? [...rules, id] : rules.filter((other) => other !== id),
      defaultGame: meansChess ? chess.id : defaultGame,
    });
  });
}
