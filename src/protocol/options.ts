// The engine's options, which each protocol lists and sets in its own words.

import { InputError, quote } from '../definition/errors.js';
import { MAX_THREADS } from '../engine/engine.js';
import type { ArbiterOptions } from '../game/arbiter.js';
import { MAX_PLIES } from '../game/game.js';
import { DEFAULT_HASH_MB, DEFAULT_OVERHEAD_MS, FULL_SKILL, MAX_HASH_MB, MAX_LINES } from '../search/request.js';
import { DEFAULT_GAME, HOUSE_RULES } from '../variants/catalogue.js';
import { furtherAliases } from '../variants/further/list.js';
import { allDefinitions, furtherIds, select } from '../variants/registry.js';
import type { ProtocolState } from './state.js';
import { oneOf, parseBoolean, wholeNumber } from './values.js';

export type EngineOption = { readonly name: string; set(text: string): void | Promise<void> } & (
  | { readonly type: 'check'; readonly initial: boolean }
  | { readonly type: 'spin'; readonly initial: number; readonly min: number; readonly max: number }
  | { readonly type: 'combo'; readonly choices: readonly string[] }
  | { readonly type: 'string' }
  | { readonly type: 'button' }
);

/** Where an option's notices and errors go. */
export interface Reporter {
  notice(text: string): void;
  reportError(text: string): void;
}

export const EMPTY = '<empty>';
const MAX_OVERHEAD_MS = 5000;
export const MAX_REPETITIONS = 100;

export function check(name: string, initial: boolean, set: (on: boolean) => void | Promise<void>): EngineOption {
  return { type: 'check', name, initial, set: (text) => set(parseBoolean(name, text)) };
}

export function spin(
  name: string,
  initial: number,
  min: number,
  max: number,
  set: (value: number) => void,
): EngineOption {
  return { type: 'spin', name, initial, min, max, set: (text) => set(wholeNumber(name, text, min, max)) };
}

/** The default is `auto`, which is given as `undefined`. */
function combo<Choice extends string>(name: string, others: Choice[], set: (choice?: Choice) => void): EngineOption {
  const choices = ['auto' as const, ...others];
  const read = (choice: Choice | 'auto'): void => set(choice === 'auto' ? undefined : choice);
  return { type: 'combo', name, choices, set: (text) => read(oneOf(name, text, choices)) };
}

function path(name: string, set: (path: string) => void | Promise<void>): EngineOption {
  // Windows puts quotes round a path that is copied.
  return { type: 'string', name, set: (text) => set(text === EMPTY ? '' : text.replace(/^"(.*)"$/, '$1')) };
}

export function button(name: string, set: () => void): EngineOption {
  return { type: 'button', name, set };
}

/** Names ignore case, and UCCI writes their spaces as underscores. */
export function findOption(options: readonly EngineOption[], name: string): EngineOption {
  const folded = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, ' ');
  const option = options.find((each) => folded(each.name) === folded(name));
  if (!option) throw new InputError(`unknown option ${quote(name)}`);
  return option;
}

/** Clients cut an option's line at these words, wherever they stand. */
const CONFUSES_CLIENTS = /name|type|default|value|^(var|min|max)$/;

export function variantOption(name: string, { current }: ProtocolState, reporter: Reporter): EngineOption {
  const ids = [...allDefinitions().map(({ id }) => id), ...furtherIds()];
  return {
    type: 'combo',
    name,
    choices: ['auto', ...ids.filter((id) => !CONFUSES_CLIENTS.test(id)), 'standard', 'normal', ...furtherAliases()],
    set(text) {
      const named = text.toLowerCase() === 'auto' ? undefined : select(text).id;
      if (named === current.settings.named) return;
      current.change({ named });
      for (const rule of current.unusedRules()) reporter.notice(`${rule} does not apply to ${current.game.variant.id}`);
    },
  };
}

export function firstRankOption({ current }: ProtocolState): EngineOption {
  return combo('FirstRank', ['0', '1'], (choice) => current.change({ firstRank: choice && (choice === '0' ? 0 : 1) }));
}

