import type { Command } from 'commander';
import { InputError, quote } from '../definition/errors.js';
import { readText } from '../io/text-files.js';
import { type Journal, MATCH_FORMAT, parseJournal } from '../lab/match/journal.js';
import { gamesLeft } from '../lab/match/run.js';
import { makeSummaryText, summarise } from '../lab/match/summary.js';
import { makePerftJson, makePerftText, mergedReports, PERFT_FORMAT, parsePerftJson } from '../lab/perft/report.js';
import { gapsIn } from '../lab/shards.js';

interface Merged {
  readonly gaps: string[];
  output(json: boolean): string;
}

interface File {
  readonly path: string;
  readonly text: string;
}

export function define(command: Command): void {
  command
    .argument('<files...>', "the shards' perft --json output, or their match journals")
    .option('--json', 'print JSON')
    .action((paths: string[], flags: { json?: boolean }) => {
      // A shard that was killed before it printed leaves an empty file, and is then reported as missing.
      const files = paths.map((path) => ({ path, text: readText(path) })).filter(({ text }) => text.trim() !== '');
      if (files.length === 0) throw new InputError('there is no shard to merge: every file is empty');
      const { gaps, output } = files[0].text.includes(MATCH_FORMAT) ? mergeMatches(files) : mergePerft(files);
      for (const gap of gaps) console.error(`bianqi: ${gap}`);
      if (gaps.length > 0) process.exitCode = 1;
      else console.log(output(flags.json ?? false));
    });
}

function mergePerft(files: readonly File[]): Merged {
  const reports = files.flatMap(({ path, text }) => {
    if (!text.includes(PERFT_FORMAT)) throw new InputError(`${quote(path)} is not the output of perft --json`);
    // A file holds one report, perhaps laid out over many lines, or several one after another.
    return text
      .trim()
      .split(/(?<=\})\s*(?=\{)/)
      .map((report) => parsePerftJson(report, path));
  });
  return { gaps: gapsIn(reports), output: (json) => (json ? makePerftJson : makePerftText)(mergedReports(reports)) };
}

function mergeMatches(files: readonly File[]): Merged {
  const journals = files.map(({ path, text }) => parseJournal(text, path));
  const unfinished = (journal: Journal): string[] => {
    const left = gamesLeft(journal, journal.outcomes).length;
    return left === 0 ? [] : [`${quote(journal.source)} is unfinished: ${left} of its games are still to play`];
  };
  const [{ settings, seats, games }] = journals;
  const outcomes = journals.flatMap((journal) => journal.outcomes).filter(({ game }) => game < games);
  const summary = summarise(
    settings,
    seats,
    outcomes.sort((a, b) => a.game - b.game),
  );
  return {
    gaps: [...gapsIn(journals), ...journals.flatMap(unfinished)],
    output: (json) => (json ? JSON.stringify(summary) : makeSummaryText(summary)),
  };
}
