import type { Rule } from '../../../core/mechanic.js';
import { quote } from '../../../definition/errors.js';
import { msg } from '../../../definition/phrase.js';
import { MECHANICS } from '../../../mechanics/list.js';
import { shortHop } from '../../../mechanics/short-hop.js';
import { suggestion } from '../common.js';
import type { Entry } from './entry.js';
import type { Scope } from './scope.js';

/** The mechanics that a file may name. Short hops follow from the pieces' moves. */
export const FILE_MECHANICS = new Map(MECHANICS.filter((each) => each !== shortHop).map((each) => [each.id, each]));

/** The parent's rules, with those of the file added, put in their place, or taken away. */
export function readMechanics(entry: Entry, scope: Scope, inherited: readonly Rule[]): Rule[] {
  const rules = new Map(inherited.map((rule) => [rule.id, rule]));
  const names = [...FILE_MECHANICS.keys()].sort();
  for (const each of entry.entries(names.length)) {
    const mechanic =
      FILE_MECHANICS.get(each.key) ??
      each.fail(msg`there is no mechanic ${quote(each.key)}${suggestion(each.key, names)}`);
    const isSwitch = typeof each.value === 'string' && each.value !== '';
    if (isSwitch && (each.isNone || !each.flag())) rules.delete(each.key);
    else rules.set(each.key, mechanic.read(isSwitch ? each.emptied() : each, scope));
  }
  return [...rules.values()];
}
