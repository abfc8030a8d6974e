// The JSON in which JieqiBox and JieqiArena save a game of jieqi: `metadata`, and `moves` with the FEN after each.
import { quote } from '../definition/errors.js';
import { addComment, Draft, type DraftMove, draftMove, overLimit, RECORD_LIMITS } from './draft.js';
import { type LineFinder, refusedDraft } from './whole-text.js';
import { splitWord } from './words.js';

type Fields = Readonly<Record<string, unknown>>;

const TAG_NAMES = new Map([
  ['white', 'Red'],
  ['initialFen', 'FEN'],
]);

export const isJieqiBox = (head: string): boolean =>
  /^[ \t]*\{\s*"(metadata"\s*:\s*\{|moves"\s*:\s*\[\s*(\{|\]\s*,\s*"metadata"))/m.test(head);

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const textOf = (value: unknown): string => (typeof value === 'string' || typeof value === 'number' ? `${value}` : '');

/** The file's game. Where the board was edited after some moves, a further game starts from the edited position. */
export function readJieqiBox(text: string, lineAt: LineFinder): Draft[] {
  let file: Fields;
  try {
    file = JSON.parse(text.replace(/^```\w*$/gm, (fence) => ' '.repeat(fence.length)));
  } catch (error) {
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const isAtEnd = /end of/.test((error as Error).message);
    return [
      refusedDraft(offset || isAtEnd ? lineAt(Number(offset ?? text.length)) : 0, 'the JSON is damaged or cut short'),
    ];
  }
  const { metadata, moves } = file;
  if (!isFields(metadata) || !Array.isArray(moves) || !moves.every(isFields)) {
    return [refusedDraft(1, "JieqiBox's JSON must have metadata and a list of moves")];
  }
  if (Object.keys(metadata).length > RECORD_LIMITS.tags)
    return [refusedDraft(1, overLimit('tags', RECORD_LIMITS.tags))];
  // JSON.parse keeps no positions, but each entry has this key once.
  const lines = [...text.matchAll(/(?<!\\)"data"\s*:/g)].map(({ index }) => lineAt(index));
  const { result, currentFen: _, openingComment, ...shared } = metadata;
  let draft = startDraft(shared, 1);
  addComment(draft.comments, textOf(openingComment));
  const drafts = [draft];
  let fen = textOf(metadata.initialFen);
  for (const [index, entry] of moves.entries()) {
    const [data, line = 0] = [textOf(entry.data), lines[index]];
    if (entry.type !== 'adjust') draft.moves.push(moveOf(entry, fen, line));
    else if (draft.moves.length === 0) {
      // The position is still being set up.
      draft.tags.FEN = textOf(entry.fen);
      draft.tagLines.FEN = line;
    } else if (data.startsWith('position_edit')) {
      draft.warn(line, 'the board was edited here, so the moves that follow are read as a further game');
      draft = startDraft({ ...shared, initialFen: entry.fen }, line);
      drafts.push(draft);
    } else draft.warn(line, `skipped ${quote(data)}, a change to the count of unseen pieces`);
    const { comments } = draft.moves.at(-1) ?? draft;
    addComment(comments, textOf(entry.comment));
    if (entry.engineScore || entry.engineTime) {
      addComment(comments, `engine score ${textOf(entry.engineScore ?? 0)} in ${textOf(entry.engineTime ?? 0)} ms`);
    }
    fen = textOf(entry.fen);
  }
  draft.setTag('Result', textOf(result), draft.line);
  return drafts;
}

function startDraft(metadata: Fields, line: number): Draft {
  const draft = new Draft(line);
  draft.impliedVariant = 'jieqi';
  for (const [key, value] of Object.entries(metadata)) {
    draft.setTag(TAG_NAMES.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1), textOf(value), line);
  }
  draft.setTag('Format', 'ICCS', line);
  return draft;
}

/** Early versions leave the revealed piece's letter out of a move, but it is in the FEN after the move. */
function moveOf(entry: Fields, fenBefore: string, line: number): DraftMove {
  let text = textOf(entry.data).trim();
  if (/^([a-i]\d){2}$/.test(text) && /x/i.test(letterAt(fenBefore, text))) {
    text += letterAt(textOf(entry.fen), text.slice(2)).replace(/[x.]/i, '');
  }
  const move = draftMove(text, line);
  for (const word of splitWord(textOf(entry.annotation))) if (word.kind === 'nag') move.nags.push(word.nag);
  return move;
}

/** What a FEN has on the cell with which the text begins, whose rank counts from 0. */
function letterAt(fen: string, cell: string): string {
  const row = fen.split(' ', 1)[0].split('/')[9 - Number(cell[1])] ?? '';
  return row
    .slice(0, 9)
    .replace(/\d/g, (run) => '.'.repeat(Number(run)))
    .charAt(cell.charCodeAt(0) - 97);
}
