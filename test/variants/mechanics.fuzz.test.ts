// Any mechanics, on any game: the file is refused, or the game plays soundly.

import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { pointName } from '../../src/definition/board.js';
import { Searcher } from '../../src/search/searcher.js';
import { FILE_MECHANICS } from '../../src/variants/files/yaml/mechanics.js';
import { loadVariant, select } from '../../src/variants/registry.js';
import { addVariantFile, removeVariantFile } from '../../src/variants/user-games.js';
import { checkRoundTrips } from '../records/round-trips.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';
import { checkProperties } from '../support/properties.js';
import { expectSoundPlay, gameOf, unlessRefused } from './support.js';

const PARENTS =
  'minixiangqi minixiangqi chess chess fischerandom atomic cambodian crazyhouse minishogi pocketknight antichess marseillais janggi zuhe shuzi shuangqiu banqi luoqi banqi-three jieqi giant loneking sanguo chess-four'.split(
    ' ',
  );
const MOVES = 'K Q N NN gQ pR mRcpR fhNbW nZ R2 WD fmWfceFifmnD mQcN cQ'.split(' ');

function parameters(random: Random, { pieces, board }) {
  const piece = () => random.pick(Object.keys(pieces));
  const some = () => [piece(), piece()];
  const cell = () => pointName({ file: random.below(board.files), rank: random.below(board.ranks) });
  const zone = () => `ranks ${1 + random.below(2)}-${board.ranks - random.below(3)}`;
  const flag = () => random.below(2) === 0;
  return {
    alliance: { envoy: piece(), points: [cell(), cell(), cell()] },
    'capture-tally': { targets: [{ count: 9 }, { count: 2, piece: piece() }] },
    carrying: { balls: 2 },
    castling: {
      king: piece(),
      rook: piece(),
      wings: { K: { king: [cell(), cell()], rook: [cell(), cell()] } },
      'by-drop': flag(),
    },
    'change-in-place': { pieces: some(), zone: zone(), to: piece() },
    'check-tally': { checks: 3 },
    counting: { rules: random.pick(['thai', 'cambodian', 'asean']), pawn: flag() ? piece() : undefined, rook: some() },
    'delayed-capture': { keeper: piece(), camps: [zone()] },
    'drop-colours': { piece: piece() },
    drops: {
      zone: flag() ? zone() : undefined,
      zones: { [piece()]: zone() },
      reachable: flag(),
      'per-file': { [piece()]: random.below(3) },
      checks: flag(),
      'never-mate': piece(),
      'keeps-promotion': flag(),
      'either-side': flag(),
    },
    elimination: {
      leader: flag() ? piece() : undefined,
      beaten: random.pick(['removed', 'handed-over']),
      stuck: random.pick(['falls', 'passes', 'falls-in-check']),
      'fewest-pieces': random.below(14),
    },
    'en-passant': { lasts: random.pick(['ply', 'turn']) },
    explosion: { sheltered: piece(), immune: flag() ? piece() : undefined },
    extinction: { result: random.pick(['wins', 'loses', 'draws']), pieces: flag() ? some() : undefined },
    'extra-ply': { quick: flag() ? piece() : undefined },
    'facing-promotion': { pieces: some(), zone: zone(), to: piece() },
    'first-leap': { leaps: { [piece()]: { forward: 2, sideways: random.below(3) } }, spoiler: piece() },
    'first-move': { piece: piece(), home: 'ranks 1-2' },
    'forced-drop': { piece: flag() ? piece() : undefined },
    goal: { cell: cell() },
    'guarded-pieces': { pieces: some(), together: flag() },
    'large-piece': { piece: piece(), 'most-captures': 3 },
    'mating-checks': { needed: some(), barred: piece() },
    merge: { piece: piece(), onto: piece(), becomes: piece() },
    'mutual-destruction': { piece: piece() },
    'neutral-army': { figurehead: piece(), claimant: piece() },
    'one-way-progress': { pieces: some() },
    'only-royal-answers': { piece: piece(), zone: zone() },
    'opening-limit': { piece: piece(), zone: zone() },
    pass: { when: random.pick(['at-will', 'when-stuck']) },
    'place-from-hand': { piece: piece(), zone: zone() },
    pool: { set: { [piece()]: 20 }, 'face-down': flag() ? piece() : undefined },
    'promotion-limit': { most: { [piece()]: 1 } },
    'reach-zone': { zone: cell(), pieces: piece(), reply: flag(), safe: flag(), blocked: flag() },
    'stalemate-count': { fewer: random.pick(['wins', 'loses']) },
    'string-capture': { pieces: some() },
    'vital-piece': { piece: piece() },
    'zone-captures': {
      rules: [
        { captors: some(), on: zone(), allowed: flag() },
        { from: `ranks 1-${2 + random.below(2)}`, victims: flag() ? some() : undefined, allowed: flag() },
      ],
    },
    'zone-promotion': {
      zone: zone(),
      pieces: { [piece()]: piece() },
      compulsory: flag(),
      demotes: flag(),
      'on-capture': flag(),
    },
  };
}

