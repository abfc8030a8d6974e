import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import iconv from 'iconv-lite';
import { InputError, quote, textOf } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import { MAX_PLIES } from '../game/game.js';
import { Progress } from '../io/progress.js';
import {
  encodingNotifier,
  type FileOptions,
  findRecordFiles,
  type RecordEntry,
  readRecordFile,
} from '../io/record-files.js';
import { RecordOutput } from '../io/record-output.js';
import { worded } from '../io/wording.js';
import { formatRecord, RECORD_FORMATS, type RecordFormat } from '../records/formats.js';
import { type GameRecord, truncated } from '../records/record.js';
import { loadVariant } from '../variants/registry.js';
import { wholeNumber } from './arguments.js';
import { encoding } from './encoding.js';
import { addPictureOptions, type PictureFlags, pictureView, refusePictureOptions } from './picture-options.js';

interface ConvertFlags extends PictureFlags {
  readonly to?: RecordFormat;
  readonly variant?: string;
  readonly game?: number;
  readonly ply?: number;
  readonly traditional?: boolean;
  readonly encoding?: string;
  readonly output?: string;
  readonly outputEncoding?: string;
  readonly partial?: boolean;
}

/** What an output's name stands for when `--to` is not given. Any other name gets PGN, unless it is refused. */
const FORMATS_BY_EXTENSION: Readonly<Record<string, RecordFormat>> = { '.svg': 'svg', '.fen': 'fen', '.epd': 'fen' };
const PICTURE_EXTENSION = /^\.(a?png|jpe?g|gif|bmp|webp|avif|heic|tiff?|ico|pdf|e?ps|svgz|mp4|webm)$/;
const UNWRITTEN_EXTENSION = /^\.(xqf|cb[rlf]|gib|ubb|json|html?|xml|docx?|xlsx?|csv|zip|gz)$/;

const HELP = `
Formats:
  pgn                       PGN in the game's usual notation: ICCS for xiangqi
  iccs, wxf, chinese, san   PGN in that notation
  uci                       a 'position ...' line for each game
  fen                       a FEN for each game: its last position, or --ply's
  svg                       a picture of that position, for one game

Examples:
  bianqi convert games.pgn --to chinese
  bianqi convert old-games/ '*.xqf' -o collection.pgn
  bianqi convert games.pgn --game 3 --ply 20 -o diagram.svg
  bianqi convert games.pgn --ply 20 --monochrome --flip --arrows h3e3 -o print.svg`;

export function define(command: Command): void {
  command
    .argument('<file...>', 'record files in any format, folders or patterns; - for standard input')
    .addOption(
      new Option('--to <format>', "what to write (default: pgn, or as the output's name says)").choices(RECORD_FORMATS),
    )
    .option('-o, --output <file>', 'write to a file, not to standard output')
    .option('-v, --variant <name>', 'the game of the records that name none')
    .option('--game <n>', "only a file's nth game", wholeNumber(1, 2 ** 31 - 1))
    .option('--ply <n>', 'stop each game after n plies; 0 is its start', wholeNumber(0, MAX_PLIES))
    .option('--partial', 'keep a game that has an illegal move, up to that move')
    .option('--traditional', 'write Chinese moves in traditional characters')
    .option('--encoding <name>', "the input's encoding, such as big5; by default it is detected", encoding)
    .option('--output-encoding <name>', "the output's encoding, such as gbk (default: utf-8)", encoding);
  addPictureOptions(command)
    .addHelpText('after', HELP)
    .action((files: string[], options: ConvertFlags) => new Conversion(options).run(files));
}

/** The format that the output's name asks for. One that cannot be written is refused, rather than given PGN. */
function formatFor(output = ''): RecordFormat {
  const extension = extname(output).toLowerCase();
  const isPicture = PICTURE_EXTENSION.test(extension);
  if (!isPicture && !UNWRITTEN_EXTENSION.test(extension)) return FORMATS_BY_EXTENSION[extension] ?? 'pgn';
  const advice = isPicture ? msg`pictures are written as .svg` : msg`name the output .pgn`;
  throw new InputError(msg`${extension} files cannot be written: ${advice}, or choose a format with --to`);
}

/** Encodes text piece by piece, so that UTF-16 gets one byte order mark. */
function encoderFor(name: string): (text: string) => Uint8Array {
  const encoder = iconv.getEncoder(name);
  return (text) => encoder.write(text);
}

class Conversion {
  private readonly format: RecordFormat;
  private readonly reading: FileOptions;
  private readonly progress = new Progress();
  private readonly showsProgress: boolean;
  private readonly tellGuess = encodingNotifier((notice) => this.say(notice));
  private converted = 0;
  private failures = 0;

