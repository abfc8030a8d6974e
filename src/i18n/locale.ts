import type { Language } from './translate.js';

/** The language of a locale or a tag, such as `zh_TW.UTF-8` or `zh-Hans`, if it is supported. */
export function languageOf(tag: string): Language | undefined {
  const [main, ...parts] = tag.toLowerCase().split(/[-_.@]/);
  if (main !== 'zh') return main === 'en' ? 'en' : undefined;
  if (parts.includes('hans')) return 'zh-Hans';
  return parts.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part)) ? 'zh-Hant' : 'zh-Hans';
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Output is UTF-8, which a terminal set to another encoding would garble. A locale with no encoding counts as UTF-8. */
export const showsChinese = (env: Environment): boolean =>
  !/\.(?!utf-?8)/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || '') && env.TERM !== 'linux';

/** The language that the environment asks for, if it is supported and can be shown; or else English. */
export function localeLanguage(env: Environment): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return (showsChinese(env) ? languageOf(locale) : undefined) ?? 'en';
}
