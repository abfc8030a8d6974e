import fc from 'fast-check';
import { expect } from 'vitest';
import { inCheck, royalCheckFlags } from '../../src/core/attacks.js';
import { Want } from '../../src/core/encoding.js';
import { ending } from '../../src/core/endings.js';
import { isCapture, isOrdinary, legalMoves } from '../../src/core/generate.js';
import { Kernel } from '../../src/core/kernel.js';
import { Random } from '../../src/core/random.js';
import { hasRule } from '../../src/definition/game-definition.js';
import { deriveWeights } from '../../src/eval/derive.js';
import { Evaluator } from '../../src/eval/evaluator.js';
import { Trigger } from '../../src/kernel/constants.js';
import { Feature, Game } from '../../src/kernel/memory-map.js';
import { pliesOf } from '../../src/lab/perft/tasks.js';
import { formatPlayed } from '../../src/notation/coordinates.js';
import { formatFen, parseFen } from '../../src/notation/fen.js';
import { FUZZ_SEED } from './fuzz.js';
import { referenceCheckFlags, referenceMoves } from './reference-generator.js';

function snapshot(position) {
  const { board, words, counts, royals, listSizes, keyLow, keyHigh, searchKey, seat, midTurn, clock, moveNumber } =
    position;
  const lists = [...listSizes].map((size, army) => position.lists.subarray(army << 9, (army << 9) + size).join());
  return [board, words, counts, royals, lists, keyLow, keyHigh, searchKey, seat, midTurn, clock, moveNumber].join('|');
}

const sorted = (moves) => moves.toSorted().join();

/** A position whose kernel calls the hooks of every ply, whatever their triggers say. */
function untriggered(variant) {
  const { arena, position } = new Kernel(variant);
  arena.set(Game.PlyTriggers, Trigger.Always);
  arena.set(Game.Features, arena.get(Game.Features) | Feature.PositionalEndings);
  return position;
}

/** What the staged move picker hands out. Like the search, it asks for all moves at once if the stages gave none. */
function picked(exports, ttMove, killer) {
  const moves = [];
  const drain = () => {
    for (let move = exports.pickLegalMove(); move !== 0; move = exports.pickLegalMove()) moves.push(move);
  };
  exports.startRoot();
  exports.startPicking(ttMove, killer);
  drain();
  if (moves.length === 0 && exports.startFallbackPicking()) drain();
  return moves;
}

/** Plays seeded random games, fond of captures so that they reach endings, and checks the kernel at every ply. */
export function checkProperties(variant, { games, plies }) {
  const start = parseFen(variant, variant.definition.start);
  const evaluator = new Evaluator(start, deriveWeights(start));
  const { exports, position: searched } = evaluator.kernel;
  const reference = untriggered(variant);

  const playOut = (seed) => {
    const random = new Random(seed);
    const position = parseFen(variant, variant.definition.start);
    const history = [];
    const seenMoves = [0];
    const seat = random.below(variant.seats);
    searched.copy(position);
    reference.copy(position);
    for (let ply = 0; ply < plies; ply++) {
      const fen = formatFen(position);
      const legal = sorted(referenceMoves(reference, Want.All));
      expect(sorted(legalMoves(position)), `the moves in ${fen}`).toBe(legal);
      expect(sorted(legalMoves(position, Want.Noisy)), `noisy moves in ${fen}`).toBe(
        sorted(referenceMoves(reference, Want.Noisy)),
      );
      expect(searched.checkFlags(), `check in ${fen}`).toBe(referenceCheckFlags(reference, reference.seat));
      expect(exports.currentVerdict(), `the ending in ${fen}`).toBe(ending(reference));
      evaluator.reset(seat);
      evaluator.updateSeeValues();

      // A FEN cannot say that a pass in bikjang has ended the game, and is refused if that pass was made in check.
      if (legal === '' && hasRule(variant.definition, 'face-off') && inCheck(position, 1 - position.seat)) break;
      const reread = parseFen(variant, fen);
      expect(formatFen(reread)).toBe(fen);
      expect([reread.keyLow, reread.keyHigh], `the key of ${fen}`).toEqual([position.keyLow, position.keyHigh]);

      const choices = pliesOf(position);
      if (choices.length === 0) break;
      if (ply % 8 === 0) {
        expect(new Set(choices.map((each) => formatPlayed(position, each))).size, `names in ${fen}`).toBe(
          choices.length,
        );
      }
      // A move from the hash table, or a killer, may be from any other position.
      seenMoves.push(random.pick(choices).move);
      const [ttMove, killer] = [0, 1].map(() => random.pick(seenMoves.slice(-4)));
      expect(sorted(picked(exports, ttMove, killer)), `the picker in ${fen}`).toBe(legal);

      const captures = choices.filter(({ move }) => isCapture(position, move));
      const { move, outcome } = random.pick(captures.length > 0 && random.below(3) === 0 ? captures : choices);
      const defender = (position.seat + 1) % variant.seats;
      const isPlain = isOrdinary(position, move) && variant.seats === 2 && variant.hooks.attacks.length === 0;
      const given = isPlain ? exports.flagsGiven(move, defender) | royalCheckFlags(position, defender) : 0;
      history.push(snapshot(position));
      position.make(move, outcome);
      reference.make(move, outcome);
      exports.play(move, outcome);
      expect(snapshot(position), `the triggers after ${fen}`).toBe(snapshot(reference));
      if (isPlain && position.history.changesAt(ply).length === 0) {
        expect(given & 1, `the check given from ${fen}`).toBe(referenceCheckFlags(reference, defender) & 1);
      }
      const followed = evaluator.score();
      exports.resetEvaluation();
      expect(followed, `the evaluation after ${fen}`).toBe(evaluator.score());
    }
    while (history.length > 0) {
      position.unmake();
      expect(snapshot(position)).toBe(history.pop());
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.integer()), playOut), { seed: 2025 + FUZZ_SEED, numRuns: games });
}
