import type { AddressInfo } from 'node:net';
import { type Command, Option } from 'commander';
import { playedVariant } from '../explain/game-names.js';
import { translate } from '../i18n/translate.js';
import { WEB_COMMAND } from '../i18n/web.js';
import { quotePath } from '../io/errors.js';
import { type StyleOptions, textStyleOf } from '../terminal/style.js';
import { DEFAULT_PORT, HOST, serveSite } from '../web/server.js';
import { makeSite, writeSite } from '../web/site.js';
import { wholeNumber } from './arguments.js';

interface WebFlags {
  readonly port?: number;
  readonly open: boolean;
  readonly out?: string;
}

export function define(command: Command): void {
  command
    .argument('[game]', 'the variant to open with; without it, a gallery of all')
    .option('--port <number>', `the port, or 0 for any free one (default: ${DEFAULT_PORT})`, wholeNumber(0, 65_535))
    .option('--no-open', 'only print the address, and open no browser')
    .addOption(new Option('--out <folder>', 'write the page as a static site, and serve nothing').conflicts('port'))
    .action(run);
}

async function run(game: string | undefined, { port, open, out }: WebFlags, command: Command): Promise<void> {
  const { lang } = command.optsWithGlobals<StyleOptions>();
  const { language } = textStyleOf({ lang });
  const site = makeSite({ game: game === undefined ? undefined : playedVariant(game).id, language: lang });
  if (out !== undefined) {
    writeSite(site, out);
    process.stderr.write(`${translate(WEB_COMMAND.written, language, { folder: quotePath(out) })}\n`);
    return;
  }
  const server = await serveSite(site, port);
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`${address}\n`);
  process.stderr.write(`${translate(WEB_COMMAND.serving, language)}\n`);
  // The address has been printed, so a machine without a browser needs no further message.
  if (open) await (await import('open')).default(address).catch(() => {});
}
