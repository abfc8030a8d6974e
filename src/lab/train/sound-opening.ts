// An opening of random moves that a short search finds playable. It leads to positions like those of real games.
import type { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { Referee } from '../../game/referee.js';
import type { Searcher } from '../../search/searcher.js';

/** Each seat makes so many moves. */
const TURNS = { least: 2, most: 6 };
/** A move is playable if it scores within this margin of the best. */
const MARGIN = 45;
/** The limit on nodes is for games with hundreds of moves. */
const SHORT_SEARCH = { depth: 3, nodes: 20_000 };

function playableMove(searcher: Searcher, referee: Referee, random: Random): string {
  const view = referee.viewOf(referee.game.seat);
  const { move: best, lines } = searcher.search(view, SHORT_SEARCH);
  const scoreOf = (move: string): number =>
    searcher.search(view, { ...SHORT_SEARCH, searchmoves: [move] }).lines[0].score.cp;
  const isPlayable = (move: string): boolean => move === best || scoreOf(move) >= lines[0].score.cp - MARGIN;
  return random.shuffled(view.legalMoves().sort()).find(isPlayable) as string;
}

export function soundOpening(searcher: Searcher, variant: Variant, random: Random): Referee {
  const referee = new Referee(variant, random.int());
  const { seats } = variant;
  const plies = seats * TURNS.least + random.below(seats * (TURNS.most - TURNS.least) + 1);
  for (let ply = 0; ply < plies && !referee.game.result().over; ply++)
    referee.play(playableMove(searcher, referee, random));
  return referee;
}
