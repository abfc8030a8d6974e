import iconv from 'iconv-lite';
import type { Decoder } from './decode.js';

/** The `decoderFor` to use under Node. It knows more encodings than `TextDecoder` does, and more of their characters. */
export const fullDecoder = (encoding: string): Decoder => iconv.getDecoder(encoding);
