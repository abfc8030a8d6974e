import { PassThrough } from 'node:stream';
import { parseTyped } from '../../../src/notation/notations.js';
import { HashTable } from '../../../src/search/hash-table.js';
import { Searcher } from '../../../src/search/searcher.js';
import { type NewGame, newSession } from '../../../src/session/new-game.js';
import type { Session } from '../../../src/session/session.js';
import type { NextScreen } from '../../../src/terminal/play/context.js';
import { play } from '../../../src/terminal/play/play.js';
import { loadVariant } from '../../../src/variants/registry.js';
import { scratchFolder } from '../../support/cli.js';

export const start = (variant: string, options: NewGame = {}) =>
  newSession(loadVariant(variant), { seed: 1, limits: { depth: 1 }, ...options });

export function played(session: Session, moves: string) {
  for (const text of moves.split(' ')) session.play(parseTyped(session.viewOf(session.seat).position, text));
  return session;
}

export const texts = (session: Session) => session.plies.map(({ text }) => text);

/** The real search in this thread, which notes all that it is asked. */
export function localEngine() {
  const searcher = new Searcher(new HashTable(1));
  const asked = [];
  return {
    asked,
    prepare: async () => {},
    newGame: () => searcher.clear(),
    async search(game, request) {
      asked.push({ fen: game.fen(), moves: [...game.moves], request });
      return searcher.search(game, request);
    },
  };
}

/** Sits down with these lines piped in all at once, and returns all that was printed. */
export async function sit(
  first: Session | NextScreen,
  lines: string[],
  { folder = scratchFolder(), language = 'en', engine = localEngine() } = {},
) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  let text = '';
  output.on('data', (chunk) => {
    text += chunk;
  });
  input.end(lines.map((line) => `${line}\n`).join(''));
  await play('kind' in first ? first : { kind: 'game', session: first }, {
    streams: { input, output },
    engine,
    folder,
    choices: { seed: 1, limits: { depth: 1 } },
    style: { colour: false, letters: true, language },
  });
  await new Promise(setImmediate);
  return text;
}
