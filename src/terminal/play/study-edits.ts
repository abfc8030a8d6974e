// The commands that change a study's record.
import { InputError, quote } from '../../definition/errors.js';
import { arrowsIn, parseArrows, withArrows } from '../../diagram/comment-arrows.js';
import { formatNags } from '../../explain/record-title.js';
import { EDITS } from '../../i18n/study.js';
import type { StudyScreen } from './study-screen.js';

/** The NAGs that have a symbol. */
const NAGS = new Map([1, 2, 3, 4, 5, 6, 10, 14, 15, 16, 17, 18, 19].map((nag) => [formatNags([nag]).trim(), nag]));

export const markSymbols = (): string[] => [...NAGS.keys()];

export function comment(screen: StudyScreen, text: string): void {
  const { context, study } = screen;
  if (text === '') throw new InputError(context.translate(EDITS.needsText));
  study.setComments([...study.comments, text]);
  screen.draw();
}

export function uncomment(screen: StudyScreen): void {
  screen.study.setComments([]);
  screen.draw();
}

export function mark(screen: StudyScreen, symbol: string): void {
  const { context, study } = screen;
  const nag = NAGS.get(symbol.normalize('NFKC'));
  if (symbol !== '' && nag === undefined) {
    context.say(EDITS.noSuchMark, { text: quote(symbol), marks: markSymbols().join(' ') });
  } else if (study.mark(nag)) screen.draw();
  else context.say(EDITS.needsMove);
}

export function arrow(screen: StudyScreen, text: string): void {
  const { study } = screen;
  const { variant } = study.record;
  const arrows = text === '' ? [] : [...arrowsIn(variant, study.comments), ...parseArrows(variant, text)];
  study.setComments(withArrows(variant, study.comments, arrows));
  screen.draw();
}

export function deleteMove(screen: StudyScreen): void {
  if (screen.study.deleteMove()) screen.draw();
  else screen.context.say(EDITS.needsMove);
}

export function promote(screen: StudyScreen): void {
  if (screen.study.promote()) screen.draw();
  else screen.context.say(EDITS.onMainLine);
}
