// Every mechanic by its name in a file, with its parameters.
import type { Rule } from '../../../core/mechanic.js';
import { LIMITS } from '../../../definition/check.js';
import { quote } from '../../../definition/errors.js';
import { SIDE_RESULTS } from '../../../definition/game-definition.js';
import { alliance } from '../../../mechanics/alliance.js';
import { armyByReveal } from '../../../mechanics/army-by-reveal.js';
import { blindCapture } from '../../../mechanics/blind-capture.js';
import { captureTally } from '../../../mechanics/capture-tally.js';
import { carrying } from '../../../mechanics/carrying.js';
import { castling, type Wing } from '../../../mechanics/castling.js';
import { chainCapture } from '../../../mechanics/chain-capture.js';
import { changeInPlace } from '../../../mechanics/change-in-place.js';
import { checkFirst } from '../../../mechanics/check-first.js';
import { checkTally } from '../../../mechanics/check-tally.js';
import { delayedCapture } from '../../../mechanics/delayed-capture.js';
import { elimination } from '../../../mechanics/elimination.js';
import { enPassant } from '../../../mechanics/en-passant.js';
import { extinction } from '../../../mechanics/extinction.js';
import { extraPly } from '../../../mechanics/extra-ply.js';
import { faceOff } from '../../../mechanics/face-off.js';
import { facingPromotion } from '../../../mechanics/facing-promotion.js';
import { firstMove } from '../../../mechanics/first-move.js';
import { flip } from '../../../mechanics/flip.js';
import { forcedCapture } from '../../../mechanics/forced-capture.js';
import { goal } from '../../../mechanics/goal.js';
import { guardedPieces } from '../../../mechanics/guarded-pieces.js';
import { drawAndDrop, placeFromHand } from '../../../mechanics/hand.js';
import { largePiece } from '../../../mechanics/large-piece.js';
import { merge } from '../../../mechanics/merge.js';
import { mostArmies } from '../../../mechanics/most-armies.js';
import { mutualDestruction } from '../../../mechanics/mutual-destruction.js';
import { neutralArmy } from '../../../mechanics/neutral-army.js';
import { noChecks } from '../../../mechanics/no-checks.js';
import { noDeadEnds } from '../../../mechanics/no-dead-ends.js';
import { onlyRoyalAnswers } from '../../../mechanics/only-royal-answers.js';
import { openingLimit } from '../../../mechanics/opening-limit.js';
import { pass } from '../../../mechanics/pass.js';
import { pool } from '../../../mechanics/pool.js';
import { promotionLimit } from '../../../mechanics/promotion-limit.js';
import { reachZone } from '../../../mechanics/reach-zone.js';
import { revealOnMoving } from '../../../mechanics/reveal-on-moving.js';
import { skipStuck } from '../../../mechanics/skip-stuck.js';
import { stringCapture } from '../../../mechanics/string-capture.js';
import { vitalPiece } from '../../../mechanics/vital-piece.js';
import { waitingSeat } from '../../../mechanics/waiting-seat.js';
import { zonePromotion } from '../../../mechanics/zone-promotion.js';
import { suggestion } from '../common.js';
import type { Entry } from './entry.js';
import type { Scope } from './scope.js';

type Reader = (entry: Entry, scope: Scope) => Rule;

const MOST = 99;

/** A mechanic with these needed and optional parameters. With none to give, its entry is just `true`. */
function taking<Needed extends string, Optional extends string>(
  needed: readonly Needed[],
  optional: readonly Optional[],
  make: (fields: Record<Needed, Entry> & Partial<Record<Optional, Entry>>, scope: Scope) => Rule,
): Reader {
  return (entry, scope) => make(entry.fields(needed, optional), scope);
}

const plain = (make: () => Rule): Reader => taking([], [], make);

function readWing(entry: Entry, scope: Scope): Wing {
  const { king, rook } = entry.fields(['king', 'rook']);
  const path = (cells: Entry): [string, string] => {
    const [from, to, ...more] = cells.words().map((cell) => scope.cell(cell));
    return to && more.length === 0 ? [from, to] : cells.fail(`${cells.key} needs two cells: from and to`);
  };
  if (!/^[A-Z]$/.test(entry.key))
    entry.fail(`a wing is named by its letter in a FEN, such as K, not ${quote(entry.key)}`);
  return { letter: entry.key, king: path(king), rook: path(rook) };
}

