import { InvalidArgumentError } from 'commander';
import iconv from 'iconv-lite';
import { msg } from '../definition/phrase.js';
import { worded } from '../io/wording.js';

/** Parses an option that names a text encoding. It has a module of its own, since iconv-lite is slow to load. */
export function encoding(name: string): string {
  if (iconv.encodingExists(name)) return name;
  throw new InvalidArgumentError(worded(msg`It must be an encoding such as utf-8, utf-16, gbk or big5.`));
}
