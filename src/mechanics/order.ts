/**
 * The order in which the mechanics' hooks run, whatever the order of a definition's rules, so that house rules commute.
 * It is part of the rules: in a game with two mechanics, exchanging them can change the legal moves.
 */
const ORDER = [
  // These put the pieces where the move leaves them.
  'blind-capture',
  'castling',
  'en-passant',
  'flip',
  // It decides which moves are legal, so it comes before the mechanics that vary them or choose among them.
  'guarded-pieces',
  'large-piece',
  'merge',
  'mutual-destruction',
  'pool',
  'reveal-on-moving',
  'short-hop',
  'string-capture',

  // These change or multiply the moves.
  'carrying',
  'change-in-place',
  'draw-and-drop',
  'facing-promotion',
  'zone-promotion',

  // These read the finished board: who owns what, and who has scored.
  'alliance',
  'army-by-reveal',
  'capture-tally',
  'check-tally',
  'delayed-capture',
  'extinction',
  'goal',
  'most-armies',
  'neutral-army',
  'reach-zone',
  'vital-piece',
  // It comes before check-first, whose choice of the next seat overrides this one's.
  'waiting-seat',

  // These bar single moves.
  'first-move',
  'no-checks',
  'no-dead-ends',
  'opening-limit',
  'promotion-limit',

  // These choose among the moves that are left, or decide who moves next.
  'chain-capture',
  'check-first',
  'extra-ply',
  'face-off',
  'forced-capture',
  'only-royal-answers',
  'place-from-hand',

  // These need all the rest, as a pass does that is allowed only when nothing else is.
  'elimination',
  'pass',
  'skip-stuck',
] as const;

/** A rule's id, with its place in the running order. */
export const identity = (id: (typeof ORDER)[number]): { id: string; order: number } => ({
  id,
  order: ORDER.indexOf(id),
});
