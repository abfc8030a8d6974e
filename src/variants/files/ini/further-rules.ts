// The keys that switch on a rule of one family of games, and what follows from the pieces alone.
import type { Definition, Rule } from '../../../core/mechanic.js';
import type { Adjudication, PlacedPiece } from '../../../definition/game-definition.js';
import { joined, listOf, msg, pieceName } from '../../../definition/phrase.js';
import { castling } from '../../../mechanics/castling.js';
import { counting } from '../../../mechanics/counting.js';
import { pluralOf } from '../../../mechanics/define.js';
import { enPassant } from '../../../mechanics/en-passant.js';
import { explosion } from '../../../mechanics/explosion.js';
import { firstLeap } from '../../../mechanics/first-leap.js';
import { matingChecks } from '../../../mechanics/mating-checks.js';
import { noFlight } from '../../../mechanics/no-flight.js';
import { oneWayProgress } from '../../../mechanics/one-way-progress.js';
import { promotionLimit } from '../../../mechanics/promotion-limit.js';
import { stalemateCount } from '../../../mechanics/stalemate-count.js';
import type { PieceSetBuilder } from './pieces.js';
import type { Settings } from './settings.js';

export function* furtherRules(
  settings: Settings,
  pieces: PieceSetBuilder,
  defined: Definition['pieces'],
): Generator<Rule> {
  const named = (...types: string[]): string[] => pieces.named(types).filter((name) => defined[name]);
  if (settings.flag('blastOnCapture'))
    yield explosion({ sheltered: named('pawn'), immune: named(...settings.typeSet('blastImmuneTypes')) });
  if (settings.flag('gating') && !settings.flag('cambodianMoves')) settings.fail('gating', msg`cannot be expressed`);
  if (settings.flag('gating')) {
    const leaps = [
      ...named('king').map((name) => [name, { forward: 1, sideways: 2 }]),
      ...named('fers').map((name) => [name, { forward: 2, sideways: 0 }]),
    ];
    yield firstLeap({ leaps: Object.fromEntries(leaps), spoiler: named('rook').at(0) });
  }
  if (settings.flag('makpongRule')) yield noFlight();
  if (settings.flag('shatarMateRule'))
    yield matingChecks({ needed: named('bers', 'rook', 'knight'), barred: named('knight') });
  const stalemate = settings.oneOf('stalemateValue', ['loss', 'draw', 'win']);
  if (settings.flag('stalematePieceCount') && stalemate !== 'draw')
    yield stalemateCount({ fewer: stalemate === 'win' ? 'wins' : 'loses' });
  const rules = settings.oneOf('countingRule', ['none', 'makruk', 'cambodian', 'asean']);
  if (rules !== 'none') {
    const [pawn, rook, bishop, knight] = ['pawn', 'rook', 'silver', 'knight'].map((type) => named(type));
    yield counting({ rules: rules === 'makruk' ? 'thai' : rules, pawn, rook, bishop, knight });
  }
  const retracing = pieces.kinds.filter(({ name, type }) => defined[name] && pieces.progressOf(type) === 'one way');
  if (retracing.length > 0) yield oneWayProgress({ pieces: retracing.map(({ name }) => name) });
}

/** The rules under which too little material to mate is still a draw. */
const HARMLESS = [castling, enPassant, oneWayProgress, promotionLimit, counting, firstLeap].map(({ id }) => id);
const COLOUR_BOUND = ['bishop', 'fers', 'alfil', 'fersAlfil'];

/** The positions that are dead as in chess, if the game has chess's kings and is won by mate alone. */
export function deadMaterial(settings: Settings, pieces: PieceSetBuilder, game: Definition): Adjudication['dead'] {
  const { board, rules, stalemate, adjudication, facing } = game;
  const king = pieces.nameOf('king');
  const isPlain =
    settings.types.get('king')?.betza === 'K' &&
    game.pieces[king]?.armies === undefined &&
    game.pieces[king]?.area === undefined &&
    Math.min(board.files, board.ranks) >= 4 &&
    !game.start.includes('*') &&
    rules.every(({ id }) => HARMLESS.includes(id)) &&
    stalemate === 'draws' &&
    ['draw', 'none'].includes(adjudication.repetition) &&
    !(facing ?? adjudication.points ?? adjudication.repeater ?? (adjudication.shuttleLoses || undefined));
  const stays = (name: string): boolean => game.pieces[name].promotion === undefined;
  const [bound, knights] = [COLOUR_BOUND, ['knight']].map((types) => pieces.named(types).filter(stays));
  if (!isPlain || !game.pieces[king]) return undefined;
  const when = (placed: readonly PlacedPiece[]): boolean => {
    const minors = placed.filter(({ piece }) => piece !== king);
    const colours = new Set(minors.map(({ point }) => (point.file + point.rank) % 2));
    return minors.length <= 1 || (colours.size === 1 && minors.every(({ piece }) => bound.includes(piece)));
  };
  const cases = [
    msg`no piece`,
    ...knights.map((name) => msg`one ${pieceName(name)}`),
    ...(bound.length > 0 ? [msg`only ${joined(bound.map(pluralOf), ' and ')} on one colour`] : []),
  ];
  return { label: msg`besides the kings there is ${listOf(cases, 'or')}`, among: [king, ...bound, ...knights], when };
}
