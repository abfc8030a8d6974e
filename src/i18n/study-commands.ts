// The names and help of the commands for editing a study, setting up a position and solving puzzles.
import type { CommandText } from './commands.js';

export const STUDY_COMMAND_TEXTS = {
  book: {
    names: ['book', '開局庫', '开局库'],
    help: ["list the opening book's moves", '列出開局庫的著法', '列出开局库的着法'],
  },
  print: {
    names: ['print', '列印', '打印'],
    aliases: ['print!', '列印!', '打印!'],
    takes: ['FILE', '檔名', '文件名'],
    help: ['save a black and white picture as FILE.svg', '把黑白棋圖存為 .svg', '把黑白棋图存为 .svg'],
  },
  comment: {
    names: ['comment', '註解', '注释'],
    aliases: ['c', 'note', '注解', '評註', '评注'],
    takes: ['TEXT', '文字'],
    help: [
      'comment on the last move, or at the start on the game',
      '為上一步加註解；在開頭則註解全局',
      '为上一步加注释；在开头则注释全局',
    ],
  },
  uncomment: {
    names: ['uncomment', '刪註解', '删注释'],
    help: ['remove the comments here', '刪除這裡的註解', '删除这里的注释'],
  },
  mark: {
    names: ['mark', '標記', '标记'],
    takes: ['[MARK]', '[符號]', '[符号]'],
    help: [
      'mark the last move: ! ? !! ?? !? ?! = += +- …; alone, remove its marks',
      '標記上一步：! ? !! ?? !? ?! = += +- …；不加符號則清除',
      '标记上一步：! ? !! ?? !? ?! = += +- …；不加符号则清除',
    ],
  },
  arrow: {
    names: ['arrow', '箭頭', '箭头'],
    takes: ['[CELLS]', '[位置]'],
    help: [
      'add arrows or rings to pictures: h3e3 Rb8b1 e5; alone, remove them',
      '在棋圖上加箭頭或圈：h3e3 Rb8b1 e5；不加位置則清除',
      '在棋图上加箭头或圈：h3e3 Rb8b1 e5；不加位置则清除',
    ],
  },
  deleteMove: {
    names: ['delete', '刪除', '删除'],
    help: ['remove the last move and all that follows it', '刪除上一步和它之後的著法', '删除上一步和它之后的着法'],
  },
  promote: {
    names: ['promote', '升為主線', '升为主线'],
    help: [
      'swap this variation with the line that it left',
      '把這路變著和原來的一路對調',
      '把这路变着和原来的一路对调',
    ],
  },
  edit: {
    names: ['edit', '擺棋', '摆棋'],
    aliases: ['setup'],
    help: [
      'set up a position piece by piece, for a new study',
      '逐子擺出局面，開始新的棋譜',
      '逐子摆出局面，开始新的棋谱',
    ],
  },
  engine: {
    names: ['engine', '引擎'],
    aliases: ['analyse', 'analyze', '分析'],
    help: ["turn the engine's lines on or off", '開啟或關閉引擎分析', '开启或关闭引擎分析'],
  },
  keep: {
    names: ['keep', '採用', '采用'],
    takes: ['[N]', '[編號]', '[编号]'],
    help: ["add one of the engine's lines to the record", '把引擎的一路變化加入棋譜', '把引擎的一路变化加入棋谱'],
  },
  puzzle: {
    names: ['puzzle', '下一題', '下一题'],
    help: ["go on to the file's next puzzle", '做檔案中的下一題', '做文件中的下一题'],
  },
  remove: {
    names: ['remove', '拿掉'],
    aliases: ['x', 'delete', '刪除', '删除'],
    takes: ['CELLS', '位置'],
    help: ['take pieces off', '拿掉棋子'],
  },
  reserve: {
    names: ['hand', '持子'],
    aliases: ['unseen', '暗子'],
    takes: ['PIECE N', '棋子 數量', '棋子 数量'],
    help: ['set how many are in hand, or unseen', '設定手中的或未翻開的數量', '设置手中的或未翻开的数量'],
  },
  clear: { names: ['clear', '清空'], help: ['empty the board', '清空棋盤', '清空棋盘'] },
  reset: {
    names: ['reset', '重擺', '重摆'],
    takes: ['[FEN]', '[FEN]'],
    help: ["set up the game's start, or a FEN", '擺成開始局面，或一個 FEN', '摆成开始局面，或一个 FEN'],
  },
  turn: {
    names: ['turn', '先走'],
    takes: ['[SIDE]', '[哪一方]'],
    help: ['choose who is to move', '選擇哪一方先走', '选择哪一方先走'],
  },
  done: { names: ['done', '完成'], help: ['study this position', '研究這個局面', '研究这个局面'] },
  cancel: { names: ['cancel', '取消'], help: ['go back to the study as it was', '回到原來的棋譜', '回到原来的棋谱'] },
  puzzleHint: { names: ['hint', '提示'], help: ['show which piece moves', '標出該走的棋子', '标出该走的棋子'] },
  solution: { names: ['solution', '答案'], help: ['show the solution', '顯示答案', '显示答案'] },
  nextPuzzle: {
    names: ['next', '下一題', '下一题'],
    aliases: ['n', 'skip'],
    help: ['go on to the next puzzle', '做下一題', '做下一题'],
  },
  studyPuzzle: {
    names: ['study', '覆盤', '复盘'],
    aliases: ['復盤'],
    help: [
      'step through the solution, and try other moves',
      '逐步查看答案，並試走別的著法',
      '逐步查看答案，并试走别的着法',
    ],
  },
} satisfies Record<string, CommandText>;
