import { InputError, quote } from '../definition/errors.js';
import { Engine } from '../engine/engine.js';
import { now } from '../engine/messages.js';
import { type Adapter, type Host, type Interruption, messageOf, type Priority, type Task } from './adapter.js';
import type { Connection } from './connection.js';
import { type ClientCommand, MAX_LINE_LENGTH, parseCommand } from './lines.js';

interface QueuedCommand {
  readonly command: ClientCommand;
  readonly priority: Priority | undefined;
  readonly arrived: number;
  /** False if it came before the command that opens the log was carried out. */
  readonly isLogged: boolean;
  interrupted: boolean;
}

/** Gives the adapter for the protocol that begins with this command, if one does. */
export type AdapterFactory = (command: ClientCommand, host: Host) => Adapter | undefined;

/** Decides when each command is carried out: in turn, or at once if a search is running and the command cannot wait. */
export class Dispatcher implements Host {
  readonly engine = new Engine({ onFault: (error) => this.adapter?.reportError(error.message) });
  /** Settles when the conversation is over, and no thread is left. */
  readonly finished: Promise<void>;
  task: Task | undefined;
  private adapter: Adapter | undefined;
  private readonly queue: QueuedCommand[] = [];
  /** The urgent ones among those in the queue. */
  private readonly urgent = new Set<QueuedCommand>();
  private finish!: (closed: Promise<void>) => void;
  private isStopping = false;
  private isBlocked = false;
  private inputHasEnded = false;
  private hasEnded = false;
  /** When the current command could first have been started. */
  private dueSince = 0;

  constructor(
    readonly connection: Connection,
    readonly variant: string | undefined,
    private readonly choose: AdapterFactory,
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

  private enqueue(command: ClientCommand, arrived: number): void {
    this.adapter ??= this.choose(command, this);
    if (!this.adapter) {
      const cause = command.isTooLong ? TOO_LONG : `unknown command ${quote(command.name)}`;
      this.connection.send(`info string error: ${cause}; begin with uci, ucci or xboard, or see bianqi --help`);
      return;
    }
    const priority = command.isTooLong ? undefined : this.adapter.priority(command);
    const waiting = {
      command,
      priority,
      arrived,
      isLogged: this.connection.logReceived(command.text),
      interrupted: false,
    };
    this.queue.push(waiting);
    if (priority) this.urgent.add(waiting);
  }

  private advance(): void {
    const { adapter, queue } = this;
    while (adapter && !this.task && !this.isBlocked && !this.hasEnded && queue.length > 0) this.run(adapter, queue[0]);
    if (this.isBlocked || this.hasEnded) return;
    if (adapter && this.task) this.handleDuringTask(adapter, this.task);
    else if (this.inputHasEnded) this.end();
    else adapter?.idle();
  }

  /** Runs the commands that cannot wait for the task. Once it is stopping, its answer is about to come, and goes first. */
  private handleDuringTask(adapter: Adapter, task: Task): void {
    if (task.blocksInput) return;
    const { queue } = this;
    const mayOvertake = ({ command, priority }: QueuedCommand): boolean =>
      priority === 'immediate' || adapter.leavesRunning(command);
    while (!this.isStopping && queue.length > 0 && mayOvertake(queue[0])) this.run(adapter, queue[0]);
    if (task.isInfinite && queue.length > 0 && !queue[0].priority) this.interrupt(task, 'stop');
    for (const waiting of this.urgent) {
      const { priority = 'immediate' } = waiting;
      if (priority !== 'immediate') waiting.interrupted = this.interrupt(task, priority) || waiting.interrupted;
      else if (!this.isStopping) this.run(adapter, waiting);
    }
    if (task.isInfinite && this.inputHasEnded && !this.isStopping) this.interrupt(task, 'quit');
  }

  private interrupt(task: Task, how: Interruption): boolean {
    const ends = task.interrupt(how);
    this.isStopping ||= ends;
    return ends;
  }

  private run(adapter: Adapter, waiting: QueuedCommand): void {
    const { command, arrived, interrupted } = waiting;
    this.queue.splice(this.queue.indexOf(waiting), 1);
    this.urgent.delete(waiting);
    this.dueSince = Math.max(this.dueSince, arrived);
    if (!waiting.isLogged) this.connection.logReceived(command.text);
    try {
      if (command.isTooLong) throw new InputError(TOO_LONG);
      const work = adapter.execute(command, interrupted);
      if (!work) return;
      this.isBlocked = true;
      this.resumeAfter(work, command, () => {
        this.isBlocked = false;
      });
    } catch (error) {
      adapter.reportError(messageOf(error), command);
      adapter.refused(command);
    } finally {
      // The first thread starts only now, so that it does not delay the handshake.
      this.engine.start();
    }
  }

  private resumeAfter(work: Promise<void>, command: ClientCommand | undefined, release: () => void): void {
    work
      .catch((error) => this.adapter?.reportError(messageOf(error), command))
      .then(() => {
        release();
        this.dueSince = now();
        this.advance();
      });
  }
}

const TOO_LONG = `a line may have at most ${MAX_LINE_LENGTH} characters`;
