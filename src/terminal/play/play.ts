import { resolve } from 'node:path';
import type { Voice } from '../../explain/moves.js';
import type { NewGame } from '../../session/new-game.js';
import { Opponent, type SearchEngine } from '../../session/opponent.js';
import { Desk, type Next } from './desk.js';
import { Dialogue, type Streams } from './dialogue.js';
import { GameScene } from './game-scene.js';
import { chooseGame, chooseRecord } from './menu.js';
import { StudyScene } from './study-scene.js';

export interface Sitting extends Voice {
  readonly streams: Streams;
  readonly engine: SearchEngine;
  /** The state folder. */
  readonly folder: string;
  /** What the command line chose. */
  readonly choices: NewGame;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Goes from menu to game to study, until the person quits, the input ends or a signal comes. */
export async function play(first: Next, { streams, engine, folder, choices, look, notation }: Sitting): Promise<void> {
  let game: GameScene | undefined;
  const interrupt = (): void => {
    // Saving comes first, since the terminal may be gone.
    game?.keep();
    dialogue.leaveLine();
    game?.farewell();
    dialogue.close();
    process.exit(0);
  };
  // This also covers a reader that has gone, and a fault of our own.
  const keep = (): void => game?.keep();
  const dialogue = new Dialogue(streams, interrupt);
  const { level, limits, clock, seed, side } = choices;
  const desk = new Desk(dialogue, new Opponent(engine), look, { level, limits, clock, seed, side }, folder);
  desk.notation = notation;
  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on('exit', keep);
  try {
    for (let next = first; next.kind !== 'quit'; ) {
      if (next.kind === 'menu') next = await chooseGame(desk, choices);
      else if (next.kind === 'choice') next = await chooseRecord(desk, next.file);
      else if (next.kind === 'study') next = await new StudyScene(desk, next.record, next.source).run();
      else {
        if (next.file) desk.ownFiles.add(resolve(next.file));
        game = new GameScene(desk, next.session, next.file);
        next = await game.run();
        game.keep();
        if (next.kind === 'quit') game.farewell();
        game = undefined;
      }
    }
  } finally {
    keep();
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off('exit', keep);
    dialogue.close();
  }
}
