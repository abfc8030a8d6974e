// Arrows as text: as a person types them, and as `[%cal Gh3e3]` and `[%csl Re5]` in the comments of a PGN.
import type { Cell } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { PICTURE } from '../i18n/diagram.js';
import { phraseOf } from '../i18n/translate.js';
import { ARROW_COLOURS, type Arrow } from './svg/arrows.js';

const ARROW_TAG = /\[%c(?:al|sl)\s+([^\]]*)\]/g;

/** One cell or two, after a colour's initial. */
function readArrow({ layout }: Variant, text: string): Arrow | undefined {
  const [, initial = 'g', first, second = first] = /^([grby])?([a-z]\d+)([a-z]\d+)?$/.exec(text.toLowerCase()) ?? [];
  const [from, to] = [first, second].map((name): Cell | undefined => (name ? layout.cellNamed(name) : undefined));
  if (from === undefined || to === undefined) return undefined;
  return { from, to, colour: ARROW_COLOURS.find((colour) => colour[0] === initial) };
}

/** Reads a list such as `h3e3,Rb8b1 e5`. */
export function parseArrows(variant: Variant, text: string): Arrow[] {
  return (text.normalize('NFKC').match(/[^\s,、]+/g) ?? []).map((word) => {
    const arrow = readArrow(variant, word);
    if (!arrow) throw new InputError(phraseOf(PICTURE.badArrow, { text: quote(word), game: variant.id }));
    return arrow;
  });
}

/** The arrows in some comments. One that names no cell of this board is left out. */
export function arrowsIn(variant: Variant, comments: readonly string[]): Arrow[] {
  const lists = comments.flatMap((comment) => Array.from(comment.matchAll(ARROW_TAG), ([, list]) => list));
  return lists.flatMap((list) => list.split(',')).flatMap((word) => readArrow(variant, word.trim()) ?? []);
}

/** The comments, with these arrows in place of their own. */
export function withArrows({ layout }: Variant, comments: readonly string[], arrows: readonly Arrow[]): string[] {
  const tagOf = (name: string, isRing: boolean): string => {
    const items = arrows.flatMap(({ to, from = to, colour = 'green' }) =>
      (from === to) === isRing
        ? colour[0].toUpperCase() + (isRing ? '' : layout.cellName(from)) + layout.cellName(to)
        : [],
    );
    return items.length > 0 ? `[%${name} ${items.join(',')}]` : '';
  };
  const kept = comments.map((comment) => comment.replace(ARROW_TAG, '').trim());
  return [...kept, tagOf('csl', true) + tagOf('cal', false)].filter((comment) => comment !== '');
}
