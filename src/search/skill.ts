// Play below full strength. A lower skill searches less, misjudges moves a little, and now and then overlooks a reply.
import { fromOf, type Move, Moves, toOf } from '../core/encoding.js';
import { isNoisy } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { scramble } from '../core/random.js';
import { FULL_SKILL, type SearchRequest } from './request.js';

interface Level {
  readonly skill: number;
  /** No new depth is started after so many nodes. */
  readonly nodes: number;
  /** A move that scores this much less than another is chosen e times less often. */
  readonly temperature: number;
  /** The chance that the replies to a move are overlooked. */
  readonly oversight: number;
}

/** Chosen by matches, so that equal steps of skill are about equal steps of Elo. Other skills lie between these. */
const LEVELS: readonly Level[] = [
  { skill: 0, nodes: 60, temperature: 45, oversight: 0.1 },
  { skill: 4, nodes: 250, temperature: 28, oversight: 0.019 },
  { skill: 8, nodes: 780, temperature: 19, oversight: 0.004 },
  { skill: 12, nodes: 2200, temperature: 13, oversight: 0 },
  { skill: 16, nodes: 10_000, temperature: 6.5, oversight: 0 },
  { skill: FULL_SKILL, nodes: 150_000, temperature: 0, oversight: 0 },
];

/** The ratings of skill 0 and of `FULL_SKILL`, on the scale of `UCI_Elo`. */
export const ELO = { least: 1250, most: 2700 } as const;

export const skillForElo = (elo: number): number => (FULL_SKILL * (elo - ELO.least)) / (ELO.most - ELO.least);

/** With a seed, moves within so much of the best may be chosen in the first so many turns. */
const VARIETY = { margin: 32, turns: 6 };
/** Errors halve at this lead, so that a low level still finishes a game that it has won. */
const CAREFUL_LEAD = 500;
/** From this score on, every level searches at least so many nodes: the evaluation alone does not show the way to a mate. */
const FINISHING = { score: 700, nodes: 5000 };
/** In temperatures: what it costs to move the same piece again, to move it back, and to repeat a position while ahead. */
const AIMLESS = { again: 1, back: 4, repetition: 8 };

function levelOf(skill: number): Level {
  const above = LEVELS.findIndex((level) => level.skill > skill);
  if (above <= 0) return LEVELS.at(above) as Level;
  const [low, high] = [LEVELS[above - 1], LEVELS[above]];
  const share = (skill - low.skill) / (high.skill - low.skill);
  const between = (key: keyof Level): number => low[key] + share * (high[key] - low[key]);
  const nodes = low.nodes * (high.nodes / low.nodes) ** share;
  return { skill, nodes, temperature: between('temperature'), oversight: between('oversight') };
}

/** A lower skill starts no new depth after so many nodes. `score` is that of its best move so far. */
export function nodesForSkill({ skill = FULL_SKILL }: SearchRequest, score: number): number {
  if (skill >= FULL_SKILL) return Number.POSITIVE_INFINITY;
  return Math.max(levelOf(skill).nodes, score >= FINISHING.score ? FINISHING.nodes : 0);
}

/** What a move costs for going nowhere, in temperatures. */
function aimlessness(position: Position, move: Move, lead: number): number {
  if (move & Moves.Manual || isNoisy(position, move)) return 0;
  const { history, seat } = position;
  position.make(move, 0);
  const repeats = history.previousOccurrence(position.ply) >= 0;
  position.unmake();
  if (repeats && lead > 0) return AIMLESS.repetition;
  let ply = position.ply - 1;
  while (ply >= 0 && history.playedAt(ply).seat !== seat) ply--;
  if (ply < 0 || toOf(history.moveAt(ply)) !== fromOf(move)) return 0;
  return fromOf(history.moveAt(ply)) === toOf(move) ? AIMLESS.back : AIMLESS.again;
}

export interface Misjudgement {
  /** Added to the move's score. */
  readonly noise: number;
  /** The move is thought to be at least as good as it looks before any reply. */
  readonly overlooksReplies: boolean;
}

/** How a lower skill, or a seed that varies the opening, misjudges a move at the root. `lead` is the static score. */
export function misjudge(position: Position, move: Move, lead: number, request: SearchRequest): Misjudgement {
  const { skill = FULL_SKILL, seed } = request;
  const hash = scramble(scramble((seed ?? 0) ^ position.keyLow) + move);
  const [first, second] = [hash, scramble(hash)].map((bits) => ((bits >>> 0) + 0.5) / 2 ** 32);
  const variety = seed !== undefined && position.moveNumber <= VARIETY.turns ? first * VARIETY.margin : 0;
  if (skill >= FULL_SKILL) return { noise: Math.floor(variety), overlooksReplies: false };
  const { temperature, oversight } = levelOf(skill);
  const carelessness = 1 / (1 + (Math.max(0, lead) / CAREFUL_LEAD) ** 2);
  // The best score after Gumbel noise is a draw from the softmax of the scores: most errors are small, and few are large.
  const gumbel = -Math.log(-Math.log(first));
  const noise = temperature * (carelessness * gumbel - aimlessness(position, move, lead));
  return { noise: Math.round(noise + variety / 2), overlooksReplies: second < carelessness * oversight };
}