/** A size of 0, where `min` allows it, is the default. One above the listed maximum is cut down. */
export function hashOption(name: string, min: number, state: ProtocolState, reporter: Reporter): EngineOption {
  const set = (text: string): void => {
    const size =
      /^\+?\d+$/.test(text) && Number(text) > MAX_HASH_MB ? Number(text) : wholeNumber(name, text, min, MAX_HASH_MB);
    state.setHash(size || DEFAULT_HASH_MB, (line) => reporter.notice(line));
  };
  return { type: 'spin', name, initial: DEFAULT_HASH_MB, min, max: MAX_HASH_MB, set };
}

export function resourceOptions(state: ProtocolState, reporter: Reporter): EngineOption[] {
  return [
    hashOption('Hash', 1, state, reporter),
    spin('Threads', 1, 1, MAX_THREADS, (threads) => state.engine.configure({ threads })),
  ];
}

/** The options that every protocol has, if it has any. */
export function commonOptions(state: ProtocolState, reporter: Reporter): EngineOption[] {
  const { current, engine, host } = state;
  const prefer = (change: ProtocolState['preferences']): void => {
    state.preferences = { ...state.preferences, ...change };
  };
  const limit = (change: ArbiterOptions): void => current.change({ limits: { ...current.settings.limits, ...change } });
  return [
    button('Clear Hash', () => engine.newGame()),
    spin('MultiPV', 1, 1, MAX_LINES, (multiPv) => prefer({ multiPv })),
    spin('Move Overhead', DEFAULT_OVERHEAD_MS, 0, MAX_OVERHEAD_MS, (overhead) => prefer({ overhead })),
    spin('Skill Level', FULL_SKILL, 0, FULL_SKILL, (skill) => prefer({ skill })),
    combo('Repetition', ['asian', 'simple'], (repetition) => limit({ repetition })),
    spin('RepetitionCount', 3, 2, MAX_REPETITIONS, (repetitions) => limit({ repetitions })),
    spin('NoProgressPlies', 0, 0, MAX_PLIES, (noProgressPlies) => limit({ noProgressPlies })),
    path('VariantPath', (text) => setVariantPath(text, state, reporter)),
    path('EvalFile', (text) => {
      state.evalFile.choose(text, (line) => reporter.reportError(line));
      if (current.settings.named !== undefined) state.evalFile.check(current.game.variant);
    }),
    check('OwnBook', false, (on) => state.book.use(on)),
    path('BookFile', (text) => state.book.choose(text)),
    path('Debug Log File', (text) => host.connection.logTo(text)),
  ];
}

export function opponentsOption(state: ProtocolState): EngineOption {
  return combo('Opponents', ['paranoid', 'best-reply'], (opponents) => {
    state.preferences = { ...state.preferences, opponents };
  });
}

export function houseRuleOption(
  name: string,
  rule: string,
  { current }: ProtocolState,
  reporter: Reporter,
): EngineOption {
  return check(name, false, (on) => {
    current.setHouseRule(rule, on);
    if (on && current.unusedRules().includes(rule))
      reporter.notice(`${rule} does not apply to ${current.game.variant.id}`);
  });
}

export function houseRuleOptions(state: ProtocolState, reporter: Reporter): EngineOption[] {
  return HOUSE_RULES.map(({ id }) => houseRuleOption(id, id, state, reporter));
}

/** Loads the games of a variant file, in place of those of the file before it. With no path, just unloads those. */
async function setVariantPath(path: string, state: ProtocolState, reporter: Reporter): Promise<void> {
  const old = state.variantPath;
  if (path === '' && old === '') return;
  // The parsers take long to load, and most clients never need them.
  const [{ readVariantFile }, { removeVariantFile }] = await Promise.all([
    import('../io/variant-file.js'),
    import('../variants/user-games.js'),
  ]);
  if (path !== '') {
    const { notices, refusals } = readVariantFile(path);
    for (const line of notices) reporter.notice(line);
    for (const line of refusals) reporter.reportError(line);
  }
  if (old !== '' && old !== path) removeVariantFile(old);
  state.variantPath = path;
  state.current.refresh(DEFAULT_GAME);
}
