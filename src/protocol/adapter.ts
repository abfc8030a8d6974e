// What a protocol must provide, and what it may use.
import { InputError } from '../definition/errors.js';
import { type Engine, ThreadError } from '../engine/engine.js';
import type { Connection } from './connection.js';
import type { ClientCommand } from './lines.js';

/**
 * Marks a command that does not wait for its turn, by what it does to a search that is running.
 * - `immediate`: nothing; the command is carried out at once.
 * - `stop`: ends it. `discard`: ends it without an answer. `quit`: ends it, unless it is a perft.
 */
export type Priority = 'immediate' | Interruption;
export type Interruption = 'stop' | 'discard' | 'quit';

/** A search or a perft that is running. */
export interface Task {
  /** Settles when its answer has been sent. */
  readonly done: Promise<void>;
  /** It runs until it is stopped. */
  isInfinite: boolean;
  /** No command is read until it is done. */
  readonly blocksInput?: boolean;
  /** Returns whether it will now end. */
  interrupt(how: Interruption): boolean;
}

export interface Host {
  readonly engine: Engine;
  readonly connection: Connection;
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
  execute(command: ClientCommand, interrupted: boolean): void | Promise<void>;
  priority(command: ClientCommand): Priority | undefined;
  /** Whether the command, when it is next, is carried out while the search goes on. */
  leavesRunning(command: ClientCommand): boolean;
  /** Reports bad input or a failure, in one line. */
  reportError(message: string, command?: ClientCommand): void;
  /** Called after the error of a command that failed, for what must follow from that. */
  refused(command: ClientCommand): void;
  /** Called when there is nothing to do, and more commands may come. */
  idle(): void;
}

/** What each of a protocol's commands does. */
export type Handlers = Record<string, (command: ClientCommand, interrupted: boolean) => void | Promise<void>>;

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return `internal error: ${error}`;
  const isExpected = error instanceof InputError || error instanceof ThreadError || 'syscall' in error;
  return isExpected ? error.message : `internal error: ${error.message}`;
}
