import iconv from 'iconv-lite';
import { msg } from '../definition/phrase.js';
import { checkVariantText, type FileCheck } from '../variants/check-file.js';
import { FILE_LIMITS } from '../variants/files/common.js';
import { place } from '../variants/files/read.js';
import type { VariantFile } from '../variants/registry.js';
import { addVariantFile, type LoadReport } from '../variants/user-games.js';
import { decodeText } from './decode.js';
import { readBytes } from './text-files.js';
import { worded } from './wording.js';

function fileAt(path: string): { file: VariantFile; notices: string[] } {
  const bytes = readBytes(path, FILE_LIMITS.size, msg`the variant file ${place(path)}`);
  const { text, guess } = decodeText(bytes, { decoderFor: iconv.getDecoder });
  const notice = msg`${place(path)}: the file is not Unicode, and is read as ${guess}; if its characters look wrong, save it as UTF-8`;
  return { file: { name: path, text }, notices: guess ? [worded(notice)] : [] };
}

/** Adds the games of the file at this path, under the path as its name. Throws an `InputError` if it is unusable. */
export function readVariantFile(path: string): LoadReport {
  const { file, notices } = fileAt(path);
  const report = addVariantFile(file, worded);
  return { ...report, notices: [...notices, ...report.notices] };
}

/** Looks for mistakes in a file, without adding its games. Throws an `InputError` only if the file cannot be read. */
export const checkVariantFile = (path: string): FileCheck => checkVariantText(fileAt(path).file, worded);
