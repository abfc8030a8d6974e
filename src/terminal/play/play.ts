import { resolve } from 'node:path';
import type { DisplayOptions } from '../../explain/moves.js';
import type { NewGame } from '../../session/new-game.js';
import { Opponent, type SearchEngine } from '../../session/opponent.js';
import { type NextScreen, PlayContext } from './context.js';
import { GameScreen } from './game-screen.js';
import { chooseGame, chooseRecord } from './menu.js';
import { Prompter, type Streams } from './prompter.js';
import { PuzzleScreen } from './puzzle-screen.js';
import { StudyScreen } from './study-screen.js';

export interface PlayOptions extends DisplayOptions {
  readonly streams: Streams;
  readonly engine: SearchEngine;
  /** The opening book for each game; by default the shipped ones. */
  readonly bookFor?: Opponent['bookFor'];
  /** The state folder. */
  readonly folder: string;
  /** What the command line chose. */
  readonly choices: NewGame;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Goes from menu to game to study, until the person quits, the input ends or a signal comes. */
export async function play(
  first: NextScreen,
  { streams, engine, bookFor, folder, choices, style, notation }: PlayOptions,
): Promise<void> {
  let game: GameScreen | undefined;
  let other: StudyScreen | PuzzleScreen | undefined;
  const interrupt = (): void => {
    // Saving comes first, since the terminal may be gone.
    game?.keep();
    prompter.leaveLine();
    (game ?? other)?.printExitNote();
    prompter.close();
    process.exit(0);
  };
  // This also saves after a broken pipe or a crash.
  const keep = (): void => game?.keep();
  const prompter = new Prompter(streams, interrupt);
  const { level, limits, clock, seed, side } = choices;
  const context = new PlayContext(
    prompter,
    new Opponent(engine, bookFor),
    style,
    { level, limits, clock, seed, side },
    folder,
  );
  context.notation = notation;
  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on('exit', keep);
  try {
    for (let next = first; next.kind !== 'quit'; ) {
      if (next.kind === 'menu') next = await chooseGame(context, choices);
      else if (next.kind === 'choice') next = await chooseRecord(context, next.file);
      else if (next.kind !== 'game') {
        other =
          next.kind === 'study' ? new StudyScreen(context, next) : new PuzzleScreen(context, next.record, next.source);
        next = await other.run();
        other = undefined;
      } else {
        if (next.file) context.ownFiles.add(resolve(next.file));
        game = new GameScreen(context, next.session, next.file);
        next = await game.run();
        game.keep();
        if (next.kind === 'quit') game.printExitNote();
        game = undefined;
      }
    }
  } finally {
    keep();
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off('exit', keep);
    prompter.close();
  }
}
