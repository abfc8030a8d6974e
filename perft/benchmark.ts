// Times bianqi beside Fairy-Stockfish, or beside another commit of itself. docs/performance.md gives the method.
import { program } from 'commander';
import { wholeNumber } from '../dist/cli/arguments.js';
import { InputError } from '../dist/definition/errors.js';
import { allGames } from '../dist/variants/registry.js';
import { compareCommits } from './benchmark/commits.js';
import { compareWithPeer, type PeerOptions } from './benchmark/peer.js';

program
  .name('npm run benchmark --')
  .argument('[variants...]', 'the games to time; all of them with --all', ['xiangqi', 'chess'])
  .option('--all', 'every game, and the house rules that the peer can play')
  .option('--runs <n>', 'how many times to measure (default: 1, or 5 with --commits)', wholeNumber(1, 100))
  .option('--leaves <millions>', 'count at the first depth that has so many', wholeNumber(1, 10_000), 2)
  .option('--quick', 'do too little work for good figures, to see that all is in order')
  .option('--peer <command>', 'how to start Fairy-Stockfish')
  .option(
    '--commits <commits...>',
    'compare two commits, or one with the working tree; a built folder may stand for a commit',
  )
  .action(async (variants: string[], flags: PeerOptions & { commits?: string[] }) => {
    const passed = flags.commits
      ? await compareCommits(
          flags.commits,
          flags.all ? allGames().map(({ id }) => id) : variants,
          flags.runs ?? (flags.quick ? 1 : 5),
        )
      : await compareWithPeer(variants, flags);
    if (!passed) process.exitCode = 1;
  });

await program.parseAsync().catch((error) => {
  if (!(error instanceof InputError)) throw error;
  console.error(`benchmark: ${error.message}`);
  process.exitCode = 2;
});
