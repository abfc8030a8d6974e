// Commander's help and errors in Chinese. This is loaded, with its phrasebooks, only for a reader of Chinese.

import { type AddHelpTextContext, type AddHelpTextPosition, Command, Help } from 'commander';
import stringWidth from 'string-width';
import { render } from '../definition/phrase.js';
import { wrapText } from '../diagram/text/wrap.js';
import { COMMANDER_HEADINGS, COMMANDER_SENTENCES } from '../i18n/commander.js';
import { ERRORS } from '../i18n/error-text.js';
import { COACHING_HELP_TEXTS } from '../i18n/phrasebooks/coaching-help.js';
import { HELP_TEXTS } from '../i18n/phrasebooks/help.js';
import { LAB_HELP_TEXTS } from '../i18n/phrasebooks/lab-help.js';
import { inLanguage, type Language } from '../i18n/translate.js';
import { translatorFor } from '../i18n/translator.js';
import { setWording, worded } from '../io/wording.js';

export const COMMAND_LINE = [COMMANDER_HEADINGS, HELP_TEXTS, COACHING_HELP_TEXTS, LAB_HELP_TEXTS, ...ERRORS];

/** Commander builds its own sentences, and has no way to translate them. They are recognised by their English. */
function reworded(text: string, language: Language): string {
  for (const message of COMMANDER_SENTENCES) {
    const pattern = message[0].replace(/[.()?]/g, '\\$&').replace(/\{(?:\d|rest)\}/g, '(.*?)');
    const [, ...values] = new RegExp(`^${pattern}$`, 's').exec(text) ?? [];
    if (values.length === 0) continue;
    return inLanguage(message, language).replace(/\{(\d|rest)\}/g, (_, name) =>
      name === 'rest' ? reworded(values[values.length - 1], language) : values[name],
    );
  }
  return worded(text);
}

function helpIn(language: Language): Partial<Help> {
  const english = new Help();
  /** Commander puts the choices and the default after the description. */
  const withExtras = (description: string, full: string): string =>
    worded(description) + reworded(full.slice(description.length).trim(), language);
  return {
    styleTitle: worded,
    styleCommandDescription: worded,
    styleSubcommandDescription: worded,
    optionDescription: (option) => withExtras(option.description, english.optionDescription(option)),
    argumentDescription: (argument) => withExtras(argument.description, english.argumentDescription(argument)),
    displayWidth: stringWidth,
    boxWrap: (text, width) => wrapText(text, width).join('\n'),
  };
}

class TranslatedCommand extends Command {
  constructor(
    name: string | undefined,
    private readonly language: Language,
  ) {
    super(name);
  }

  override createCommand(name?: string): Command {
    return new TranslatedCommand(name, this.language);
  }

  override createHelp(): Help {
    return Object.assign(super.createHelp(), helpIn(this.language));
  }

  /** Such text is laid out already, so it is translated line by line. */
  override addHelpText(position: AddHelpTextPosition, text: string | ((context: AddHelpTextContext) => string)): this {
    return super.addHelpText(position, (context) =>
      (typeof text === 'string' ? text : text(context)).replace(/\S.*/g, (line) => worded(line)),
    );
  }

  override error(message: string, options?: Parameters<Command['error']>[1]): never {
    const lines = message.replace(/^error: /, '').split(/\n(?=\(Did you)/);
    return super.error(`error: ${lines.map((line) => reworded(line, this.language)).join('\n')}`, options);
  }
}

/** Makes the program's root command, and puts all that is `worded` from now on into the language. */
export function translatedCommand(name: string, language: Language): Command {
  const translator = translatorFor(language, COMMAND_LINE);
  setWording((text) => render(text, translator));
  return new TranslatedCommand(name, language);
}
