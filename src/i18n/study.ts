// The messages of the menu, a study and an analysis.
import type { Catalogue } from './translate.js';

export const MENU = {
  title: ['Which game?', '要下哪一種棋？', '要下哪一种棋？'],
  resume: ['Go on with the unfinished game: {game}', '繼續未下完的棋局：{game}', '继续未下完的棋局：{game}'],
  tip: [
    'Type a number or a name, with any house rules: xiangqi+free-legs.',
    '請輸入編號或名稱，可以加上變例：xiangqi+free-legs。',
    '请输入编号或名称，可以加上变例：xiangqi+free-legs。',
  ],
  game: ['Game', '棋種', '棋种'],
  side: ['Your side', '你執哪一方', '你执哪一方'],
  everySide: ['all (no engine)', '全部（玩家對弈）', '全部（玩家对弈）'],
  noSide: ['none (watch)', '觀戰', '观战'],
  level: ['Level', '棋力'],
  setup: ['Set-up', '佈陣', '布阵'],
  prompt: ['{what} [{usual}]> ', '{what} [{usual}]> '],
} as const satisfies Catalogue;

export const STUDY = {
  prompt: ['study> ', '打譜> ', '打谱> '],
  gameOf: ['Game {number} of {count}', '第 {number} 局，共 {count} 局'],
  whichGame: ['Game (1-{count}) [1]> ', '第幾局（1-{count}）[1]> ', '第几局（1-{count}）[1]> '],
  moreGames: [
    '…and {count} more. Type a number, or words to search for.',
    '…還有 {count} 局。請輸入編號，或要搜尋的文字。',
    '…还有 {count} 局。请输入编号，或要搜索的文字。',
  ],
  noMatch: ['No game matches {text}.', '找不到含有 {text} 的棋局。'],
  onlyGame: ['There is no other game here.', '這裡沒有別的棋局。', '这里没有别的棋局。'],
  tip: [
    'Enter steps on, back steps back, play takes the game over; help lists more.',
    '按 Enter 走下一步，「上一步」退回，「續弈」接著與電腦下；help 查看指令。',
    '按 Enter 走下一步，“上一步”退回，“续弈”接着与电脑下；help 查看命令。',
  ],
  atStart: ['The start.', '開始局面。', '开始局面。'],
  atEnd: ['The end of the game. {result}', '棋譜結束。{result}', '棋谱结束。{result}'],
  atLineEnd: [
    'The end of this variation: type main to go back.',
    '變著結束，輸入「主線」返回。',
    '变着结束，输入“主线”返回。',
  ],
  inVariation: ['(in a variation)', '（變著）', '（变着）'],
  next: ['Next: {move}', '下一步：{move}'],
  choices: ['Next, by its number: {moves}', '下一步（輸入編號）：{moves}', '下一步（输入编号）：{moves}'],
  noSuchMove: ['This line has no move {number}.', '這一路沒有第 {number} 回合。', '这一路没有第 {number} 回合。'],
  needsNumber: ['{text} is not a whole number.', '{text} 不是整數。', '{text} 不是整数。'],
  needsOutcome: [
    'The record does not say what that move would show. Type play to go on from here.',
    '棋譜沒有記載這一步會翻出什麼。輸入「續弈」可以從這裡下起。',
    '棋谱没有记载这一步会翻出什么。输入“续弈”可以从这里下起。',
  ],
  needsRecord: [
    'A study is saved as FILE.pgn, or its position as FILE.svg.',
    '棋譜請存為「檔名.pgn」，局面請存為「檔名.svg」。',
    '棋谱请存为“文件名.pgn”，局面请存为“文件名.svg”。',
  ],
} as const satisfies Catalogue;

export const ANALYSIS = {
  toMove: [
    '{seat} to move; scores are for {seat}.',
    '輪到{seat}；分數以{seat}為準。',
    '轮到{seat}；分数以{seat}为准。',
  ],
  effort: [
    'depth {depth}, {nodes} nodes, {seconds} s',
    '深度 {depth}，{nodes} 個節點，{seconds} 秒',
    '深度 {depth}，{nodes} 个节点，{seconds} 秒',
  ],
  best: ['Best move: {move}', '最佳著法：{move}', '最佳着法：{move}'],
} as const satisfies Catalogue;
