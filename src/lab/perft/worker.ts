import type { MessagePort } from 'node:worker_threads';
import { type PerftTask, type Question, type Tally, TaskCounter } from './tasks.js';

export interface Assignment {
  readonly question: Question;
  readonly tasks: readonly PerftTask[];
  /** One shared word: the index of the first task that no thread has taken. */
  readonly next: Int32Array;
}

export interface TaskResult {
  readonly index: number;
  readonly tally: Tally;
}

/** Takes tasks one at a time until none is left, so that threads finish together however uneven the tasks are. */
export function takeTasks({ question, tasks, next }: Assignment, report: (done: TaskResult) => void): void {
  const counter = new TaskCounter(question);
  for (let index = Atomics.add(next, 0, 1); index < tasks.length; index = Atomics.add(next, 0, 1)) {
    report({ index, tally: counter.count(tasks[index]) });
  }
}

export function work(port: MessagePort): void {
  port.on('message', (assignment: Assignment) => takeTasks(assignment, (done) => port.postMessage(done)));
}
