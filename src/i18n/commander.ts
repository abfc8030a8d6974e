// What the library that parses the command line says of its own accord.
import type { Phrasebook } from './translator.js';

export const COMMANDER_HEADINGS: Phrasebook = [
  ['Usage:', '用法：'],
  ['Arguments:', '參數：', '参数：'],
  ['Options:', '選項：', '选项：'],
  ['Global Options:', '通用選項：', '通用选项：'],
  ['Commands:', '指令：', '命令：'],
];

/** The first that fits is used. `{rest}` comes last, and is translated in its turn. */
export const COMMANDER_SENTENCES: Phrasebook = [
  ['(choices: {0}, default: {1})', '（可選：{0}；預設：{1}）', '（可选：{0}；默认：{1}）'],
  ['(choices: {0})', '（可選：{0}）', '（可选：{0}）'],
  ['(default: {0})', '（預設：{0}）', '（默认：{0}）'],
  [
    "option '{0}' argument '{1}' is invalid. {rest}",
    "選項 '{0}' 不能是 '{1}'。{rest}",
    "选项 '{0}' 不能是 '{1}'。{rest}",
  ],
  [
    "command-argument value '{0}' is invalid for argument '{1}'. {rest}",
    "參數 '{1}' 不能是 '{0}'。{rest}",
    "参数 '{1}' 不能是 '{0}'。{rest}",
  ],
  ['Allowed choices are {0}.', '可選：{0}。', '可选：{0}。'],
  ["missing required argument '{0}'", "缺少參數 '{0}'", "缺少参数 '{0}'"],
  ["option '{0}' argument missing", "選項 '{0}' 缺少值", "选项 '{0}' 缺少值"],
  ["required option '{0}' not specified", "缺少選項 '{0}'", "缺少选项 '{0}'"],
  [
    "option '{0}' cannot be used with option '{1}'",
    "選項 '{0}' 不能與 '{1}' 同時使用",
    "选项 '{0}' 不能与 '{1}' 同时使用",
  ],
  ["unknown option '{0}'", "沒有 '{0}' 這個選項", "没有 '{0}' 这个选项"],
  ["unknown command '{0}'", "沒有 '{0}' 這個指令", "没有 '{0}' 这个命令"],
  [
    'too many arguments{0}. Expected {1} argument{2} but got {3}.',
    '參數太多：最多 {1} 個，卻給了 {3} 個。',
    '参数太多：最多 {1} 个，却给了 {3} 个。',
  ],
  ['(Did you mean one of {0}?)', '（是不是要輸入以下之一：{0}？）', '（是不是要输入以下之一：{0}？）'],
  ['(Did you mean {0}?)', '（是不是要輸入 {0}？）', '（是不是要输入 {0}？）'],
];
