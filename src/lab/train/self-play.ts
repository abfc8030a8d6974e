import { Verdicts } from '../../core/encoding.js';
import { drawnVerdict } from '../../core/endings.js';
import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { Referee } from '../../game/referee.js';
import { formatFen, parseFen } from '../../notation/fen.js';
import type { Searcher } from '../../search/searcher.js';
import { GameResult, GameWriter, resultFor } from './game-data.js';
import { countPieces } from './piece-count.js';
import { playRandomEnding, playRandomOpening } from './random-start.js';
import { setUpEnding } from './set-up-ending.js';
import { soundOpening } from './sound-opening.js';

export interface GamePlan {
  /** Picks the opening and the deal. */
  readonly seed: number;
  /** Searched for each move, at least. */
  readonly nodes: number;
  /** The percentage of games that start from a random ending. */
  readonly endings: number;
  /** The percentage of the others that are only middlegames: they start near level, and have no result. */
  readonly middlegames?: number;
  /** Whether the random moves of an opening must be playable. */
  readonly soundOpenings?: boolean;
  /** With this, every game starts from an ending of at most so many pieces. */
  readonly endingNetwork?: number;
}

/**
 * A start is drawn again unless the size of its score is within such a range, but only so often, since some games are
 * lopsided by their rules. Most endings must have a side that is ahead, or little would happen in them.
 */
const STARTS = {
  opening: { least: 0, most: 600, tries: 8 },
  middlegame: { least: 0, most: 300, tries: 8 },
  levelEnding: { least: 0, most: 300, tries: 16 },
  ending: { least: 70, most: 800, tries: 16 },
};
const LEVEL_ENDING_ONE_IN = 6;
const MAX_TURNS = 150;
/** So many turns without progress end the game, with the result that its own limit would give. */
const IDLE_TURNS = { usual: 30, inEnding: 50 };
/** Most two-seat games are broken off once the score has been this lopsided for so many plies. No ending is. */
const ROUT = { score: 1200, plies: 6, playedOutOneIn: 4 };
/**
 * A middlegame is broken off once the score has been lopsided for some plies, or only this share of the pieces is left,
 * or after so many turns without progress.
 */
const MIDDLEGAME = { score: 500, plies: 3, pieces: 0.6, idleTurns: 15 };
/** Searches in endings that are set up are long, so such a game is also given up once it is a rout, or dead level. */
const SET_UP_STOPS: Stops = {
  idleTurns: 35,
  piecesLeft: 0,
  rout: { score: 1200, plies: 3 },
  level: { score: 25, plies: 12 },
};
/**
 * This percentage of an ending network's starts are where a quick game arrives. Without them it would forget the crowded
 * endings that real games pass through. A game that is decided sooner is played again, up to so many times.
 */
const REACHED_ENDINGS = { percent: 40, nodes: 100, tries: 4 };
/** Each move's nodes vary by up to this percentage, so that games from the same start go different ways. */
const NODE_SPREAD = 40;
/** A search ends with the depth in which it passes its nodes, or else at so many times as many. */
const OVERRUN = 8;

/** The referee's game as bytes. `scores` are those of its last plies. */
export function dataOf({ game }: Referee, scores: readonly number[], result: number): Uint8Array {
  const { history } = game.position;
  const position = parseFen(game.variant, game.startFen);
  const writer = new GameWriter();
  for (let ply = 0; ply < history.length; ply++) {
    const played = history.playedAt(ply);
    writer.add(position, played, scores[ply - history.length + scores.length]);
    position.make(played.move, played.outcome);
  }
  const isUsual = game.startFen === formatFen(parseFen(game.variant, game.variant.definition.start));
  return writer.finish(result, isUsual ? undefined : game.startFen);
}

export interface FinishedGame {
  readonly referee: Referee;
  /** For each move after the random ones: what the search thought of the position, for the mover. */
  readonly scores: readonly number[];
  readonly result: number;
}

function think(searcher: Searcher, referee: Referee, nodes: number): { move: string; score: number } {
  const view = referee.viewOf(referee.game.seat);
  const { move, lines } = searcher.search(view, { nodes: OVERRUN * nodes }, { satisfied: (used) => used >= nodes });
  return { move: move as string, score: lines[0].score.cp };
}

type StartKind = keyof typeof STARTS;

function playedAtRandom(variant: Variant, random: Random, isEnding: boolean): Referee {
  const referee = new Referee(variant, random.int());
  (isEnding ? playRandomEnding : playRandomOpening)(referee, random);
  return referee;
}

/** One of the games that `draw` gives. */
function chooseStart(draw: () => Referee, kind: StartKind, scoreOf: (start: Referee) => number): Referee {
  const { least, most, tries } = STARTS[kind];
  for (let tried = 1; ; tried++) {
    const referee = draw();
    if (tried === tries) return referee;
    if (referee.game.result().over) continue;
    const lead = Math.abs(scoreOf(referee));
    if (lead >= least && lead <= most) return referee;
  }
}

