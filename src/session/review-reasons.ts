// Why a fault is one: the mate allowed or missed, the pieces lost or not won, or else the reply that tells.
import { outcomesOf } from '../core/chance.js';
import { armyOf, type Move, type Piece, toOf } from '../core/encoding.js';
import { isCapture } from '../core/generate.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { printable } from '../definition/errors.js';
import { deriveWeights } from '../eval/derive.js';
import { type DisplayOptions, displayMove, displayPlayed, formatResult, formatScore } from '../explain/moves.js';
import type { Game } from '../game/game.js';
import { chinesePieceName } from '../i18n/pieces.js';
import { REASONS, REVIEW } from '../i18n/review.js';
import { formatList, type Language, translate } from '../i18n/translate.js';
import { parseMove } from '../notation/coordinates.js';
import { parseFen } from '../notation/fen.js';
import { perVariant } from '../notation/reading.js';
import { walkLine } from '../records/record.js';
import { allowsMate, type MoveReview, missesMate } from './judge.js';
import { displayedScore } from './review.js';

/** Captures that come later in a line than this are too far off to explain its first move. */
const HORIZON = 8;
/** The most plies of a line that a remark quotes. */
const MAX_QUOTED = 5;
/** Material explains a fault if it comes to this much of the fall in the score, which counts up to `MAX_FALL`. */
const MATERIAL_SHARE = 0.25;
const MAX_FALL = 800;
/** In centipawns. With less, the game counts as level. */
const CLEAR_LEAD = 100;

const valuesOf = perVariant((variant) => deriveWeights(parseFen(variant, variant.definition.start)).values);

/** What the seat to move loses and wins in a line, without the even trades. */
export interface Exchange {
  readonly lost: Piece[];
  readonly won: Piece[];
  /** The value of what is won, less that of what is lost. */
  readonly balance: number;
  /** The plies up to the last capture that is no part of an even trade. */
  readonly plies: number;
}

/** The pieces that a move takes off the board. A piece that only changes, as by promotion, is not among them. */
function victimsOf(position: Position, move: Move): Piece[] {
  if (!isCapture(position, move)) return [];
  if (outcomesOf(position, move).length > 0) return [position.board[toOf(move)]].filter((piece) => piece !== 0);
  const { pieces } = position.variant.layout;
  const [counts, sizes] = [position.counts.slice(), position.listSizes.slice()];
  position.make(move);
  const victims = pieces
    .filter((piece) => position.listSizes[armyOf(piece)] < sizes[armyOf(piece)])
    .filter((piece) => position.counts[piece] < counts[piece]);
  position.unmake();
  return victims;
}

export function exchangeIn(start: Position, pv: readonly string[]): Exchange {
  const { variant, seat, ply: first } = start;
  const own = start.ownArmies(seat);
  const taken: { piece: Piece; isOwn: boolean; plies: number }[] = [];
  for (const { position, played } of walkLine(start, pv)) {
    const plies = position.ply - first + 1;
    const victims = victimsOf(position, played.move);
    // An exchange that has begun is followed to its end.
    if (plies > HORIZON && victims.length === 0 && !position.inCheck()) break;
    for (const piece of victims) {
      const isOwn = ((own >> armyOf(piece)) & 1) === 1;
      if (!isOwn && position.seat !== seat) continue;
      const name = variant.layout.nameOf(piece);
      const traded = taken.findIndex((each) => each.isOwn !== isOwn && variant.layout.nameOf(each.piece) === name);
      if (traded >= 0) taken.splice(traded, 1);
      else taken.push({ piece, isOwn, plies });
    }
  }
  const values = valuesOf(variant);
  const [lost, won] = [true, false].map((isOwn) =>
    taken.flatMap((each) => (each.isOwn === isOwn ? each.piece : [])).sort((a, b) => values[b] - values[a]),
  );
  const worth = (pieces: Piece[]): number => pieces.reduce((sum, piece) => sum + values[piece], 0);
  return { lost, won, balance: worth(won) - worth(lost), plies: taken.at(-1)?.plies ?? 0 };
}

