import type { Definition } from '../../../core/mechanic.js';
import { EVERY_WAY, ORTHOGONAL } from '../../../definition/board.js';
import type { Changes } from '../../../definition/edit.js';
import { type Adjudication, NO_LIMIT, REPETITION_RULES, SIDE_RESULTS } from '../../../definition/game-definition.js';
import { msg, pieceNames } from '../../../definition/phrase.js';
import { CHASE } from '../../xiangqi.js';
import type { Entry } from './entry.js';
import type { Scope } from './scope.js';

const MAX_NO_PROGRESS = 10_000;
const MAX_POINTS = 1000;
const FACING_LINES = { files: [0, 4], orthogonals: ORTHOGONAL, all: EVERY_WAY };

export function readFacing(entry: Entry): Definition['facing'] {
  if (entry.isNone) return undefined;
  const { along, forbidden } = entry.fields(['along'], ['forbidden']);
  return { headings: FACING_LINES[along.oneOf(['files', 'orthogonals', 'all'])], forbidden: forbidden?.flag() ?? true };
}

function readPoints(entry: Entry, scope: Scope): Adjudication['points'] {
  if (entry.isNone) return undefined;
  const { pieces, bonus } = entry.fields([], ['pieces', 'bonus']);
  const bonuses = bonus?.words().map((each) => each.number(0, MAX_POINTS)) ?? [];
  return {
    pieces: pieces ? scope.byPiece(pieces, (each) => each.number(0, MAX_POINTS)) : {},
    bonus: scope.armies.map((_, seat) => bonuses[seat] ?? 0),
  };
}

function readDead(entry: Entry, scope: Scope): Adjudication['dead'] {
  const among = entry.isNone ? undefined : scope.pieces(entry);
  return among && { label: msg`only these are left: ${pieceNames(among)}`, among };
}

export function readEndings(entry: Entry, scope: Scope, old: Adjudication): Changes<Definition['rules'][number]> {
  const fields = entry.fields(
    [],
    [
      'stalemate',
      'checkmate',
      'repetition',
      'repetitions',
      'repeater',
      'chase',
      'shuttle-loses',
      'no-progress',
      'promotion-is-progress',
      'dead',
      'points',
    ],
  );
  const { stalemate, checkmate, repetitions, repeater, chase, dead, points } = fields;
  const noProgress = fields['no-progress'];
  const repetition = fields.repetition?.oneOf(REPETITION_RULES) ?? old.repetition;
  const chases = chase?.flag() ?? (old.chase !== undefined && repetition === 'perpetual-check');
  if (chases && repetition !== 'perpetual-check') chase?.fail(msg`chase needs "repetition: perpetual-check"`);
  const fate = repeater?.oneOf(SIDE_RESULTS);
  return {
    ...(stalemate && { stalemate: stalemate.oneOf(SIDE_RESULTS) }),
    ...(checkmate && { checkmate: checkmate.oneOf(SIDE_RESULTS) }),
    adjudication: {
      repetition,
      chase: chases ? (old.chase ?? { ...CHASE, home: undefined }) : undefined,
      shuttleLoses: fields['shuttle-loses']?.flag() ?? old.shuttleLoses,
      promotionIsProgress: fields['promotion-is-progress']?.flag() ?? old.promotionIsProgress,
      ...(repetitions && { repetitions: repetitions.whole(2, 100) }),
      ...(fate && { repeater: fate === 'draws' ? undefined : fate }),
      ...(noProgress && { noProgressPlies: noProgress.isNone ? NO_LIMIT : noProgress.whole(1, MAX_NO_PROGRESS) }),
      ...(dead && { dead: readDead(dead, scope), bareRoyalsPlayOn: dead.isNone }),
      ...(points && { points: readPoints(points, scope) }),
    },
  };
}