/** When a game is stopped, if its rules have not ended it. */
interface Stops {
  readonly idleTurns: number;
  readonly piecesLeft: number;
  readonly rout?: { readonly score: number; readonly plies: number };
  /** A draw, once so many plies in a row have scored no more than this for either side. */
  readonly level?: { readonly score: number; readonly plies: number };
}

function playOut(searchers: readonly Searcher[], referee: Referee, nodes: () => number, stops: Stops): FinishedGame {
  const { game } = referee;
  const { position } = game;
  const { seats } = game.variant;
  const { idleTurns, piecesLeft, rout, level } = stops;
  const scores: number[] = [];
  let lopsided = 0;
  let levelPlies = 0;
  for (const searcher of new Set(searchers)) searcher.clear();
  for (;;) {
    const { over, winner } = game.result();
    if (over) return { referee, scores, result: resultFor(winner) };
    if (Math.min(position.clock, scores.length) >= idleTurns * seats) {
      const verdict = drawnVerdict(position);
      return { referee, scores, result: resultFor(verdict === Verdicts.Draw ? undefined : verdict) };
    }
    if (scores.length >= MAX_TURNS * seats || countPieces(position) < piecesLeft) {
      return { referee, scores, result: GameResult.BrokenOff };
    }
    const { seat } = position;
    const { move, score } = think(searchers[seat], referee, nodes());
    // Positive while the first seat is far ahead.
    const lead = rout && Math.abs(score) >= rout.score ? Math.sign(score) * (seat === 0 ? 1 : -1) : 0;
    lopsided = Math.sign(lopsided) === lead ? lopsided + lead : lead;
    if (rout && Math.abs(lopsided) > rout.plies) {
      return { referee, scores, result: resultFor(lopsided > 0 ? 0 : 1) };
    }
    levelPlies = level && Math.abs(score) <= level.score ? levelPlies + 1 : 0;
    if (level && levelPlies > level.plies) return { referee, scores, result: GameResult.Draw };
    scores.push(score);
    referee.play(move);
  }
}

/** The FEN of a quick game's first position with at most so many pieces, if one of the games comes that far. */
function reachEnding(searcher: Searcher, variant: Variant, random: Random, most: number): string | undefined {
  const stops = { idleTurns: MIDDLEGAME.idleTurns, piecesLeft: most + 1, rout: SET_UP_STOPS.rout };
  for (let tried = 0; tried < REACHED_ENDINGS.tries; tried++) {
    const referee = playedAtRandom(variant, random, false);
    const { game } = referee;
    playOut([searcher, searcher], referee, () => REACHED_ENDINGS.nodes, stops);
    if (countPieces(game.position) <= most && !game.result().over) return formatFen(game.position);
  }
  return undefined;
}

/** `searchers` has one for each seat. The same plan gives the same random start, whoever plays. */
export function playGame(
  searchers: readonly Searcher[],
  variant: Variant,
  plan: GamePlan,
  judge = searchers[0],
): FinishedGame {
  const random = new Random(plan.seed);
  const isDuel = variant.seats === 2;
  const { endingNetwork } = plan;
  const isEnding = endingNetwork !== undefined || random.below(100) < plan.endings;
  const isMiddlegame = !isEnding && random.below(100) < (plan.middlegames ?? 0);
  const mayBreakOff = isDuel && !isEnding && random.below(ROUT.playedOutOneIn) > 0;
  const endingKind = isEnding && random.below(LEVEL_ENDING_ONE_IN) === 0 ? 'levelEnding' : 'ending';
  const kind = isEnding ? endingKind : isMiddlegame ? 'middlegame' : 'opening';
  const nodes = (): number => Math.ceil((plan.nodes * (100 - NODE_SPREAD + random.below(2 * NODE_SPREAD + 1))) / 100);

  judge.clear();
  const isReached = endingNetwork !== undefined && random.below(100) < REACHED_ENDINGS.percent;
  const draw = (): Referee => {
    if (plan.soundOpenings && !isEnding) return soundOpening(judge, variant, random);
    if (endingNetwork === undefined) return playedAtRandom(variant, random, isEnding);
    const reached = isReached ? reachEnding(judge, variant, random, endingNetwork) : undefined;
    return new Referee(variant, 0, { fen: reached ?? setUpEnding(variant, random, endingNetwork) });
  };
  const referee = chooseStart(draw, kind, (start) => think(judge, start, plan.nodes).score);
  if (endingNetwork !== undefined) return playOut(searchers, referee, nodes, SET_UP_STOPS);
  if (!isMiddlegame) {
    const idleTurns = isEnding ? IDLE_TURNS.inEnding : IDLE_TURNS.usual;
    return playOut(searchers, referee, nodes, { idleTurns, piecesLeft: 0, rout: mayBreakOff ? ROUT : undefined });
  }
  const piecesLeft = MIDDLEGAME.pieces * countPieces(referee.game.position);
  const stops = { idleTurns: MIDDLEGAME.idleTurns, piecesLeft, rout: isDuel ? MIDDLEGAME : undefined };
  // The few that do end are no fair sample of results, and would mislead the calibration.
  return { ...playOut(searchers, referee, nodes, stops), result: GameResult.BrokenOff };
}
