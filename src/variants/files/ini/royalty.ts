import type { Rule } from '../../../core/mechanic.js';
import { LIMITS } from '../../../definition/check.js';
import type { PieceDefinition } from '../../../definition/game-definition.js';
import { msg } from '../../../definition/phrase.js';
import { guardedPieces } from '../../../mechanics/guarded-pieces.js';
import { COLOURS } from './keys.js';
import type { PieceSetBuilder } from './pieces.js';
import type { Settings } from './settings.js';

/**
 * Marks the pieces that are subject to check. A pseudo-royal piece counts as royal if it is its side's only such
 * piece from start to end, and otherwise needs a mechanic.
 */
export function assignRoyals(
  settings: Settings,
  pieces: PieceSetBuilder,
): { defined: Record<string, PieceDefinition>; guards: Rule[] } {
  const defined = Object.fromEntries(pieces.kinds.map((kind) => [kind.name, pieces.define(kind)]));
  const isPrize = (type: string): boolean =>
    pieces.named([type]).length > 1 ||
    Object.values(defined).some(({ promotion }) => promotion?.to.includes(pieces.nameOf(type)));
  const areSingle = (types: readonly string[]): boolean =>
    !types.some(isPrize) &&
    COLOURS.every((_, army) => types.reduce((sum, type) => sum + pieces.startCount(type, army), 0) <= 1);

  const kings = settings.types.has('king') ? ['king'] : [];
  if (!areSingle(kings)) {
    settings.fail(
      'king',
      msg`may stand twice on one side, which cannot be expressed: use a commoner and extinctionPseudoRoyal`,
    );
  }
  const isPseudo = settings.flag('extinctionPseudoRoyal');
  const pseudo = isPseudo ? settings.typeSet('extinctionPieceTypes').filter((type) => type !== 'king') : [];
  if (pseudo.includes('*')) settings.fail('extinctionPseudoRoyal', msg`for all pieces together cannot be expressed`);
  const areRoyal =
    areSingle([...kings, ...pseudo]) &&
    !settings.flag('blastOnCapture') &&
    !settings.flag('flyingGeneral') &&
    !settings.flag('checkCounting') &&
    settings.flag('checking');

  for (const type of areRoyal ? [...kings, ...pseudo] : kings) {
    const name = pieces.nameOf(type);
    const armies = [0, 1].filter((army) => pieces.startCount(type, army) > 0);
    if (armies.length > 0)
      defined[name] = { ...defined[name], royal: true, armies: armies.length < 2 ? armies : undefined };
    else if (type === 'king') delete defined[name];
  }
  if (areRoyal || pseudo.length === 0) return { defined, guards: [] };
  const most = settings.number('extinctionPieceCount', 0, LIMITS.places) + 1;
  const together = settings.flag('dupleCheck');
  return { defined, guards: [guardedPieces({ groups: pseudo.map((type) => pieces.named([type])), most, together })] };
}
