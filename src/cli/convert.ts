import { type Command, InvalidArgumentError, Option } from 'commander';
import iconv from 'iconv-lite';
import { InputError, printable } from '../definition/errors.js';
import { MOST_PLIES } from '../game/game.js';
import { type FileOptions, readRecordFile } from '../io/record-files.js';
import { openOutput, type RecordOutput } from '../io/record-output.js';
import { makeRecord, RECORD_FORMATS, type RecordFormat } from '../records/formats.js';
import type { GameRecord } from '../records/record.js';
import { loadVariant } from '../variants/registry.js';
import { wholeNumber } from './arguments.js';

interface Options {
  readonly to: RecordFormat;
  readonly variant?: string;
  readonly game?: number;
  readonly ply?: number;
  readonly traditional?: boolean;
  readonly encoding?: string;
  readonly output?: string;
}

/** A terminal is told how far the work has got after each so many games. */
const PROGRESS_GAMES = 2000;
const CLEAR_LINE = '\r\x1b[K';

const HELP = `
Formats:
  pgn                       PGN in the game's usual notation: ICCS for xiangqi
  iccs, wxf, chinese, san   PGN in that notation
  uci                       a 'position ...' line for each game
  fen                       a FEN for each game: its last position, or --ply's
  svg                       a picture of that position, for one game

Examples:
  bianqi convert games.pgn --to chinese
  bianqi convert *.xqf -o collection.pgn
  bianqi convert games.pgn --game 3 --ply 20 --to svg -o diagram.svg`;

export function define(command: Command): void {
  command
    .argument('<file...>', 'PGN, XQF, DhtmlXQ, a WXF file or a list of moves; - for standard input')
    .addOption(new Option('--to <format>', 'what to write').choices(RECORD_FORMATS).default('pgn'))
    .option('-o, --output <file>', 'write to a file, not to standard output')
    .option('-v, --variant <name>', 'the game of the records that name none')
    .option('--game <n>', "only a file's nth game", wholeNumber(1, 2 ** 31 - 1))
    .option('--ply <n>', 'stop each game after n plies; 0 is its start', wholeNumber(0, MOST_PLIES))
    .option('--traditional', 'write Chinese moves in traditional characters')
    .option('--encoding <name>', "the input's encoding, such as big5; by default it is detected", encoding)
    .addHelpText('after', HELP)
    .action((files: string[], options: Options) => new Conversion(options).run(files));
}

function encoding(name: string): string {
  if (iconv.encodingExists(name)) return name;
  throw new InvalidArgumentError('It must be an encoding such as utf-8, utf-16, gbk or big5.');
}

class Conversion {
  private readonly reading: FileOptions;
  private readonly showsProgress: boolean;
  private converted = 0;
  private failures = 0;

  constructor(private readonly options: Options) {
    const { variant, encoding, output } = options;
    this.reading = { variant: variant === undefined ? undefined : loadVariant(variant), encoding };
    this.showsProgress = process.stderr.isTTY && (output !== undefined || !process.stdout.isTTY);
  }

  async run(files: readonly string[]): Promise<void> {
    if (this.options.to === 'svg' && files.length > 1) throw new InputError('a picture shows one game: give one file');
    const output = openOutput(this.options.output, files);
    let isDone = false;
    try {
      for (const file of files) await this.convertFile(file, output);
      isDone = true;
    } finally {
      if (this.showsProgress) process.stderr.write(CLEAR_LINE);
      await output.close(isDone && this.converted > 0);
    }
    if (this.failures > 0) process.exitCode = 2;
  }

  private async convertFile(file: string, output: RecordOutput): Promise<void> {
    const { game, to } = this.options;
    const name = file === '-' ? 'standard input' : file;
    const entries = readRecordFile(file, this.reading);
    let games = 0;
    try {
      for (;;) {
        // Only a failure to read is the file's: one to write must end the whole run.
        const next = await entries.next().catch((error: unknown) => this.fail(error));
        if (!next) return;
        if (next.done) break;
        const entry = next.value;
        games = entry.number;
        if (game !== undefined && games !== game) continue;
        if (game === undefined && to === 'svg' && games > 1) {
          this.say(`${name}: warning: only game 1 is drawn; --game picks another`);
          return;
        }
        if (entry.error) this.fail(entry.error, `${name}: `);
        else {
          for (const warning of entry.warnings) this.say(`${name}: warning: ${warning}`);
          await output.write(this.convert(entry.record, `${name}: warning: game ${games}`));
        }
        if (games === game) return;
      }
    } finally {
      await entries.return(undefined);
    }
    if (game !== undefined)
      this.fail(new InputError(`there is no game ${game}: the last is game ${games}`), `${name}: `);
  }

  private convert(whole: GameRecord, place: string): string {
    const { to, traditional, ply = whole.moves.length } = this.options;
    const plies = whole.moves.length;
    if (ply > plies) this.say(`${place} ends at ply ${plies}, before ply ${ply}`);
    const record = ply < plies ? { ...whole, moves: whole.moves.slice(0, ply), result: '*' } : whole;
    const text = makeRecord(record, to, { traditional });
    const gap = this.converted > 0 && text.startsWith('[') ? '\n' : '';
    if (++this.converted % PROGRESS_GAMES === 0 && this.showsProgress) {
      process.stderr.write(`${CLEAR_LINE}${this.converted} games`);
    }
    return gap + text;
  }

  private fail(error: unknown, prefix = ''): undefined {
    if (!(error instanceof InputError)) throw error;
    this.failures++;
    this.say(prefix + error.message);
    return undefined;
  }

  private say(message: string): void {
    process.stderr.write(`${this.showsProgress ? CLEAR_LINE : ''}bianqi: ${printable(message)}\n`);
  }
}