export const MECHANICS: Readonly<Record<string, Reader>> = {
  alliance: taking(['envoy', 'points'], [], ({ envoy, points }, scope) =>
    alliance({ envoy: scope.piece(envoy), points: points.words().map((each) => scope.cell(each)) }),
  ),
  'army-by-reveal': plain(armyByReveal),
  'blind-capture': plain(blindCapture),
  'capture-tally': taking(['targets'], [], ({ targets }, scope) => {
    if (targets.items(4).length === 0) targets.fail('targets is empty');
    const each = targets.items().map((item) => item.fields(['count'], ['piece']));
    return captureTally({
      targets: each.map(({ count, piece }) => ({
        count: count.whole(1, LIMITS.places),
        piece: piece && scope.piece(piece),
      })),
    });
  }),
  carrying: taking(['balls'], [], ({ balls }) => carrying({ balls: balls.whole(1, 8) })),
  castling: taking(['king', 'rook', 'wings'], [], ({ king, rook, wings }, scope) =>
    castling({
      king: scope.piece(king),
      rook: scope.piece(rook),
      wings: wings.entries(4).map((wing) => readWing(wing, scope)),
    }),
  ),
  'chain-capture': plain(chainCapture),
  'change-in-place': taking(['pieces', 'zone', 'to'], [], ({ pieces, zone, to }, scope) =>
    changeInPlace({ pieces: scope.pieces(pieces), zone: scope.zone(zone), to: scope.piece(to) }),
  ),
  'check-first': plain(checkFirst),
  'check-tally': taking(['checks'], [], ({ checks }) => checkTally({ checks: checks.whole(1, MOST) })),
  'delayed-capture': taking(['keeper', 'camps'], [], ({ keeper, camps }, scope) =>
    delayedCapture({ keeper: scope.piece(keeper), camps: camps.items().map((camp) => scope.zone(camp)) }),
  ),
  'draw-and-drop': plain(drawAndDrop),
  elimination: taking([], ['leader', 'beaten', 'stuck', 'fewest-pieces'], ({ leader, beaten, stuck, ...rest }, scope) =>
    elimination({
      leader: leader && scope.piece(leader),
      beaten: beaten?.oneOf(['handed-over', 'removed']),
      stuck: stuck?.oneOf(['falls', 'falls-in-check', 'passes']),
      fewestPieces: rest['fewest-pieces']?.whole(0, LIMITS.places),
    }),
  ),
  'en-passant': taking([], ['lasts', 'zone'], ({ lasts, zone }, scope) =>
    enPassant({ lasts: lasts?.oneOf(['ply', 'turn']), zone: zone && scope.zone(zone) }),
  ),
  extinction: taking(
    ['result'],
    ['pieces', 'left', 'rival-has', 'reply'],
    ({ result, pieces, left, reply, ...rest }, scope) =>
      extinction({
        result: result.oneOf(SIDE_RESULTS),
        groups: pieces && scope.pieces(pieces).map((name) => [name]),
        left: left?.whole(0, LIMITS.places),
        rivalHas: rest['rival-has']?.whole(0, LIMITS.places),
        reply: reply?.flag(),
      }),
  ),
  'extra-ply': taking([], ['seats', 'quick'], ({ seats, quick }, scope) =>
    extraPly({ seats: seats && scope.sides(seats), quick: quick && scope.piece(quick) }),
  ),
  'face-off': plain(faceOff),
  'facing-promotion': taking(['pieces', 'zone', 'to'], [], ({ pieces, zone, to }, scope) =>
    facingPromotion({ pieces: scope.pieces(pieces), zone: scope.zone(zone), to: scope.piece(to) }),
  ),
  'first-move': taking(['piece', 'home'], [], ({ piece, home }, scope) =>
    firstMove({ piece: scope.piece(piece), home: scope.zone(home) }),
  ),
  flip: plain(flip),
  'forced-capture': plain(forcedCapture),
  goal: taking(['cell'], [], ({ cell }, scope) => goal({ cell: scope.cell(cell) })),
  'guarded-pieces': taking(['pieces'], ['most'], ({ pieces, most }, scope) =>
    guardedPieces({ groups: scope.pieces(pieces).map((name) => [name]), most: most?.whole(1, MOST) }),
  ),
  'large-piece': taking(['piece', 'most-captures'], [], ({ piece, ...rest }, scope) =>
    largePiece({ piece: scope.piece(piece), size: 2, mostCaptures: rest['most-captures'].whole(0, 4) }),
  ),
  merge: taking(['piece', 'onto', 'becomes'], [], ({ piece, onto, becomes }, scope) =>
    merge({ piece: scope.piece(piece), onto: scope.piece(onto), becomes: scope.piece(becomes) }),
  ),
  'most-armies': plain(mostArmies),
  'mutual-destruction': taking(['piece'], ['spares'], ({ piece, spares }, scope) =>
    mutualDestruction({ piece: scope.piece(piece), spares: spares && scope.pieces(spares) }),
  ),
  'neutral-army': taking(['figurehead', 'claimant'], [], ({ figurehead, claimant }, scope) =>
    neutralArmy({ figurehead: scope.piece(figurehead), claimant: scope.piece(claimant) }),
  ),
  'no-checks': plain(noChecks),
  'no-dead-ends': plain(noDeadEnds),
  'only-royal-answers': taking(['piece', 'zone'], [], ({ piece, zone }, scope) =>
    onlyRoyalAnswers({ piece: scope.piece(piece), zone: scope.zone(zone) }),
  ),
  'opening-limit': taking(['piece', 'zone'], [], ({ piece, zone }, scope) =>
    openingLimit({ piece: scope.piece(piece), zone: scope.zone(zone) }),
  ),
  pass: taking([], ['when'], ({ when }) => pass(when?.oneOf(['at-will', 'when-stuck']) ?? 'at-will')),
  'place-from-hand': taking(['piece', 'zone'], [], ({ piece, zone }, scope) =>
    placeFromHand({ piece: scope.piece(piece), zone: scope.zone(zone) }),
  ),
  pool: taking(['set'], ['face-down'], (fields, scope) =>
    pool({
      set: scope.byPiece(fields.set, (count) => count.whole(1, MOST)),
      faceDown: fields['face-down'] && scope.piece(fields['face-down']),
    }),
  ),
  'promotion-limit': taking(['most'], [], ({ most }, scope) =>
    promotionLimit({ most: scope.byPiece(most, (count) => count.whole(1, MOST)) }),
  ),
  'reach-zone': taking(['zone'], ['pieces', 'count', 'reply'], ({ zone, pieces, count, reply }, scope) =>
    reachZone({
      zone: scope.zone(zone),
      pieces: pieces && scope.armies.map(() => scope.pieces(pieces)),
      count: count?.whole(1, MOST),
      reply: reply?.flag(),
    }),
  ),
  'reveal-on-moving': plain(revealOnMoving),
  'skip-stuck': plain(skipStuck),
  'string-capture': taking(['pieces'], [], (fields, scope) => stringCapture({ pieces: scope.pieces(fields.pieces) })),
  'vital-piece': taking(['piece'], [], ({ piece }, scope) => vitalPiece(scope.piece(piece))),
  'waiting-seat': plain(waitingSeat),
  'zone-promotion': taking(['zone', 'pieces'], ['compulsory'], ({ zone, pieces, compulsory }, scope) =>
    zonePromotion({
      zone: scope.zone(zone),
      pieces: scope.byPiece(pieces, (to) => scope.piece(to)),
      compulsory: compulsory?.flag(),
    }),
  ),
};

/** The parent's rules, with those of the file added, put in their place, or taken away. */
export function readMechanics(entry: Entry, scope: Scope, inherited: readonly Rule[]): Rule[] {
  const rules = new Map(inherited.map((rule) => [rule.id, rule]));
  const names = Object.keys(MECHANICS);
  for (const each of entry.entries(names.length)) {
    if (!names.includes(each.key)) each.fail(`there is no mechanic ${quote(each.key)}${suggestion(each.key, names)}`);
    const isSwitch = typeof each.value === 'string' && each.value !== '';
    if (isSwitch && (each.isNone || !each.flag())) rules.delete(each.key);
    else rules.set(each.key, MECHANICS[each.key](isSwitch ? each.emptied() : each, scope));
  }
  return [...rules.values()];
}
