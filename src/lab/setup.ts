/** A start and the moves from it. */
export interface Setup {
  readonly fen?: string;
  readonly moves: readonly string[];
}

/** What follows `position` in UCI, with or without that word; or a bare FEN. */
export function parseSetup(text: string): Setup {
  const [start, moves = ''] = text.replace(/^position\s+/, '').split(/\s+moves(?:\s+|$)/, 2);
  return { fen: start === 'startpos' ? undefined : start.replace(/^fen\s+/, ''), moves: moves.match(/\S+/g) ?? [] };
}
