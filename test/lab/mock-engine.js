// A UCI engine for xiangqi with one fault, which its argument names. Its moves come from the built library.
import { createInterface } from 'node:readline';
import { Game, loadVariant, perft } from '../../dist/browser.js';

const [fault] = process.argv.slice(2);
let game;

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.split(' ');
  if (command === 'quit' && fault !== 'stall') break;
  if (command === 'uci') console.log('option name Depth type spin default 1 min 1 max 2\nuciok');
  if (command === 'isready') console.log('readyok');
  if (command === 'position') {
    const [fen, moves] = words.slice(1).join(' ').split(' moves ');
    game = new Game(loadVariant(fault === 'free-legs' ? 'xiangqi+free-legs' : 'xiangqi'), {
      fen,
      moves: moves?.split(' '),
      firstRank: 0,
    });
  }
  if (command === 'go' && words[0] === 'perft') {
    for (const move of game.legalMoves()) {
      game.play(move);
      console.log(`${move}: ${perft(game, words[1] - 1)}`);
      game.undo();
    }
    console.log('Nodes searched: 0');
  } else if (command === 'go') {
    if (fault === 'crash') process.exit(3);
    if (fault === 'stall') setInterval(() => {}, 1000);
    else
      setTimeout(
        () => console.log(`bestmove ${fault === 'illegal' ? 'a0i9' : game.legalMoves()[0]}`),
        fault === 'slow' ? 300 : 0,
      );
  }
}
