import { ownerOf, piecesOf } from '../core/armies.js';
import { armyOf, type Cell, homeArmy, lowestBit, manualMove, type Seat, Verdicts } from '../core/encoding.js';
import { isIn, nextOpponent, seatsIn } from '../core/endings.js';
import type { Layout } from '../core/layout.js';
import type { FenField } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { LIMITS } from '../definition/check.js';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg, type Phrase, pieceIn, pieceName, sideTerm, type Text } from '../definition/phrase.js';
import { givesCheck } from './attackers.js';
import { defineMechanic, type OptionsOf, oneOf, optional, PIECE, whole } from './define.js';
import { OWNERSHIP } from './ownership.js';
import { PASSING } from './pass.js';

const FALL = {
  name: ['falls', '敗亡', '败亡'],
  prompt: [
    '{seat} has no move, and is out unless you undo. Type pass to go on.',
    '{seat}無子可動，即將出局。輸入「停」繼續，或者「悔棋」。',
    '{seat}无子可动，即将出局。输入“停”继续，或者“悔棋”。',
  ],
} as const;

const PARAMETERS = {
  /** The piece that a seat goes out with, if that is not its royal piece. */
  leader: optional(PIECE),
  /** What becomes of a beaten seat's armies. */
  beaten: optional(oneOf('handed-over', 'removed')),
  /** What a seat with no move does. It falls only while three or more are in; with two, the game then ends. */
  stuck: optional(oneOf('falls', 'falls-in-check', 'passes')),
  /** A capture that leaves a seat fewer pieces than this puts it out. */
  fewestPieces: optional(whole(0, LIMITS.places)),
};

/** Counting backwards from the seat that falls: the first that gives it check, or else the first that is in. */
function victorOver(position: Position, loser: Seat): Seat {
  const { seats } = position.variant;
  let nearest = -1;
  for (let back = 1; back < seats; back++) {
    const seat = (loser + seats - back) % seats;
    if (!isIn(position, seat)) continue;
    if (givesCheck(position, seat, loser)) return seat;
    if (nearest < 0) nearest = seat;
  }
  return nearest;
}

function clear(position: Position, armies: number): void {
  for (let rest = armies; rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    for (let i = position.listSizes[army] - 1; i >= 0; i--) position.put(position.cellOf(army, i), 0);
  }
}

/** For each army, in the order of their letters, its owner's letter or `-`. */
function ownersField(layout: Layout): FenField {
  const letters = layout.game.seats.map((seat) => seat.letters[0]);
  const armies = layout.armies.toSorted((a, b) => (layout.armyLetter(a) < layout.armyLetter(b) ? -1 : 1));
  return {
    place: 6,
    read(position, text) {
      if (text === undefined) return;
      if (text.length !== armies.length || [...text].some((letter) => letter !== '-' && !letters.includes(letter))) {
        throw new InputError(
          msg`FEN owners ${quote(text)} must be a seat's letter or - for each of ${armies.length} armies`,
        );
      }
      for (const [seat, letter] of letters.entries()) {
        const owned = armies.filter((_, index) => text[index] === letter);
        position.setOwnArmies(
          seat,
          owned.reduce((mask, army) => mask | (1 << army), 0),
        );
      }
    },
    write: (position) => armies.map((army) => letters[ownerOf(position, army)] ?? '-').join(''),
  };
}

function summarise({ leader = 'king', beaten, stuck, fewestPieces }: OptionsOf<typeof PARAMETERS>): Phrase {
  const text = msg`written as its ${pieceName(leader)}'s point twice`;
  const whenStuck = {
    falls: msg`With three or more in, a seat that has no move goes out by the fall, ${text}.`,
    'falls-in-check': msg`With three or more in, a seat that has no move goes out by the fall if it is in check, and
      otherwise passes; both are ${text}.`,
    passes: msg`A seat that has no move passes, ${text}.`,
  };
  const orTooFew = fewestPieces ? msg`, or a capture leaves it fewer than ${fewestPieces} pieces` : '';
  const sentences = [
    msg`A seat goes out when its ${pieceName(leader)} is captured${orTooFew}.`,
    whenStuck[stuck ?? 'falls'],
    beaten === 'removed'
      ? msg`A beaten seat's pieces leave the board.`
      : msg`A beaten seat's armies pass to the victor.`,
    msg`The last seat in wins.`,
  ];
  return joined(sentences, ' ');
}

