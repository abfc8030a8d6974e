// Fits a policy to the quiet moves that the search chose in self-play.
import { becomesOf, type Cell, fromOf, homeArmy, type Move, type Piece, pieceOf, toOf } from '../../core/encoding.js';
import { isNoisy, legalMoves } from '../../core/generate.js';
import type { Position } from '../../core/position.js';
import { Random } from '../../core/random.js';
import { deriveWeights } from '../../eval/derive.js';
import { Evaluator } from '../../eval/evaluator.js';
import { viewToMove } from '../../eval/network.js';
import type { PolicyWeights } from '../../eval/policy.js';
import { Progress } from '../../io/progress.js';
import { eachGame, type GamePack, type PackedGame } from './game-pack.js';
import { PolicyModel, PolicyWord } from './policy-model.js';
import { FeatureCensus } from './policy-shape.js';
import { ScoredReplay } from './scored-replay.js';

/** The features are chosen from so many games. */
const CENSUS_GAMES = 1500;
/** The samples of so many games are shuffled together. */
const CHUNK_GAMES = 2000;
/** Only the newest games are used. Few games get several passes, up to so many games in all. */
const GAMES = { most: 60_000, passesUpTo: 24_000, mostPasses: 3 };
/** At the start of a fit. It falls to 0 by the end. */
const RATE = { afresh: 0.02, goingOn: 0.008 };
/** Past so many samples the rate is limited by the root of their number, since each step leaves some noise in the weights. */
const SAMPLES_AT_FULL_RATE = 250_000;
/** After so many plies without progress the moves are mostly a way to wait. */
const IDLE_PLIES = 30;

/** The quiet moves of some positions, as `PolicyWord` describes them. */
class PolicySamples {
  words = new Int16Array(0);
  starts: number[] = [];
  private size = 0;

  constructor(
    private readonly policy: PolicyWeights,
    private readonly mirrored: Int32Array,
  ) {}

  clear(): void {
    this.size = 0;
    this.starts = [];
  }

  add(position: Position, played: Move, inMirror: boolean): void {
    const { board, variant } = position;
    const { cells, rows, places } = variant.layout;
    const { features, movers } = this.policy;
    const view = viewToMove(position);
    const featureOf = (piece: Piece, cell: Cell): number => {
      const index = 2 * (rows[piece] + cell) + view;
      return cell >= places ? 0 : features[inMirror ? this.mirrored[index] : index];
    };
    const columnOf = (piece: Piece, cell: Cell): number => {
      const feature = featureOf(piece, cell);
      return feature < movers ? 2 * feature : 0;
    };
    const moves = legalMoves(position).filter((move) => !isNoisy(position, move));
    const words = this.reserve(PolicyWord.Size + places + 2 * moves.length);
    const at = this.size;
    let end = at + PolicyWord.Size;
    for (const cell of cells) {
      words[end] = board[cell] && featureOf(board[cell], cell);
      if (words[end] !== 0) end++;
    }
    words[at + PolicyWord.Features] = end - at - PolicyWord.Size;
    words[at + PolicyWord.Moves] = moves.length;
    words[at + PolicyWord.Played] = moves.indexOf(played);
    for (const move of moves) {
      const piece = board[fromOf(move)] || pieceOf(homeArmy(position.seat), becomesOf(move));
      words[end++] = columnOf(piece, toOf(move));
      words[end++] = columnOf(piece, fromOf(move)) + 1;
    }
    this.starts.push(at);
    this.size = end;
  }

  private reserve(count: number): Int16Array {
    if (this.size + count > this.words.length) {
      const larger = new Int16Array(2 * (this.size + count));
      larger.set(this.words);
      this.words = larger;
    }
    return this.words;
  }
}

/** It goes on from `prior`, if there is one. The game must be one that takes a network. */
export function fitPolicy(start: Position, pack: GamePack, prior?: PolicyWeights): PolicyWeights {
  const evaluator = new Evaluator(start, deriveWeights(start));
  const replay = new ScoredReplay(start, evaluator);
  const { position } = evaluator;
  const random = new Random(1);
  const games = pack.games.slice(-GAMES.most);
  const eachChoice = (some: readonly PackedGame[], visit: (move: Move) => void): void =>
    eachGame({ ...pack, games: some }, (data) => {
      replay.replay(data, (_, move, isQuiet) => {
        if (isQuiet && position.clock <= IDLE_PLIES && viewToMove(position) >= 0) visit(move);
      });
    });

  const census = new FeatureCensus(start.variant);
  const counted = random.shuffled(games).slice(0, CENSUS_GAMES);
  let samplesPerGame = 0;
  eachChoice(counted, () => {
    census.add(position, viewToMove(position));
    samplesPerGame += 1 / counted.length;
  });
  const { chosen, movers } = census.choose(prior);
  const model = new PolicyModel(start.variant, chosen, movers, census.roleCount);
  if (prior) model.startFrom(prior);

  const samples = new PolicySamples(model.weights(), census.mirrored);
  const passes = Math.max(1, Math.min(GAMES.mostPasses, Math.floor(GAMES.passesUpTo / games.length)));
  const order = Array.from({ length: passes }, () => random.shuffled(games)).flat();
  const limit = RATE.afresh * Math.sqrt(SAMPLES_AT_FULL_RATE / (samplesPerGame * order.length));
  const firstRate = Math.min(limit, prior ? RATE.goingOn : RATE.afresh);
  const progress = new Progress(order.length);
  for (let done = 0; done < order.length; done += CHUNK_GAMES) {
    const chunk = order.slice(done, done + CHUNK_GAMES);
    samples.clear();
    eachChoice(chunk, (move) => samples.add(position, move, random.below(2) === 1));
    const starts = random.shuffled(samples.starts);
    for (let i = 0; i < starts.length; i++) {
      model.learn(
        samples.words,
        starts[i],
        firstRate * (1 - (done + (chunk.length * i) / starts.length) / order.length),
      );
    }
    progress.update(done + chunk.length, () => 'fitting a policy');
  }
  progress.clear();
  return model.weights();
}
