// What a protocol must provide, and what it may use.
import type { Engine } from '../engine/engine.js';
import type { Command } from './lines.js';
import type { Wire } from './wire.js';

/**
 * What a command does to a search that was asked for before it, without waiting for its turn.
 * - `aside`: nothing; the command is carried out at once.
 * - `stop`: ends it. `drop`: ends it without an answer. `quit`: ends it, unless it is a count of moves.
 */
export type Urgency = 'aside' | Interruption;
export type Interruption = 'stop' | 'drop' | 'quit';

/** A search or a count that is running. */
export interface Task {
  /** Settles when its answer has been sent. */
  readonly done: Promise<void>;
  /** It runs until it is stopped. */
  endless: boolean;
  /** No command is looked at until it is done. */
  readonly deaf?: boolean;
  /** Returns whether it will now end. */
  interrupt(how: Interruption): boolean;
}

export interface Host {
  readonly engine: Engine;
  readonly wire: Wire;
  /** The game that the engine was told to start in. */
  readonly variant: string | undefined;
  readonly task: Task | undefined;
  /** Other commands wait until the task is done. */
  begin(task: Task): void;
  /** The milliseconds that the current command has lost to work on those just before it. */
  delay(): number;
  /** Reads no more commands. */
  end(): void;
}

/** One protocol. Bad input is thrown as an `InputError`, before anything has changed. */
export interface Adapter {
  /** Later commands wait for a promise. `interrupted` says that this one has already ended a search. */
  execute(command: Command, interrupted: boolean): void | Promise<void>;
  urgency(command: Command): Urgency | undefined;
  /** Whether the command, when it is next, is carried out while the search goes on. */
  leavesRunning(command: Command): boolean;
  /** Reports a refusal or a fault, in one line. */
  complain(message: string, command?: Command): void;
  /** Called when there is nothing to do, and more commands may come. */
  idle(): void;
}

/** What each of a protocol's commands does. */
export type Handlers = Record<string, (command: Command, interrupted: boolean) => void | Promise<void>>;
