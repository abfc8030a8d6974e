// Draws a board, plays a move and lets the engine reply, using only the public API.
// Run it with: node examples/draw-and-play.js [VARIANT] [MOVE]
import { Game, InputError, readMove, Searcher, whyIllegal, writeMove } from 'bianqi';
import { drawText } from 'bianqi/text';

const [variant = 'xiangqi', typed = '炮二平五'] = process.argv.slice(2);

/** A board of your own needs only the cells. Each knows its place on the grid, and its piece. */
function drawOwnBoard(game) {
  const rows = [];
  for (const { file, rank, piece } of game.cells()) {
    rows[rank] = (rows[rank] ?? '').padEnd(3 * file) + (piece?.letter ?? '.');
  }
  return rows.reverse().join('\n');
}

function play(game, move) {
  // A move that turns a piece over has several outcomes. In a real game, a Referee deals them.
  const [played] = game.outcomes(move);
  const { type, piece, to, captures } = game.moveInfo(played);
  const action = to ? `${piece.kind} to ${to}` : type;
  const taken = captures.map((capture) => `, taking the ${capture.piece.kind}`);
  console.log(`${writeMove(game, played)}: ${action}${taken.join('')}`);
  game.play(played);
}

let game;
try {
  game = new Game(variant);
  console.log(drawOwnBoard(game));
  play(game, readMove(game, typed));
  const reply = new Searcher().search(game, { depth: 4 }).move;
  if (reply) play(game, reply);
  console.log(drawText(game));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.code === 'illegal-move' ? `${typed} is illegal: ${whyIllegal(game, typed)}` : error.message);
  process.exitCode = 2;
}
