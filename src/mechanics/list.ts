import type { Definition } from '../core/mechanic.js';
import { Variant } from '../core/variant.js';
import { alliance } from './alliance.js';
import { armyByReveal } from './army-by-reveal.js';
import { blindCapture } from './blind-capture.js';
import { captureTally } from './capture-tally.js';
import { carrying } from './carrying.js';
import { castling } from './castling.js';
import { chainCapture } from './chain-capture.js';
import { changeInPlace } from './change-in-place.js';
import { checkFirst } from './check-first.js';
import { checkTally } from './check-tally.js';
import { counting } from './counting.js';
import type { MechanicType } from './define.js';
import { delayedCapture } from './delayed-capture.js';
import { drawAndDrop } from './draw-and-drop.js';
import { dropColours } from './drop-colours.js';
import { drops } from './drops.js';
import { elimination } from './elimination.js';
import { enPassant } from './en-passant.js';
import { explosion } from './explosion.js';
import { extinction } from './extinction.js';
import { extraPly } from './extra-ply.js';
import { faceOff } from './face-off.js';
import { facingPromotion } from './facing-promotion.js';
import { firstLeap } from './first-leap.js';
import { firstMove } from './first-move.js';
import { flip } from './flip.js';
import { forcedCapture } from './forced-capture.js';
import { forcedDrop } from './forced-drop.js';
import { goal } from './goal.js';
import { guardedPieces } from './guarded-pieces.js';
import { largePiece } from './large-piece.js';
import { matingChecks } from './mating-checks.js';
import { merge } from './merge.js';
import { mostArmies } from './most-armies.js';
import { mutualDestruction } from './mutual-destruction.js';
import { neutralArmy } from './neutral-army.js';
import { noChecks } from './no-checks.js';
import { noDeadEnds } from './no-dead-ends.js';
import { noFlight } from './no-flight.js';
import { oneWayProgress } from './one-way-progress.js';
import { onlyRoyalAnswers } from './only-royal-answers.js';
import { openingLimit } from './opening-limit.js';
import { pass } from './pass.js';
import { placeFromHand } from './place-from-hand.js';
import { pool } from './pool.js';
import { promotionLimit } from './promotion-limit.js';
import { reachZone } from './reach-zone.js';
import { revealOnMoving } from './reveal-on-moving.js';
import { shortHop } from './short-hop.js';
import { skipStuck } from './skip-stuck.js';
import { stalemateCount } from './stalemate-count.js';
import { stringCapture } from './string-capture.js';
import { vitalPiece } from './vital-piece.js';
import { waitingSeat } from './waiting-seat.js';
import { zoneCaptures } from './zone-captures.js';
import { zonePromotion } from './zone-promotion.js';

/**
 * Every mechanic, in the order in which their hooks run. That is independent of the order of a definition's rules, so
 * house rules commute. It is part of the rules: in a game with two mechanics, exchanging them can change the legal moves.
 */
export const MECHANICS: readonly MechanicType[] = [
  // It has no hook that runs in play, and others read its hands when they bind.
  drops,

  // These put the pieces where the move leaves them.
  blindCapture,
  castling,
  enPassant,
  firstLeap,
  flip,
  // It decides which moves are legal, so it comes before the mechanics that vary them or choose among them.
  guardedPieces,
  largePiece,
  merge,
  mutualDestruction,
  pool,
  revealOnMoving,
  shortHop,
  stringCapture,
  zoneCaptures,
  // It goes off once the capture is complete.
  explosion,

  // These change or multiply the moves.
  carrying,
  changeInPlace,
  drawAndDrop,
  facingPromotion,
  zonePromotion,

  // These read the finished board: who owns what, and who has scored.
  alliance,
  armyByReveal,
  captureTally,
  checkTally,
  counting,
  delayedCapture,
  extinction,
  goal,
  matingChecks,
  mostArmies,
  neutralArmy,
  oneWayProgress,
  reachZone,
  stalemateCount,
  vitalPiece,
  // It comes before check-first, whose choice of the next seat overrides this one's.
  waitingSeat,

  // These bar single moves.
  dropColours,
  firstMove,
  noChecks,
  noDeadEnds,
  noFlight,
  openingLimit,
  promotionLimit,

  // These choose among the moves that are left, or decide who moves next.
  chainCapture,
  checkFirst,
  extraPly,
  faceOff,
  forcedCapture,
  forcedDrop,
  onlyRoyalAnswers,
  placeFromHand,

  // These need all the rest, as a pass does that is allowed only when nothing else is.
  elimination,
  pass,
  skipStuck,
];

const RUNNING_ORDER = MECHANICS.map(({ id }) => id);

export const compileVariant = (definition: Definition): Variant => new Variant(definition, RUNNING_ORDER);