/** Mechanics that want the same field of the FEN, so that all but one are keyed. */
const SAME_FIELD = [
  ['castling', 'first-leap', 'pool'],
  ['army-by-reveal', 'counting', 'delayed-capture', 'en-passant', 'first-move'],
  ['capture-tally', 'carrying', 'chain-capture', 'elimination', 'extra-ply'],
];

const PARENTS_WITH_FIELDS = 'giveaway marseillais shuangqiu banqi luoqi banqi-three jieqi sanguo chess-four'.split(' ');

const NEED_DROPS = ['drop-colours', 'forced-drop'];

function pickMechanics(random: Random, isClashing: boolean) {
  if (!isClashing) {
    const names = Array.from({ length: 1 + random.below(2) }, () => random.pick([...FILE_MECHANICS.keys()]));
    // Hands meet every other mechanic, and some mechanics need them.
    return random.below(4) === 0 || names.some((name) => NEED_DROPS.includes(name)) ? ['drops', ...names] : names;
  }
  const group = random.pick(SAME_FIELD);
  return [random.pick(group), random.pick(group)];
}

/** The parent's start with the balls' cells, which have no default. */
function startWithBalls({ start, rules }, names) {
  if (!names.includes('carrying') || rules.some(({ id }) => id === 'carrying')) return undefined;
  const isKeyed = [...rules.map(({ id }) => id), ...names].find((id) => SAME_FIELD[2].includes(id)) !== 'carrying';
  return `${start} ${isKeyed ? 'carrying=' : ''}d1,d2`;
}

function randomFile(random: Random, isClashing: boolean) {
  const parent = select(random.pick(isClashing ? PARENTS_WITH_FIELDS : PARENTS)).game;
  const given = parameters(random, parent);
  const names = pickMechanics(random, isClashing);
  const mechanics = Object.fromEntries(names.map((name) => [name, given[name] ?? true]));
  if (parent.rules.length > 0 && random.below(6) === 0) mechanics[random.pick(parent.rules).id] = 'none';
  const piece = () => random.pick(Object.keys(parent.pieces));
  const change = random.pick([
    {},
    { moves: random.pick(MOVES) },
    { moves: random.pick(MOVES) },
    { promotion: { zone: 'ranks 3-4', to: piece() } },
    { immune: true },
  ]);
  const start = startWithBalls(parent, names);
  return JSON.stringify({ format: 1, own: { parent: parent.id, start, pieces: { [piece()]: change }, mechanics } });
}

const searcher = new Searcher();

/** Returns the number of plies played at random. */
function checkOwnGame(seed) {
  const plies = expectSoundPlay('own', seed, 60);
  checkProperties(loadVariant('own'), { games: 1, plies: 60 });
  checkRoundTrips('own');
  const game = gameOf('own');
  if (plies > 0) expect(game.legalMoves()).toContain(searcher.search(game, { nodes: 1000 }).move);
  return plies;
}

test.each([
  ['random mechanics', false],
  ['mechanics that want the same FEN field', true],
])('games of %s are refused or sound', (_, isClashing) => {
  const failures: string[] = [];
  let plies = 0;
  // Most files are refused, so it is the games played that are counted.
  for (let seed = FUZZ_SEED, left = fuzzRuns(isClashing ? 3 : 7, 20); left > 0 && seed < FUZZ_SEED + 1e5; seed++) {
    const text = randomFile(new Random(seed), isClashing);
    try {
      // A game's moves are compiled, and may be refused, only when it is first used.
      if (unlessRefused(() => addVariantFile({ name: 'fuzz', text }) && loadVariant('own'))) {
        left--;
        plies += checkOwnGame(seed);
      }
    } catch (error) {
      failures.push(`${text}: ${(error.cause ?? error).message}`);
    }
    removeVariantFile('fuzz');
  }
  expect(failures.join('\n')).toBe('');
  expect(plies).toBeGreaterThan(100);
});
