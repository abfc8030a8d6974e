import type { SearchInfo } from '../../search/request.js';
import { hasLimits } from '../../session/saved-game.js';
import { formatLines } from '../analysis/lines.js';
import type { Screen } from './context.js';

const LINES = 3;
const TIME = 1000;

/** Shows the engine's best lines for each position of a study. */
export class StudyEngine {
  isOn = false;
  /** The lines on the screen, and the game that they are for. */
  private shown: { readonly key: string; readonly lines: readonly SearchInfo[] } | undefined;

  constructor(private readonly screen: Screen) {}

  /** The lines that were shown for this position. */
  get lines(): readonly SearchInfo[] {
    return this.shown?.key === this.key ? this.shown.lines : [];
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.shown = undefined;
  }

  /**
   * Searches the position, and asks for the next command. On a terminal the two go on together, and a command ends the
   * search, so that stepping never waits. Piped commands wait for the lines.
   */
  async alongside<T>(ask: () => Promise<T>): Promise<T> {
    const { context, game } = this.screen;
    if (!this.isOn || this.lines.length > 0 || game.result().over) return ask();
    const controller = new AbortController();
    const searching = this.show(controller.signal);
    if (!context.prompter.isLive) return searching.then(ask);
    const [answer] = await Promise.all([ask().finally(() => controller.abort()), searching]);
    return answer;
  }

  private get key(): string {
    return this.screen.game.moves.join(' ');
  }

  private async show(signal: AbortSignal): Promise<void> {
    const { context, game, limits } = this.screen;
    const { engine } = context.opponent;
    await engine.prepare(game.variant);
    const request = { ...(hasLimits(limits) ? limits : { movetime: TIME }), multiPv: LINES, signal };
    const { lines } = await engine.search(game, request);
    if (signal.aborted || lines.length === 0) return;
    this.shown = { key: this.key, lines };
    context.printLines(formatLines(game, lines, context, true));
    context.prompter.repeatQuestion();
  }
}
