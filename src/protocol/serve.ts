import { select } from '../variants/registry.js';
import type { Adapter, Host } from './adapter.js';
import { Connection } from './connection.js';
import { Dispatcher } from './dispatcher.js';
import { type ClientCommand, LineSplitter } from './lines.js';
import { isId, Mgtp } from './mgtp.js';
import { Ucci } from './ucci.js';
import { Uci } from './uci.js';
import { Xboard } from './xboard/xboard.js';

export interface ServeOptions {
  /** The game to start in, under UCI and UCCI. */
  readonly variant?: string;
}

/** Speaks a protocol on stdin and stdout, until the client quits or its input ends. The first line picks which. */
export async function serve({ variant }: ServeOptions = {}): Promise<void> {
  const { stdin, stdout } = process;
  const connection = new Connection((text) => stdout.write(text));
  const dispatcher = new Dispatcher(connection, variant === undefined ? undefined : select(variant).id, adapterFor);
  const splitter = new LineSplitter();
  const endInput = (): void => dispatcher.receive([splitter.end()], true);
  stdin.setEncoding('utf8');
  stdin.on('data', (chunk: string) => dispatcher.receive(splitter.push(chunk)));
  stdin.once('end', endInput).once('error', endInput);
  await dispatcher.finished;
  stdin.destroy();
}

export function adapterFor(command: ClientCommand, host: Host): Adapter | undefined {
  if (command.name === 'ucci') return new Ucci(host);
  if (command.name === 'xboard' || command.name === 'protover') return new Xboard(host);
  if (isId(command.name)) return new Mgtp(host);
  const uci = new Uci(host);
  return uci.knows(command) ? uci : undefined;
}
