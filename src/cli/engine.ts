import type { Command } from 'commander';
import { setWording } from '../io/wording.js';
import { serve } from '../protocol/serve.js';

export function define(command: Command): void {
  command
    .option('-v, --variant <name>', 'the game to start in, under UCI and UCCI (default: xiangqi)')
    .addHelpText('after', '\nThe first line picks the protocol: uci, ucci, xboard, or a number for MGTP.')
    .action(({ variant }: { variant?: string }) => {
      // Whatever the user's language, the protocols are in English.
      setWording(String);
      return serve({ variant });
    });
}
