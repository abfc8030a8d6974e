import { expect, test } from 'vitest';
import { fromOf, toOf } from '../../src/core/encoding.js';
import { isNoisy, legalMoves } from '../../src/core/generate.js';
import { Random } from '../../src/core/random.js';
import { Referee } from '../../src/game/referee.js';
import { TrainingFolder } from '../../src/lab/train/folder.js';
import { GameResult } from '../../src/lab/train/game-data.js';
import { withPack } from '../../src/lab/train/game-pack.js';
import { fitPolicy } from '../../src/lab/train/policy-fit.js';
import { dataOf } from '../../src/lab/train/self-play.js';
import { formatMove } from '../../src/notation/coordinates.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Search } from '../../src/search/search.js';
import { TimeManager } from '../../src/search/time-manager.js';
import { scratchFolder } from '../support/cli.js';
import { randomWeights, startOf } from '../support/weights.js';

const start = startOf('minixiangqi');
const { variant } = start;
const quietOf = (position, moves) => moves.filter((move) => !isNoisy(position, move));

/** Whether a move ends beside an enemy soldier. No table of single pieces could tell. */
function meetsSoldier(position, move) {
  const { layout } = variant;
  const { file, rank } = layout.pointOf(toOf(move));
  const soldier = layout.pieceLettered(position.board[fromOf(move)] >> 5 === 1 ? 'p' : 'P');
  return [file - 1, file + 1].some(
    (beside) =>
      beside >= 0 && beside < layout.files && position.board[layout.cellAt({ file: beside, rank })] === soldier,
  );
}

/** A game of quiet moves, by players that meet a soldier whenever they can. */
function play(seed, visit = (_) => {}) {
  const [referee, random] = [new Referee(variant, 0), new Random(seed)];
  const { position } = referee.game;
  while (position.ply < 30 && !referee.game.result().over) {
    const quiet = quietOf(position, legalMoves(position));
    const liked = quiet.filter((move) => meetsSoldier(position, move));
    if (quiet.length === 0) break;
    if (liked.length > 0) visit(position);
    referee.play(formatMove(position, random.pick(liked.length > 0 ? liked : quiet)));
  }
  return dataOf(referee, new Array(position.ply).fill(0), GameResult.BrokenOff);
}

async function fit(games, prior?) {
  const folder = new TrainingFolder(scratchFolder(), variant, 1);
  const journal = await folder.openJournal(1, { index: 1, count: 1 }, 1, 0);
  for (let game = 0; game < games; game++) await journal.add({ game, data: play(game) });
  journal.close();
  return withPack(folder, [1], async (pack) => fitPolicy(start, pack, prior));
}

/** How often, in other games, the first quiet move that the search would try is one that the players like. */
function hitRate(policy) {
  const weights = randomWeights(start);
  const search = new Search(start, { ...weights, learnt: { ...weights.learnt, policy } }, new HashTable(1));
  const hits = [];
  for (let seed = 1000; seed < 1010; seed++) {
    play(seed, (position) => {
      search.setRoot(position, {});
      hits.push(meetsSoldier(position, quietOf(position, search.begin(new TimeManager({}, {}), 0, false))[0]));
    });
  }
  return hits.filter(Boolean).length / hits.length;
}

test('a policy learns which moves the players like, and a fit to one more game keeps what it knew', async () => {
  const policy = await fit(80);
  expect(hitRate(undefined)).toBeLessThan(0.4);
  expect(hitRate(policy)).toBeGreaterThan(0.8);
  expect(hitRate(await fit(1, policy))).toBeGreaterThan(0.8);
});
