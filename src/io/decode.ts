// Turns bytes into text. Records and variant files do not declare their encoding, so it may have to be guessed.
// This module needs nothing from Node, and runs in a web page too.

/** How many bytes are examined for a guess, counted from the first that is not ASCII. */
const SAMPLE_SIZE = 65_536;
const XIANGQI_CHARACTERS = /[进進退平車车马馬炮兵卒红紅黑]/g;
const UNLIKELY_CHARACTERS = /[\uE000-\uF8FF\uFFFD]/g;

export interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string | undefined;
}

export interface DecodeOptions {
  /** Such as `big5`. By default it is taken from the byte order mark, or else guessed. */
  readonly encoding?: string;
  /** Replaces `TextDecoder`, which under Node lacks Hong Kong's additions to Big5 and Windows' additions to EUC-KR. */
  readonly decoderFor?: (encoding: string) => Decoder;
}

function standardDecoder(encoding: string): Decoder {
  const decoder = new TextDecoder(encoding);
  return { write: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
}

/** The Unicode encoding that a file's first bytes show: by a byte order mark, or by the zero bytes of UTF-16. */
export function markedEncoding(head: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | undefined {
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return 'utf-8';
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const size = Math.min(head.length, 1024);
  for (let i = 0; i < size; i++) if (head[i] === 0) zeros[i % 2]++;
  const [even, odd] = zeros;
  if (even + odd < size / 20) return undefined;
  if (odd > 2 * even) return 'utf-16le';
  return even > 2 * odd ? 'utf-16be' : undefined;
}

const count = (text: string, characters: RegExp): number => text.match(characters)?.length ?? 0;

/** The likeliest encoding of bytes that begin with a whole character. */
function guessEncoding(sample: Uint8Array, isWholeFile: boolean, decoderFor: (encoding: string) => Decoder): string {
  const asUtf8 = new TextDecoder().decode(sample, { stream: !isWholeFile });
  // A few damaged characters do not make a file any less UTF-8. Replacement characters that it holds are no damage.
  const written = sample.filter((byte, i) => byte === 0xef && sample[i + 1] === 0xbf && sample[i + 2] === 0xbd).length;
  if (10 * (count(asUtf8, /\uFFFD/g) - written) <= count(asUtf8, /[^\0-\x7F\uFFFD]/g)) return 'utf-8';
  const [gb, big5] = ['gb18030', 'big5'].map(decoderFor).map((each) => each.write(sample) + (each.end() ?? ''));
  // Accented letters stand alone among plain ones, whereas Chinese characters come in runs.
  const isWestern = 2 * count(gb, /(?<![^\0-\x7F])[^\0-\x7F](?![^\0-\x7F])/g) > count(gb, /[^\0-\x7F]/g);
  const [gbWords, big5Words] = [count(gb, XIANGQI_CHARACTERS), count(big5, XIANGQI_CHARACTERS)];
  if (isWestern && gbWords + big5Words === 0 && /[A-Za-z][^\0-\x7F]|\uFFFD/.test(gb)) return 'windows-1252';
  const lead = gbWords - big5Words || count(big5, UNLIKELY_CHARACTERS) - count(gb, UNLIKELY_CHARACTERS);
  return lead >= 0 ? 'gb18030' : 'big5';
}

/** Decodes a file piece by piece. While it is all ASCII the guess can wait, so it is made on the bytes that matter. */
export class StreamDecoder implements Decoder {
  /** The legacy encoding that was guessed, if any. A wrong guess shows as wrong characters, so tell the user of it. */
  guess: string | undefined;
  private readonly decoderFor: (encoding: string) => Decoder;
  private decoder: Decoder | undefined;
  private held: Uint8Array = new Uint8Array(0);

  /** `head` is the start of the file, which must be given to `write` as well. */
  constructor(head: Uint8Array, { encoding = markedEncoding(head), decoderFor = standardDecoder }: DecodeOptions = {}) {
    this.decoderFor = decoderFor;
    if (encoding) this.decoder = decoderFor(encoding);
  }

  write(bytes: Uint8Array): string {
    if (this.decoder) return this.decoder.write(bytes);
    let ascii = 0;
    if (this.held.length === 0) while (bytes[ascii] < 0x80) ascii++;
    // The letter before an accent tells as much as the one after it, so it stays in the sample.
    if (ascii > 0 && ascii < bytes.length) ascii--;
    this.held = concatBytes([this.held, bytes.subarray(ascii)]);
    const text = new TextDecoder().decode(bytes.subarray(0, ascii));
    return this.held.length > SAMPLE_SIZE ? text + this.choose(false) : text;
  }

  end(): string {
    return (this.decoder ? '' : this.choose(true)) + (this.decoder?.end() ?? '');
  }

  private choose(isWholeFile: boolean): string {
    const encoding = guessEncoding(this.held.subarray(0, 2 * SAMPLE_SIZE), isWholeFile, this.decoderFor);
    if (encoding !== 'utf-8') this.guess = encoding;
    this.decoder = this.decoderFor(encoding);
    return this.decoder.write(this.held);
  }
}

export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array {
  if (pieces.length === 1) return pieces[0];
  const all = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    all.set(piece, offset);
    offset += piece.length;
  }
  return all;
}

/** A whole file's text, without its byte order mark, and the legacy encoding that was guessed for it, if any. */
export function decodeText(bytes: Uint8Array, options?: DecodeOptions): { text: string; guess?: string } {
  const decoder = new StreamDecoder(bytes, options);
  return { text: decoder.write(bytes) + decoder.end(), guess: decoder.guess };
}
