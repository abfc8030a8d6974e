// The engine's options, which each protocol lists and sets in its own words.

import { InputError, quote } from '../definition/errors.js';
import { MOST_THREADS } from '../engine/engine.js';
import type { ArbiterOptions } from '../game/arbiter.js';
import { MOST_PLIES } from '../game/game.js';
import { DEFAULT_HASH_MB, DEFAULT_OVERHEAD_MS, FULL_SKILL, MOST_HASH_MB, MOST_LINES } from '../search/request.js';
import { HOUSE_RULES } from '../variants/catalogue.js';
import { allGames, select } from '../variants/registry.js';
import type { Session } from './session.js';
import { oneOf, truth, wholeNumber } from './values.js';
import { setVariantPath } from './variant-path-option.js';

export type Option = { readonly name: string; set(text: string): void | Promise<void> } & (
  | { readonly type: 'check'; readonly initial: boolean }
  | { readonly type: 'spin'; readonly initial: number; readonly least: number; readonly most: number }
  | { readonly type: 'combo'; readonly choices: readonly string[] }
  | { readonly type: 'string' }
  | { readonly type: 'button' }
);

/** Where an option's remarks go. */
export interface Voice {
  notice(text: string): void;
  complain(text: string): void;
}

export const EMPTY = '<empty>';
const MOST_OVERHEAD_MS = 5000;
export const MOST_REPETITIONS = 100;

export function check(name: string, initial: boolean, set: (on: boolean) => void): Option {
  return { type: 'check', name, initial, set: (text) => set(truth(name, text)) };
}

export function spin(name: string, initial: number, least: number, most: number, set: (value: number) => void): Option {
  return { type: 'spin', name, initial, least, most, set: (text) => set(wholeNumber(name, text, least, most)) };
}

/** The default is `auto`, which is given as `undefined`. */
function combo<Choice extends string>(name: string, others: Choice[], set: (choice?: Choice) => void): Option {
  const choices = ['auto' as const, ...others];
  const read = (choice: Choice | 'auto'): void => set(choice === 'auto' ? undefined : choice);
  return { type: 'combo', name, choices, set: (text) => read(oneOf(name, text, choices)) };
}

function path(name: string, set: (path: string) => void | Promise<void>): Option {
  // Windows puts quotes round a path that is copied.
  return { type: 'string', name, set: (text) => set(text === EMPTY ? '' : text.replace(/^"(.*)"$/, '$1')) };
}

export function button(name: string, set: () => void): Option {
  return { type: 'button', name, set };
}

/** Names ignore case, and UCCI writes their spaces as underscores. */
export function findOption(options: readonly Option[], name: string): Option {
  const folded = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, ' ');
  const option = options.find((each) => folded(each.name) === folded(name));
  if (!option) throw new InputError(`unknown option ${quote(name)}`);
  return option;
}

/** Clients cut an option's line at these words, wherever they stand. */
const CONFUSES_CLIENTS = /name|type|default|value|^(var|min|max)$/;

export function variantOption(name: string, { current }: Session, voice: Voice): Option {
  const ids = allGames().map(({ id }) => id);
  return {
    type: 'combo',
    name,
    choices: ['auto', ...ids.filter((id) => !CONFUSES_CLIENTS.test(id)), 'standard'],
    set(text) {
      const named = text.toLowerCase() === 'auto' ? undefined : select(text).id;
      if (named === current.choice.named) return;
      current.change({ named });
      for (const rule of current.idleRules()) voice.notice(`${rule} does not apply to ${current.game.variant.id}`);
    },
  };
}

export function firstRankOption({ current }: Session): Option {
  return combo('FirstRank', ['0', '1'], (choice) => current.change({ firstRank: choice && (choice === '0' ? 0 : 1) }));
}

export function resourceOptions({ engine }: Session): Option[] {
  return [
    spin('Hash', DEFAULT_HASH_MB, 1, MOST_HASH_MB, (hash) => engine.configure({ hash })),
    spin('Threads', 1, 1, MOST_THREADS, (threads) => engine.configure({ threads })),
  ];
}

/** The options that every protocol has, if it has any. */
export function commonOptions(session: Session, voice: Voice): Option[] {
  const { current, engine, host } = session;
  const prefer = (change: Session['preferences']): void => {
    session.preferences = { ...session.preferences, ...change };
  };
  const limit = (change: ArbiterOptions): void => current.change({ limits: { ...current.choice.limits, ...change } });
  return [
    button('Clear Hash', () => engine.newGame()),
    spin('MultiPV', 1, 1, MOST_LINES, (multiPv) => prefer({ multiPv })),
    spin('Move Overhead', DEFAULT_OVERHEAD_MS, 0, MOST_OVERHEAD_MS, (overhead) => prefer({ overhead })),
    spin('Skill Level', FULL_SKILL, 0, FULL_SKILL, (skill) => prefer({ skill })),
    combo('Repetition', ['asian', 'simple'], (repetition) => limit({ repetition })),
    spin('RepetitionCount', 3, 2, MOST_REPETITIONS, (repetitions) => limit({ repetitions })),
    spin('NoProgressPlies', 0, 0, MOST_PLIES, (noProgressPlies) => limit({ noProgressPlies })),
    path('VariantPath', (text) => setVariantPath(text, session, voice)),
    path('EvalFile', (text) => {
      session.evalFile.choose(text, (line) => voice.complain(line));
      if (current.choice.named !== undefined) session.evalFile.check(current.game.variant);
    }),
    path('Debug Log File', (text) => host.wire.logTo(text)),
  ];
}

export function opponentsOption(session: Session): Option {
  return combo('Opponents', ['paranoid', 'best-reply'], (opponents) => {
    session.preferences = { ...session.preferences, opponents };
  });
}

export function houseRuleOption(name: string, rule: string, { current }: Session, voice: Voice): Option {
  return check(name, false, (on) => {
    current.tick(rule, on);
    if (on && current.idleRules().includes(rule)) voice.notice(`${rule} does not apply to ${current.game.variant.id}`);
  });
}

export function houseRuleOptions(session: Session, voice: Voice): Option[] {
  return HOUSE_RULES.map(({ id }) => houseRuleOption(id, id, session, voice));
}