  constructor(private readonly options: ConvertFlags) {
    const { to, variant, encoding, output, outputEncoding } = options;
    this.format = to ?? formatFor(output);
    if (this.format === 'svg' && outputEncoding !== undefined && !/^utf-?8$/i.test(outputEncoding)) {
      throw new InputError(msg`a picture is always written in UTF-8: leave out --output-encoding`);
    }
    if (this.format !== 'svg') refusePictureOptions(options);
    this.reading = { variant: variant === undefined ? undefined : loadVariant(variant), encoding };
    this.showsProgress = process.stderr.isTTY && (output !== undefined || !process.stdout.isTTY);
  }

  async run(inputs: readonly string[]): Promise<void> {
    const { output: path = '-', outputEncoding } = this.options;
    let files: string[] = [];
    for (const input of inputs) {
      const found = await findRecordFiles(input, (notice) => this.say(notice)).catch((error) => this.fail(error));
      files = files.concat(found ?? []);
    }
    if (this.format === 'svg' && files.length > 1) throw new InputError(msg`a picture shows one game: give one file`);
    const output = new RecordOutput(path, files, outputEncoding === undefined ? undefined : encoderFor(outputEncoding));
    let isDone = false;
    try {
      for (const file of files) await this.convertFile(file, output);
      isDone = true;
    } finally {
      this.progress.clear();
      await output.close(isDone && this.converted > 0);
    }
    if (this.failures > 0) process.exitCode = 2;
  }

  private async convertFile(file: string, output: RecordOutput): Promise<void> {
    const { game } = this.options;
    const name = file === '-' ? msg`standard input` : file;
    const entries = readRecordFile(file, { ...this.reading, onGuess: (guess) => this.tellGuess(file, guess) });
    let games = 0;
    try {
      for (;;) {
        // A failure to read ends only this file, but a failure to write must end the whole run.
        const next = await entries.next().catch((error: unknown) => this.fail(error));
        if (!next) return;
        if (next.done) break;
        games = next.value.number;
        if (game !== undefined && games !== game) continue;
        if (game === undefined && this.format === 'svg' && games > 1) {
          this.say(msg`${name}: warning: only game 1 is drawn; --game picks another`);
          return;
        }
        const record = this.recordOf(next.value, name);
        if (record) await output.write(this.convert(record, msg`${name}: warning: game ${games}`));
        if (games === game) return;
      }
    } finally {
      await entries.return(undefined);
    }
    if (game !== undefined) this.fail(new InputError(msg`there is no game ${game}: the last is game ${games}`), name);
  }

  /** Reports what is wrong with a game, and gives its record if that is to be written. */
  private recordOf(entry: RecordEntry, name: Text): GameRecord | undefined {
    const { partial, ply = Number.POSITIVE_INFINITY } = this.options;
    const read = entry.error ? entry.partial : entry;
    for (const warning of read?.warnings ?? []) this.say(msg`${name}: warning: ${warning}`);
    if (!entry.error) return entry.record;
    const plies = read?.record.moves.length ?? -1;
    if (!read || (!partial && ply > plies)) return this.fail(entry.error, name);
    this.say(msg`${name}: warning: ${textOf(entry.error)}; the game is kept up to ply ${Math.min(plies, ply)}`);
    return read.record;
  }

  private convert(whole: GameRecord, place: Text): string {
    const { traditional, outputEncoding, ply = whole.moves.length } = this.options;
    const plies = whole.moves.length;
    if (ply > plies) this.say(msg`${place} ends at ply ${plies}, before ply ${ply}`);
    const view = this.format === 'svg' ? pictureView(whole.variant, this.options) : {};
    const text = formatRecord(ply < plies ? truncated(whole, ply) : whole, this.format, { traditional }, view);
    if (outputEncoding !== undefined) this.checkEncodable(text, outputEncoding, place);
    const gap = this.converted > 0 && text.startsWith('[') ? '\n' : '';
    this.converted++;
    if (this.showsProgress) this.progress.show(`${this.converted} games`);
    return gap + text;
  }

  private checkEncodable(text: string, name: string, place: Text): void {
    const survives = (part: string): boolean => iconv.decode(iconv.encode(part, name), name) === part;
    if (survives(text)) return;
    const lost = [...new Set(text)].filter((character) => !survives(character)).join('');
    const advice = this.format === 'chinese' && /[马车进帅将]/.test(lost) ? msg`; --traditional may help` : '';
    this.say(msg`${place}: ${name} has no ${quote(lost)}, so a ? is written for each${advice}`);
  }

  private fail(error: unknown, place?: Text): undefined {
    if (!(error instanceof InputError)) throw error;
    this.failures++;
    this.say(place === undefined ? textOf(error) : msg`${place}: ${textOf(error)}`);
    return undefined;
  }

  private say(message: Text): void {
    this.progress.log(`bianqi: ${worded(message)}`);
  }
}
