import { Command } from 'commander';
import { expect, test } from 'vitest';
import { parseLanguage } from '../../src/cli/language.js';
import { printable } from '../../src/definition/errors.js';
import { seatLabel } from '../../src/diagram/text/style.js';
import { addStyleOptions, textStyleOf } from '../../src/terminal/style.js';
import { COLOUR, LETTERS, positionOf } from '../diagram/board-support.js';

const TERMINAL = { isTTY: true, columns: 100 };

function style(args, env, output = TERMINAL) {
  const command = addStyleOptions(new Command())
    .option('--lang <language>', '', parseLanguage)
    .exitOverride()
    .configureOutput({ writeErr() {} });
  return textStyleOf(command.parse(args, { from: 'user' }).opts(), { LANG: 'C', ...env }, output);
}

test.each([
  [[], {}, { colour: true, letters: false, language: 'en', asciiLines: false, columns: 100 }],
  [['--letters'], {}, { colour: true, letters: true }],
  [['--no-colour'], {}, { colour: false, letters: false }],
  [['--no-color'], {}, { colour: false }],
  [[], { NO_COLOR: '1' }, { colour: false }],
  [[], { NO_COLOR: '' }, { colour: true }],
  [[], { TERM: 'dumb' }, { colour: false, letters: true }],
  [[], { LANG: 'zh_TW.UTF-8' }, { language: 'zh-Hant', letters: false }],
  [[], { LANG: 'zh_HK.utf8' }, { language: 'zh-Hant', letters: false }],
  [[], { LANG: 'en_GB.UTF-8', LC_ALL: 'zh_CN.UTF-8' }, { language: 'zh-Hans' }],
  [[], { LANG: 'fr_FR.UTF-8' }, { language: 'en' }],
  [[], { LANG: 'zh_CN.GBK' }, { language: 'en', letters: true }],
  [['--lang', 'zh-hans-tw'], { LANG: 'zh_TW.UTF-8' }, { language: 'zh-Hans' }],
  [['--ascii-lines'], {}, { asciiLines: true, letters: false }],
  [[], { VTE_CJK_WIDTH: 'wide' }, { asciiLines: true }],
])('on a terminal, %j with %j', (args, env, expected) => {
  expect(style(args, env)).toMatchObject(expected);
});

test('off a terminal there is no colour, and characters only on request', () => {
  expect(style([], { FORCE_COLOR: '1' }, {})).toMatchObject({ colour: false, letters: true, columns: 80 });
  expect(style(['--characters'], { COLUMNS: '60' }, {})).toMatchObject({ colour: false, letters: false, columns: 60 });
});

test('a language that we lack is refused', () => {
  expect(() => style(['--lang', 'fr'], {})).toThrow('en, zh-Hant, zh-Hans');
});

test('printable text keeps to one line and commands nothing', () => {
  expect(printable('胡榮華\r\n\x1b[2J\x9b\u202e!')).toBe('胡榮華 \uFFFD[2J\uFFFD\uFFFD!');
});

test("a seat has its army's colour, and a name in each language", () => {
  const label = (id, seat, language) => seatLabel(positionOf(id), seat, { ...LETTERS, language });
  expect([label('xiangqi', 0, 'zh-Hans'), label('janggi', 1, 'zh-Hant'), label('qiguo', 2, 'zh-Hant')]).toEqual([
    '红方',
    '漢',
    '韓',
  ]);
  const qiguo = positionOf('qiguo');
  const colours = [0, 1, 2, 3, 4, 5, 6].map((seat) => /48;5;\d+/.exec(seatLabel(qiguo, seat, COLOUR))[0]);
  expect(new Set(colours).size).toBe(7);
  expect(seatLabel(positionOf('banqi', 'a1a1k'), 1, COLOUR)).toBe(
    seatLabel(positionOf('xiangqi'), 0, COLOUR).replace('Red', 'Second'),
  );
});
