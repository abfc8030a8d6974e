// The options that say how a picture is drawn.
import { type Command, Option } from 'commander';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import { parseArrows } from '../diagram/comment-arrows.js';
import type { SvgView } from '../diagram/svg.js';
import { notationFor } from '../explain/moves.js';
import { PICTURE } from '../i18n/diagram.js';
import { phraseOf } from '../i18n/translate.js';
import { type StyleOptions, textStyleOf } from '../terminal/style.js';

export interface PictureFlags extends Pick<StyleOptions, 'lang'> {
  readonly monochrome?: boolean;
  readonly flip?: boolean;
  readonly simplified?: boolean;
  readonly traditional?: boolean;
  readonly arrows?: string;
  readonly caption?: string;
}

export function addPictureOptions(command: Command): Command {
  return command
    .option('--monochrome', 'draw a picture in black and white, for print')
    .option('--flip', "draw a picture from the second seat's side")
    .addOption(new Option('--simplified', "draw a picture's pieces in simplified characters").conflicts('traditional'))
    .option('--arrows <cells>', 'arrows and rings on a picture: h3e3,Rb8b1,e5')
    .option('--caption <text>', 'the line below a picture (default: who is to move)');
}

export function refusePictureOptions(flags: PictureFlags): void {
  const option = (['monochrome', 'flip', 'arrows', 'caption'] as const).find((name) => flags[name] !== undefined);
  if (option) throw new InputError(phraseOf(PICTURE.needsPicture, { option }));
}

/** In Chinese, the files are numbered as Chinese notation counts them. */
export function pictureView(variant: Variant, flags: PictureFlags): SvgView {
  const { monochrome, flip, simplified, traditional, arrows = '', caption, lang } = flags;
  const style = textStyleOf({ lang });
  return {
    monochrome,
    caption,
    viewer: flip ? 1 : undefined,
    language: style.language,
    notation: style.language === 'en' ? undefined : notationFor(variant, { style }),
    simplified: traditional ? false : simplified,
    arrows: parseArrows(variant, arrows),
  };
}