/** For three seats or more: seats go out one by one, and the last one in wins. */
export const elimination = defineMechanic({
  id: 'elimination',
  parameters: PARAMETERS,
  rule: (options) => ({
    excludes: [
      'mutual-destruction',
      'string-capture',
      'large-piece',
      'pool',
      'merge',
      'chain-capture',
      'en-passant',
      'delayed-capture',
      'place-from-hand',
    ],
    withoutRoyals: options.leader !== undefined,
    fixed: options.leader ? [options.leader] : [],
    summary: summarise(options),
    bind(compiler) {
      const { leader, beaten = 'handed-over', stuck = 'falls', fewestPieces = 0 } = options;
      const { layout, traits } = compiler;
      const { seats } = layout.game;
      const ownership = compiler.use(OWNERSHIP);
      const fall = stuck === 'passes' ? 0 : compiler.tag();
      const pass = stuck === 'falls' ? 0 : compiler.use(PASSING).tag;
      const royalPieces = layout.pieces.filter((piece) => layout.definitionOf(piece).royal);
      const leaders = layout.kindMask(leader ? [leader] : royalPieces.map((piece) => layout.nameOf(piece)));
      // A capture that puts a seat out changes who attacks whom, so it must be played in full to be judged.
      const decisive = layout.pieces.filter((piece) => fewestPieces > 0 || (leaders >> piece) & 1);
      if (royalPieces.length > 0) for (const piece of decisive) compiler.volatile[piece] = 1;
      if (leader) traits.vitalKinds |= leaders;
      traits.countsRoyals = true;
      traits.fewestPieces = fewestPieces;
      traits.inheritsArmies = beaten === 'handed-over';

      /** 1 once a seat has gone out. It follows from the owners, and lets the kernel skip the hooks until then. */
      const anyOut = compiler.slot();
      const leaderOf = (position: Position, seat: Seat): Cell => {
        let index = 0;
        while (((leaders >> position.board[position.cellOf(homeArmy(seat), index)]) & 1) === 0) index++;
        return position.cellOf(homeArmy(seat), index);
      };
      const goOut = (position: Position, loser: Seat, victor: Seat): void => {
        const armies = position.ownArmies(loser);
        position.setOwnArmies(loser, 0);
        position.set(anyOut, 1);
        if (beaten === 'removed') clear(position, armies);
        ownership.give(position, victor, beaten === 'removed' ? 0 : armies);
      };
      const seatError = (position: Position, seat: Seat): Text | undefined => {
        const own = layout.pieces.filter((piece) => armyOf(piece) === homeArmy(seat) && (leaders >> piece) & 1);
        const count = own.reduce((sum, piece) => sum + position.counts[piece], 0);
        const owner = ownerOf(position, homeArmy(seat));
        if (owner === seat) {
          return count === 1
            ? undefined
            : msg`is in the game with ${count} ${pieceIn(layout.game, leader ?? 'king')}s, expected 1`;
        }
        if (position.ownArmies(seat) !== 0) return msg`is out, but owns an army`;
        if (count > 0) return msg`is out, but has a ${pieceName(leader ?? 'king')}`;
        if (seat === position.seat) return msg`is out, but is to move`;
        if (beaten === 'handed-over') return owner < 0 ? msg`is out, but its army has no owner` : undefined;
        if (owner >= 0) return msg`is out, so its army is removed, but that army has an owner`;
        return position.listSizes[homeArmy(seat)] > 0 ? msg`is out, but has pieces on the board` : undefined;
      };

      return {
        triggers: { ply: { slots: [anyOut], captures: true } },
        out: (position, seat) => ((position.ownArmies(seat) >> homeArmy(seat)) & 1) === 0,
        fallback(position, list) {
          const inCheck = position.inCheck();
          if (stuck === 'passes' ? inCheck : seatsIn(position) < 3) return;
          const cell = leaderOf(position, position.seat);
          list.push(manualMove(cell, cell, stuck === 'falls' || inCheck ? fall : pass));
        },
        after(position, ply) {
          if (ply.move & fall) {
            goOut(position, ply.seat, victorOver(position, ply.seat));
            if (position.board[ply.from] !== 0) position.put(ply.from, 0);
            ply.resetsClock = true;
          } else if (ply.victim !== 0) {
            const loser = ownerOf(position, armyOf(ply.victim));
            if (loser < 0) return;
            if ((leaders >> ply.victim) & 1) {
              goOut(position, loser, ply.seat);
            } else if (fewestPieces > 0 && piecesOf(position, loser) < fewestPieces) {
              position.put(leaderOf(position, loser), 0);
              goOut(position, loser, ply.seat);
            }
          }
        },
        turn: (position, _, next) => (isIn(position, next) ? next : nextOpponent(position, next)),
        ending: {
          reason: ['the last seat in', '其餘各方都已出局', '其余各方都已出局'],
          isMaterial: true,
          verdict: (position) =>
            nextOpponent(position, position.seat) === position.seat ? position.seat : Verdicts.None,
        },
        fenField: ownersField(layout),
        prepare(position) {
          ownership.realign(position);
          position.set(anyOut, seatsIn(position) < seats.length ? 1 : 0);
        },
        validate(position) {
          for (const [seat, { name }] of seats.entries()) {
            const error = seatError(position, seat);
            if (error) return msg`${sideTerm(name)} ${error}`;
          }
          return undefined;
        },
        describeIdleMove: (move) => (move & fall ? FALL : undefined),
        progressText: royalPieces.length > 0 ? msg`a fall` : undefined,
        keepsAlive: () => false,
      };
    },
  }),
});
