// Finds the encoding of a text file, which neither records nor variant files declare.
import iconv from 'iconv-lite';
import { markedEncoding } from './unicode.js';

/** How many bytes, from the first that is not ASCII, are looked at. */
const SAMPLE_SIZE = 65_536;
const XIANGQI_CHARACTERS = /[进進退平車车马馬炮兵卒红紅黑]/g;
const UNLIKELY_CHARACTERS = /[\uE000-\uF8FF\uFFFD]/g;

const count = (text: string, characters: RegExp): number => text.match(characters)?.length ?? 0;

/** The likeliest encoding of bytes that begin with a whole character. */
function guessEncoding(sample: Buffer, isAll: boolean): string {
  const asUtf8 = new TextDecoder().decode(sample, { stream: !isAll });
  // A few damaged characters do not make a file any less UTF-8.
  const damaged = count(asUtf8, /\uFFFD/g) - count(sample.toString('latin1'), /\xEF\xBF\xBD/g);
  if (10 * damaged <= count(asUtf8, /[^\0-\x7F\uFFFD]/g)) return 'utf8';
  const [gb, big5] = [iconv.decode(sample, 'gb18030'), iconv.decode(sample, 'big5')];
  // Accented letters stand alone among plain ones, whereas Chinese characters come in runs.
  const isWestern = 2 * count(gb, /(?<![^\0-\x7F])[^\0-\x7F](?![^\0-\x7F])/g) > count(gb, /[^\0-\x7F]/g);
  const [gbWords, big5Words] = [count(gb, XIANGQI_CHARACTERS), count(big5, XIANGQI_CHARACTERS)];
  if (isWestern && gbWords + big5Words === 0 && /[A-Za-z][^\0-\x7F]|\uFFFD/.test(gb)) return 'windows1252';
  const lead = gbWords - big5Words || count(big5, UNLIKELY_CHARACTERS) - count(gb, UNLIKELY_CHARACTERS);
  return lead >= 0 ? 'gb18030' : 'big5';
}

/** A whole file's text, and the name of the encoding in which it was read. */
export function decodeText(bytes: Buffer): { text: string; encoding: string } {
  const encoding = markedEncoding(bytes) ?? guessEncoding(bytes, true);
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** Decodes a file piece by piece. While it is all ASCII the choice can wait, and so it is made on the bytes that matter. */
export class FileDecoder {
  private decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  private held: Buffer = Buffer.alloc(0);

  /** `head` is the start of the file, which must be given to `write` as well. */
  constructor(head: Buffer, encoding: string | undefined = markedEncoding(head)) {
    if (encoding) this.decoder = iconv.getDecoder(encoding);
  }

  write(bytes: Buffer): string {
    if (this.decoder) return this.decoder.write(bytes);
    const text = this.held.length === 0 ? bytes.toString('latin1') : '';
    const [plain] = text.split(/[^\0-\x7F]/, 1);
    // The letter before an accent tells as much as the one after it.
    const kept = plain.length < bytes.length ? Math.max(0, plain.length - 1) : plain.length;
    this.held = Buffer.concat([this.held, bytes.subarray(kept)]);
    return plain.slice(0, kept) + (this.held.length >= SAMPLE_SIZE ? this.choose(false) : '');
  }

  end(): string {
    return (this.decoder ? '' : this.choose(true)) + (this.decoder?.end() ?? '');
  }

  private choose(isAll: boolean): string {
    this.decoder = iconv.getDecoder(guessEncoding(this.held, isAll));
    return this.decoder.write(this.held);
  }
}
