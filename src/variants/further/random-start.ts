/** Whether the king stands between the rooks, and the bishops on squares of different colours. */
function isFair(rank: string): boolean {
  return /R.*K.*R/.test(rank) && (rank.indexOf('B') + rank.lastIndexOf('B')) % 2 === 1;
}

/** A start as in Chess960: both back ranks in the same random order. `below` draws a whole number under its limit. */
export function shuffleBackRanks(start: string, below: (limit: number) => number): string {
  const [board, ...fields] = start.split(' ');
  const rows = board.split('/');
  let rank = '';
  while (!isFair(rank)) {
    const left = [...rows[rows.length - 1]];
    rank = Array.from({ length: left.length }, () => left.splice(below(left.length), 1)).join('');
  }
  return [[rank.toLowerCase(), ...rows.slice(1, -1), rank].join('/'), ...fields].join(' ');
}
