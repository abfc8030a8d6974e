import { InputError, quote } from '../definition/errors.js';
import { Engine } from '../engine/engine.js';
import { now } from '../engine/messages.js';
import type { Adapter, Host, Interruption, Task, Urgency } from './adapter.js';
import { type Command, LONGEST_LINE, parseCommand } from './lines.js';
import type { Wire } from './wire.js';

interface Waiting {
  readonly command: Command;
  readonly urgency: Urgency | undefined;
  readonly arrived: number;
  /** False if it came before the command that opens the log was carried out. */
  readonly isLogged: boolean;
  interrupted: boolean;
}

/** Gives the adapter for the protocol that begins with this command, if one does. */
export type Chooser = (command: Command, host: Host) => Adapter | undefined;

/** Decides when each command is carried out: in turn, or at once if a search is running and the command cannot wait. */
export class Dispatcher implements Host {
  readonly engine = new Engine({ onFault: (error) => this.adapter?.complain(error.message) });
  /** Settles when the conversation is over, and no thread is left. */
  readonly finished: Promise<void>;
  task: Task | undefined;
  private adapter: Adapter | undefined;
  private readonly queue: Waiting[] = [];
  /** The urgent ones among those in the queue. */
  private readonly urgent = new Set<Waiting>();
  private finish!: (closed: Promise<void>) => void;
  private isStopping = false;
  private isBlocked = false;
  private inputHasEnded = false;
  private hasEnded = false;
  /** When the current command could first have been started. */
  private dueSince = 0;

  constructor(
    readonly wire: Wire,
    readonly variant: string | undefined,
    private readonly choose: Chooser,
  ) {
    this.finished = new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  receive(lines: readonly string[], isLast = false): void {
    const arrived = now();
    for (const line of lines) {
      const command = parseCommand(line);
      if (command) this.enqueue(command, arrived);
    }
    this.inputHasEnded ||= isLast;
    this.advance();
  }

  begin(task: Task): void {
    this.task = task;
    this.isStopping = false;
    this.resumeAfter(task.done, undefined, () => {
      this.task = undefined;
    });
  }

  delay(): number {
    return now() - this.dueSince;
  }

  end(): void {
    if (!this.hasEnded) this.finish(this.engine.close());
    this.hasEnded = true;
  }

  private enqueue(command: Command, arrived: number): void {
    this.adapter ??= this.choose(command, this);
    if (!this.adapter) {
      const cause = command.isTooLong ? TOO_LONG : `unknown command ${quote(command.name)}`;
      this.wire.send(`info string error: ${cause}; begin with uci, ucci or xboard, or see bianqi --help`);
      return;
    }
    const urgency = command.isTooLong ? undefined : this.adapter.urgency(command);
    const waiting = { command, urgency, arrived, isLogged: this.wire.noteReceived(command.text), interrupted: false };
    this.queue.push(waiting);
    if (urgency) this.urgent.add(waiting);
  }

  private advance(): void {
    const { adapter, queue } = this;
    while (adapter && !this.task && !this.isBlocked && !this.hasEnded && queue.length > 0) this.run(adapter, queue[0]);
    if (this.isBlocked || this.hasEnded) return;
    if (adapter && this.task) this.attend(adapter, this.task);
    else if (this.inputHasEnded) this.end();
    else adapter?.idle();
  }

  /** Does what cannot wait for the task. Once it is stopping, its answer is near, and so comes first. */
  private attend(adapter: Adapter, task: Task): void {
    if (task.deaf) return;
    const { queue } = this;
    const mayOvertake = ({ command, urgency }: Waiting): boolean =>
      command.isTooLong || urgency === 'aside' || adapter.leavesRunning(command);
    while (!this.isStopping && queue.length > 0 && mayOvertake(queue[0])) this.run(adapter, queue[0]);
    if (task.endless && queue.length > 0 && !queue[0].urgency) this.interrupt(task, 'stop');
    for (const waiting of this.urgent) {
      const { urgency = 'aside' } = waiting;
      if (urgency !== 'aside') waiting.interrupted = this.interrupt(task, urgency) || waiting.interrupted;
      else if (!this.isStopping) this.run(adapter, waiting);
    }
    if (task.endless && this.inputHasEnded && !this.isStopping) this.interrupt(task, 'quit');
  }

  private interrupt(task: Task, how: Interruption): boolean {
    const ends = task.interrupt(how);
    this.isStopping ||= ends;
    return ends;
  }

  private run(adapter: Adapter, waiting: Waiting): void {
    const { command, arrived, interrupted } = waiting;
    this.queue.splice(this.queue.indexOf(waiting), 1);
    this.urgent.delete(waiting);
    this.dueSince = Math.max(this.dueSince, arrived);
    if (!waiting.isLogged) this.wire.noteReceived(command.text);
    try {
      if (command.isTooLong) throw new InputError(TOO_LONG);
      const work = adapter.execute(command, interrupted);
      if (!work) return;
      this.isBlocked = true;
      this.resumeAfter(work, command, () => {
        this.isBlocked = false;
      });
    } catch (error) {
      adapter.complain(messageOf(error), command);
    } finally {
      // Not sooner, or the handshake would wait for it.
      this.engine.start();
    }
  }

  private resumeAfter(work: Promise<void>, command: Command | undefined, release: () => void): void {
    work
      .catch((error) => this.adapter?.complain(messageOf(error), command))
      .then(() => {
        release();
        this.dueSince = now();
        this.advance();
      });
  }
}

const TOO_LONG = `a line may have at most ${LONGEST_LINE} characters`;

function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return `internal error: ${error}`;
  return error instanceof InputError || 'syscall' in error ? error.message : `internal error: ${error.message}`;
}
