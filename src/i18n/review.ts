// The messages of a game's review, its report and its puzzles.
import type { Catalogue } from './translate.js';

export const REVIEW = {
  progress: ['Analysing game {game}: ply {done} of {count}', '正在分析第 {game} 局：{done}/{count} 步'],
  inaccuracy: ['inaccuracy', '緩著', '缓着'],
  mistake: ['mistake', '失著', '失着'],
  blunder: ['blunder', '敗著', '败着'],
  remark: [
    '{fault}: {reason}; better is {move} ({score})',
    '{fault}：{reason}；應走 {move}（{score}）',
    '{fault}：{reason}；应走 {move}（{score}）',
  ],
  tally: [
    '{seat}: accuracy {accuracy}, inaccuracies {inaccuracy}, mistakes {mistake}, blunders {blunder}',
    '{seat}：準確度 {accuracy}，緩著 {inaccuracy}，失著 {mistake}，敗著 {blunder}',
    '{seat}：准确度 {accuracy}，缓着 {inaccuracy}，失着 {mistake}，败着 {blunder}',
  ],
  chart: ['The score for {seat}, by move:', '{seat}的局勢：', '{seat}的局势：'],
  interrupted: ['Stopped after {done} of {count} plies.', '已中止，分析了 {count} 步中的 {done} 步。'],
  partial: ['{cause}; the game is reviewed up to there', '{cause}；只評析此前的著法', '{cause}；只评析此前的着法'],
  title: ['Game review', '對局評析', '对局评析'],
  summary: ['Summary by player', '棋手總結', '棋手总结'],
  unnamed: ['{seat} (no name)', '{seat}（未具名）'],
  moves: ['Moves', '著法', '着法'],
  faults: ['Turning points', '關鍵著法', '关键着法'],
  key: [
    'Each diagram shows the position before the move. The hollow arrow is the move played, and the solid one is better.',
    '棋圖是走這一步之前的局面。空心箭頭是實戰著法，實心箭頭是較好的著法。',
    '棋图是走这一步之前的局面。空心箭头是实战着法，实心箭头是较好的着法。',
  ],
  betterLine: ['Better: {line}', '正著：{line}', '正着：{line}'],
  puzzlesWritten: [
    'Puzzles written to {path}: {count}',
    '已將 {count} 道習題寫入 {path}',
    '已将 {count} 道习题写入 {path}',
  ],
  noPuzzles: [
    'No win was missed, so no puzzles are written to {path}.',
    '沒有錯過的勝機，所以沒有寫入 {path}。',
    '没有错过的胜机，所以没有写入 {path}。',
  ],
  needsName: ['--{option} needs the name of a file', '--{option} 需要檔名', '--{option} 需要文件名'],
} as const satisfies Catalogue;

/** The headings of the table of players. */
export const PLAYER_COLUMNS = {
  player: ['player', '棋手'],
  games: ['games', '局數', '局数'],
  results: ['W-D-L', '勝-和-負', '胜-和-负'],
  accuracy: ['accuracy', '準確度', '准确度'],
  inaccuracy: ['inaccuracies', '緩著', '缓着'],
  mistake: ['mistakes', '失著', '失着'],
  blunder: ['blunders', '敗著', '败着'],
} as const satisfies Catalogue;

export const REASONS = {
  mateInOne: ['mate in one', '一步殺', '一步杀'],
  mateIn: ['mate in {count}', ' {count} 步殺', ' {count} 步杀'],
  allows: ['allows {mate}', '讓對方有{mate}', '让对方有{mate}'],
  misses: ['misses {mate}', '錯過{mate}', '错过{mate}'],
  ends: ['ends the game ({result})', '棋局就此結束（{result}）', '棋局就此结束（{result}）'],
  both: ['{first}, and {second}', '{first}，{second}'],
  loses: ['loses {lost}', '丟{lost}', '丢{lost}'],
  losesFor: ['loses {lost} for {won}', '以{lost}換{won}，子力吃虧', '以{lost}换{won}，子力吃亏'],
  missesPiece: ['misses the chance to win {won}', '錯過得{won}的機會', '错过得{won}的机会'],
  missesTrade: ['misses the chance to win {won} for {lost}', '錯過以{lost}換{won}的機會', '错过以{lost}换{won}的机会'],
  less: ['gives up part of the advantage', '優勢縮小', '优势缩小'],
  evens: ['gives up the advantage', '失去優勢', '失去优势'],
  worse: ['hands over the advantage', '局面轉為劣勢', '局面转为劣势'],
  weakens: ['weakens the position', '局面惡化', '局面恶化'],
  withLine: ['{reason} ({line})', '{reason}（{line}）'],
  aPiece: ['a {piece}', '{piece}'],
  anPiece: ['an {piece}', '{piece}'],
  pieces: ['{count} {piece}s', ' {count} 個{piece}', ' {count} 个{piece}'],
} as const satisfies Catalogue;

export const PUZZLE = {
  prompt: ['puzzle> ', '習題> ', '习题> '],
  number: ['Puzzle {number} of {count}', '第 {number} 題，共 {count} 題', '第 {number} 题，共 {count} 题'],
  toMate: ['{seat} to move: {mate}.', '{seat}先走：{mate}。'],
  toWin: ['{seat} to move and win.', '{seat}先走，請找出致勝的著法。', '{seat}先走，请找出致胜的着法。'],
  tip: [
    'Type your move; or hint, solution, next, or help.',
    '請輸入著法；也可以輸入「提示」、「答案」、「下一題」，或 help。',
    '请输入着法；也可以输入“提示”、“答案”、“下一题”，或 help。',
  ],
  right: ['Right. The reply is {moves}. Go on.', '正確。對方應 {moves}，請繼續。', '正确。对方应 {moves}，请继续。'],
  goOn: ['Right. Go on.', '正確，請繼續。', '正确，请继续。'],
  wrong: [
    '{move} is not the best. Try again.',
    '{move} 不是最好的著法，請再試一次。',
    '{move} 不是最好的着法，请再试一次。',
  ],
  solved: ['Solved.', '解出來了。', '解出来了。'],
  hint: ['Look at the marked cell, {cell}.', '請留意標出的位置 {cell}。', '请留意标出的位置 {cell}。'],
  solution: ['Solution: {line}', '答案：{line}'],
  isOver: [
    'Press Enter for the next puzzle, or type study to look at this one.',
    '按 Enter 做下一題，或輸入「覆盤」研究這一題。',
    '按 Enter 做下一题，或输入“复盘”研究这一题。',
  ],
  score: [
    'Solved at the first try: {solved} of {count}.',
    '{count} 題中，一次解出 {solved} 題。',
    '{count} 题中，一次解出 {solved} 题。',
  ],
  noSolution: [
    'Puzzle {number} has no moves, so it has no solution. Press Enter for the next.',
    '第 {number} 題沒有著法，所以沒有答案。按 Enter 做下一題。',
    '第 {number} 题没有着法，所以没有答案。按 Enter 做下一题。',
  ],
} as const satisfies Catalogue;
