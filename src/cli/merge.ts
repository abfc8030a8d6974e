import type { Command } from 'commander';
import { InputError } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import { quotePath } from '../io/errors.js';
import { parseJournal } from '../io/journal.js';
import { claimOutput } from '../io/overwrite-guard.js';
import { readText } from '../io/text-files.js';
import { worded } from '../io/wording.js';
import { differenceBetween, MATCH_JOURNAL, type MatchPart, matchPartOf } from '../lab/match/journal.js';
import { gamesLeft } from '../lab/match/settings.js';
import { formatSummary, Standings } from '../lab/match/summary.js';
import { mergedReports, parsePerftJson, perftDifference } from '../lab/perft/merge.js';
import { formatPerft, formatPerftJson, PERFT_FORMAT } from '../lab/perft/report.js';
import { gapsIn } from '../lab/shards.js';

interface Merged {
  readonly gaps: Text[];
  output(json: boolean): string;
}

interface File {
  readonly path: string;
  readonly text: string;
}

const NO_SHARD = msg`there is no shard to merge: every file is empty`;

export function define(command: Command): void {
  command
    .argument('<files...>', "the shards' perft --json output, or their match journals")
    .option('--json', 'print JSON')
    .action((paths: string[], flags: { json?: boolean }) => {
      // A shard that was killed before it printed leaves an empty file, and is then reported as missing.
      const files = paths.map((path) => ({ path, text: readText(path) })).filter(({ text }) => text.trim() !== '');
      claimOutput('-');
      if (files.length === 0) throw new InputError(NO_SHARD);
      const { gaps, output } = files[0].text.includes(MATCH_JOURNAL.name) ? mergeMatches(files) : mergePerft(files);
      for (const gap of gaps) console.error(`bianqi: ${worded(gap)}`);
      if (gaps.length > 0) process.exitCode = 1;
      else console.log(output(flags.json ?? false));
    });
}

function mergePerft(files: readonly File[]): Merged {
  const reports = files.flatMap(({ path, text }) => {
    if (!text.includes(PERFT_FORMAT)) throw new InputError(msg`${quotePath(path)} is not the output of perft --json`);
    // A file holds one report, perhaps laid out over many lines, or several one after another.
    return text
      .trim()
      .split(/(?<=\})\s*(?=\{)/)
      .map((report) => parsePerftJson(report, path));
  });
  return {
    gaps: gapsIn(reports, reports.find(({ rules }) => rules) ?? reports[0], perftDifference),
    output: (json) => (json ? formatPerftJson : formatPerft)(mergedReports(reports)),
  };
}

function mergeMatches(files: readonly File[]): Merged {
  const parts = files.flatMap(({ path, text }) => matchPartOf(path, parseJournal(text, path, MATCH_JOURNAL)) ?? []);
  if (parts.length === 0) throw new InputError(NO_SHARD);
  const unfinished = ({ source, header, shard, outcomes }: MatchPart): Text[] => {
    const left = gamesLeft({ ...header, shard }, outcomes).length;
    return left === 0 ? [] : [msg`${quotePath(source)} is unfinished: ${left} of its games are still to play`];
  };
  const reference = parts.find(({ header }) => header.rules) ?? parts[0];
  const difference = ({ header: a }: MatchPart, { header: b }: MatchPart): Text | undefined =>
    a.games === b.games ? differenceBetween(a, b) : 'games';
  return {
    gaps: [...gapsIn(parts, reference, difference), ...parts.flatMap(unfinished)],
    output(json) {
      const standings = new Standings(reference.header.settings, reference.header.seats);
      for (const outcome of parts.flatMap(({ outcomes }) => outcomes).sort((a, b) => a.game - b.game))
        standings.add(outcome);
      return json ? JSON.stringify(standings.summary()) : formatSummary(standings.summary());
    },
  };
}
