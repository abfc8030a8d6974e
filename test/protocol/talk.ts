import { onTestFinished } from 'vitest';
import { Connection } from '../../src/protocol/connection.js';
import { Dispatcher } from '../../src/protocol/dispatcher.js';
import { LineSplitter } from '../../src/protocol/lines.js';
import { adapterFor } from '../../src/protocol/serve.js';
import { Conversation } from '../support/conversation.js';
import { useWorkers } from '../support/threads.js';

/** An engine in this process, which starts sooner than the command and whose threads a test can reach. */
export function talk(variant?: string, workerScript?: string) {
  const workers = useWorkers(workerScript);
  const splitter = new LineSplitter();
  const connection = new Connection((text) => {
    for (const line of text.split('\n').slice(0, -1)) conversation.hear(line);
  });
  const dispatcher = new Dispatcher(connection, variant, adapterFor);
  const conversation = new Conversation(
    {
      write: (text) => dispatcher.receive(splitter.push(text)),
      end: () => dispatcher.receive([splitter.end()], true),
    },
    dispatcher.finished.then(() => 0),
  );
  onTestFinished(() => {
    dispatcher.end();
    return dispatcher.finished;
  });
  return Object.assign(conversation, { workers });
}

/** All that the engine answers to these lines, when its input ends after them. */
export async function answers(lines: string[], variant?: string) {
  const engine = talk(variant);
  engine.send(...lines);
  engine.close();
  await engine.ended;
  return engine.heard;
}

export const matching = (lines: string[], pattern: RegExp) => lines.filter((line) => pattern.test(line));
