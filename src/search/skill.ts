import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { scramble } from '../core/random.js';
import { FULL_SKILL, type SearchRequest } from './request.js';

/** With a seed, moves within so much of the best may be chosen in the first so many turns. */
const VARIETY = { margin: 32, turns: 6 };

/** A lower skill sees less far. */
export function limitedBySkill(request: SearchRequest): SearchRequest {
  const { skill = FULL_SKILL } = request;
  if (skill >= FULL_SKILL) return request;
  const depth = Math.min(request.depth ?? Number.POSITIVE_INFINITY, 1 + Math.floor(skill * 0.6));
  return {
    ...request,
    depth,
    nodes: Math.min(request.nodes ?? Number.POSITIVE_INFINITY, Math.round(1000 * 1.33 ** skill)),
  };
}

/** A random bonus for a move at the root, by which a lower skill misjudges moves, and a seed varies the opening. */
export function noiseFor(position: Position, move: Move, { skill = FULL_SKILL, seed }: SearchRequest): number {
  const variety = seed !== undefined && position.moveNumber <= VARIETY.turns ? VARIETY.margin : 0;
  const spread = Math.max(variety, Math.max(0, FULL_SKILL - skill) ** 2);
  return Math.floor(((scramble(scramble((seed ?? 0) ^ position.keyLow) + move) >>> 0) / 2 ** 32) * spread);
}