function formatPieces({ layout, definition }: Variant, pieces: readonly Piece[], language: Language): string {
  const items = [...new Set(pieces)].map((each) => {
    const [name, count] = [layout.nameOf(each), pieces.filter((other) => other === each).length];
    const piece = printable(
      language === 'en' ? name : chinesePieceName(definition, name, language, Math.max(0, armyOf(each) - 1)),
    );
    if (count > 1) return translate(REASONS.pieces, language, { count, piece });
    return translate(/^[aeiou]/.test(name) ? REASONS.anPiece : REASONS.aPiece, language, { piece });
  });
  return formatList(items, language, 'and');
}

/** The result, if a move ends the game at once. */
function endingAfter(game: Game, move: Move, { style }: DisplayOptions): string | undefined {
  if (outcomesOf(game.position, move).length > 0) return undefined;
  game.playParsed({ move, outcome: 0 });
  const result = game.result();
  const text = result.over ? formatResult(game.position, result, style) : undefined;
  game.undo();
  return text;
}

function reasonFor(game: Game, { score, pv, best }: MoveReview, display: DisplayOptions): string {
  const { position, variant } = game;
  const { language } = display.style;
  const replies = (plies: number): string =>
    Array.from(walkLine(position, pv.slice(0, Math.min(1 + MAX_QUOTED, Math.max(2, plies)))), (each) =>
      displayPlayed(each.position, each.played, display),
    )
      .slice(1)
      .join(' ');
  const withLine = (reason: string, plies: number): string =>
    pv.length > 1 ? translate(REASONS.withLine, language, { reason, line: replies(plies) }) : reason;
  const mate = (count = 0): string =>
    translate(Math.abs(count) === 1 ? REASONS.mateInOne : REASONS.mateIn, language, { count: Math.abs(count) });
  const names = (pieces: readonly Piece[]): string => formatPieces(variant, pieces, language);

  const ending = endingAfter(game, parseMove(position, pv[0]), display);
  const missed = missesMate(best.score, score) && translate(REASONS.misses, language, { mate: mate(best.score.mate) });
  const other = ending
    ? translate(REASONS.ends, language, { result: ending })
    : allowsMate(best.score, score) &&
      withLine(translate(REASONS.allows, language, { mate: mate(score.mate) }), pv.length);
  if (missed && other) return translate(REASONS.both, language, { first: missed, second: other });
  if (missed || other) return (missed || other) as string;

  const [played, better] = [exchangeIn(position, pv), exchangeIn(position, best.pv)];
  const enough = MATERIAL_SHARE * Math.min(MAX_FALL, best.score.cp - score.cp);
  if (!variant.traits.winsByLosing && better.balance - played.balance >= enough) {
    const isLoss = -played.balance >= Math.max(1, better.balance);
    const [lost, won] = (isLoss ? [played.lost, played.won] : [better.lost, better.won]).map(names);
    if (isLoss)
      return withLine(translate(won ? REASONS.losesFor : REASONS.loses, language, { lost, won }), played.plies);
    if (won) return translate(lost ? REASONS.missesTrade : REASONS.missesPiece, language, { lost, won });
  }
  const [before, after] = [best.score.cp, score.cp].map((cp) => (Math.abs(cp) < CLEAR_LEAD ? 0 : Math.sign(cp)));
  const change =
    before > after ? (after < 0 ? REASONS.worse : REASONS.evens) : after > 0 ? REASONS.less : REASONS.weakens;
  return withLine(translate(change, language), 2);
}

/** What was wrong with a move, why, and what was better. The game stands before the move. */
export function formatRemark(game: Game, review: MoveReview, display: DisplayOptions): string | undefined {
  const { fault, best, seat } = review;
  if (!fault) return undefined;
  const { position, variant } = game;
  const { language } = display.style;
  return translate(REVIEW.remark, language, {
    fault: translate(REVIEW[fault.name], language),
    reason: reasonFor(game, review, display),
    move: displayMove(position, parseMove(position, best.pv[0]), display),
    score: formatScore(displayedScore(best.score, seat, variant.seats)),
  });
}
