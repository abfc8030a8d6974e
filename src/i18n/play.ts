// The messages of a game in progress.
import type { Catalogue } from './translate.js';

export const PLAY = {
  you: ['you', '你'],
  person: ['a person', '玩家'],
  engine: ['the engine', '電腦', '电脑'],
  seatIs: ['{seat}: {player}', '{seat}：{player}'],
  levelIs: ['level {level}', '棋力 {level}'],
  levelChoices: [
    'A level is a number from 0 to {most}, or one of {names}.',
    '棋力是 0 至 {most} 的數字，或{names}。',
    '棋力是 0 至 {most} 的数字，或{names}。',
  ],
  resumed: ['The game is resumed.', '繼續上次的棋局。', '继续上次的棋局。'],
  othersUnfinished: [
    'Your unfinished game is kept: type games to go back to it.',
    '未下完的棋局仍然保留，輸入「棋局」可以找回。',
    '未下完的棋局仍然保留，输入“棋局”可以找回。',
  ],
  tipMove: [
    'Type a move, such as {examples}. Tab completes; help lists the commands.',
    '請輸入著法，例如 {examples}。按 Tab 補全；輸入 help 查看指令。',
    '请输入着法，例如 {examples}。按 Tab 补全；输入 help 查看命令。',
  ],
  tipFlip: [
    'Type a cell, such as {cell}, to turn its piece over, or two to move: {move}.',
    '輸入一格（如 {cell}）翻子，輸入兩格（如 {move}）走子。',
    '输入一格（如 {cell}）翻子，输入两格（如 {move}）走子。',
  ],
  tipTake: [
    'Type @ to take a piece from the pool, or two cells to move: {move}.',
    '輸入 @ 摸一枚棋子，或輸入兩格（如 {move}）走子。',
    '输入 @ 摸一枚棋子，或输入两格（如 {move}）走子。',
  ],
  tipHelp: [
    'Tab completes; help lists the commands.',
    '按 Tab 補全；輸入 help 查看指令。',
    '按 Tab 补全；输入 help 查看命令。',
  ],
  tipDrop: [
    'Type the cell on which to put the piece, such as {cell}.',
    '請輸入落子的位置，例如 {cell}。',
    '请输入落子的位置，例如 {cell}。',
  ],
  tipAgain: ['{seat} moves again.', '{seat}再走一步。'],
  tipAgainOrStop: [
    '{seat} may move again, or type pass to end the turn.',
    '{seat}可以再走一步，或輸入「停」結束這一手。',
    '{seat}可以再走一步，或输入“停”结束这一手。',
  ],
  tipStuck: ['{seat} has no move: type pass.', '{seat}無子可動，請輸入「停」。', '{seat}无子可动，请输入“停”。'],
  tipInHand: [
    'A move in hand ({count} left): stay in your half, with no capture or check.',
    '讓先（還有 {count} 步）：不可過河、吃子或將軍。',
    '让先（还有 {count} 步）：不可过河、吃子或将军。',
  ],
  tipSetup: [
    'Before you move, you may choose your horses and elephants: setup {names}.',
    '走子前可以輸入「佈陣」加上{names}之一，選擇馬象的位置。',
    '走子前可以输入“布阵”加上{names}之一，选择马象的位置。',
  ],
  tipOver: [
    'Type new, undo, study, save FILE.pgn or quit.',
    '可以輸入：新局、悔棋、覆盤、存檔 檔名.pgn、退出。',
    '可以输入：新局、悔棋、复盘、保存 文件名.pgn、退出。',
  ],
  tipWatching: [
    'The engine plays on. Type quit, or press Ctrl-C, to stop.',
    '電腦繼續對弈。輸入「退出」或按 Ctrl-C 停止。',
    '电脑继续对弈。输入“退出”或按 Ctrl-C 停止。',
  ],
  tipPeek: [
    '{seat} may type peek to see in private the face-down piece just taken.',
    '{seat}剛才吃了暗子，可以輸入「看子」私下查看。',
    '{seat}刚才吃了暗子，可以输入“看子”私下查看。',
  ],
  thinking: ['{seat} is thinking… ', '{seat}思考中… '],
  pondering: ['Thinking… ', '思考中… '],
  inCheck: [' (in check)', '（被將軍）', '（被将军）'],
  withArmy: ['{seat} ({army})', '{seat}（{army}）'],
  disclosed: [
    'The end has shown what was hidden from you, so it cannot be taken back.',
    '終局已經公開了被吃的暗子，不能再悔棋。',
    '终局已经公开了被吃的暗子，不能再悔棋。',
  ],
  or: [' or ', ' 或 '],
  pass: ['pass', '停'],
  seatOut: ['{seat} is out.', '{seat}出局。'],
  gameIsOver: ['The game is over.', '棋局已經結束。', '棋局已经结束。'],

  wins: ['{seat} wins: {reason}. {score}', '{seat}勝：{reason}。{score}', '{seat}胜：{reason}。{score}'],
  drawn: ['Drawn: {reason}. {score}', '和棋：{reason}。{score}'],
  stopped: ['The game ends: {reason}.', '棋局結束：{reason}。', '棋局结束：{reason}。'],
  resigns: ['{seat} resigns', '{seat}認輸', '{seat}认输'],
  outOfTime: ['{seat} is out of time', '{seat}超時', '{seat}超时'],
  takenOver: ['{reason}, and the engine plays on for that seat.', '{reason}，由電腦接手。', '{reason}，由电脑接手。'],

  notAMove: [
    '{text} is not a legal move or a command. Type moves or help.',
    '{text} 不是合法的著法，也不是指令。可以輸入「著法」或 help。',
    '{text} 不是合法的着法，也不是命令。可以输入“着法”或 help。',
  ],
  didYouMean: [
    '{text} is not a legal move or a command. Did you mean {command}?',
    '{text} 不是著法或指令。是不是要輸入 {command}？',
    '{text} 不是着法或命令。是不是要输入 {command}？',
  ],
  illegal: ['Illegal move {text}: {why}.', '不能走 {text}：{why}。'],
  ambiguous: [
    '{text} is ambiguous: type one of {moves}.',
    '{text} 不止一種走法，請輸入：{moves}。',
    '{text} 不止一种走法，请输入：{moves}。',
  ],
  noPass: ['You may not pass now.', '現在不能停著。', '现在不能停着。'],
  notInHand: [
    'a move in hand must stay in your half, and may not capture or check',
    '讓先的著法不可過河、吃子或將軍',
    '让先的着法不可过河、吃子或将军',
  ],
  noSuchCell: ['There is no cell {text} on this board.', '棋盤上沒有 {text}。', '棋盘上没有 {text}。'],
  noMovesFrom: [
    '{seat} has no move from {cell}.',
    '{seat}在 {cell} 沒有可走的著法。',
    '{seat}在 {cell} 没有可走的着法。',
  ],
  pieceIsStuck: [
    'The {piece} on {cell} has no legal move.',
    '{cell} 的{piece}現在無處可走。',
    '{cell} 的{piece}现在无处可走。',
  ],
  whichMove: ['Which move', '走哪一著', '走哪一着'],
  whichMoveHelp: [
    'Type the number of the move that you mean, or else another move or a command.',
    '請輸入要走的那一著的編號，也可以改輸入別的著法或指令。',
    '请输入要走的那一着的编号，也可以改输入别的着法或命令。',
  ],
  windowTooShort: [
    'The whole board needs a window of {needed} rows, and this one has {rows}.',
    '視窗要有 {needed} 行才能顯示整個棋盤，現在只有 {rows} 行。',
    '窗口要有 {needed} 行才能显示整个棋盘，现在只有 {rows} 行。',
  ],
  movesAre: ['Moves: {moves}', '可走：{moves}'],
  noMovesYet: ['No move has been played.', '還沒有走過棋。', '还没有走过棋。'],
  hint: ['Hint: {move} ({score})', '提示：{move}（{score}）'],

  nothingToUndo: ['There is nothing to take back.', '沒有可以悔的棋。', '没有可以悔的棋。'],
  undone: ['Taken back.', '已悔棋。'],
  reshuffled: [
    'Taken back. The unseen pieces have been shuffled again.',
    '已悔棋，暗子已經重新洗過。',
    '已悔棋，暗子已经重新洗过。',
  ],
  drawAsked: ['{seat}, do you agree to a draw? (y/n) ', '{seat}同意和棋嗎？(y/n) ', '{seat}同意和棋吗？(y/n) '],
  drawHelp: [
    'Type y to agree to a draw, or n to play on.',
    '同意和棋請輸入 y 或「是」，繼續下請輸入 n。',
    '同意和棋请输入 y 或“是”，继续下请输入 n。',
  ],
  drawDeclined: ['{seat} declines the draw.', '{seat}不同意和棋。'],
  notYourTurn: ['That needs a person to be on the move.', '要輪到玩家時才可以。', '要轮到玩家时才可以。'],
  peekAsked: [
    'Everyone else, look away. Press Enter. ',
    '請其他人迴避，然後按 Enter。',
    '请其他人回避，然后按 Enter。',
  ],
  peekHelp: [
    'Only the player on the move may see these pieces. Enter shows them, and Enter again wipes the screen.',
    '這些暗子只有走棋的一方可以看。按 Enter 顯示，再按一次 Enter 清除畫面。',
    '这些暗子只有走棋的一方可以看。按 Enter 显示，再按一次 Enter 清屏。',
  ],
  peekDone: ['Press Enter to hide this. ', '按 Enter 隱藏。', '按 Enter 隐藏。'],
  peeked: ['{seat} has taken face down: {pieces}', '{seat}吃到的暗子：{pieces}'],
  nothingPeeked: ['{seat} has taken no face-down piece.', '{seat}沒有吃過暗子。', '{seat}没有吃过暗子。'],
  setupTooLate: [
    'A set-up is chosen before your first move, in janggi and its kin.',
    '只有朝鮮象棋一類的棋，在走第一步之前才能佈陣。',
    '只有朝鲜象棋一类的棋，在走第一步之前才能布阵。',
  ],
  chooseFrom: ['Choose from {names}.', '請選擇：{names}。', '请选择：{names}。'],
  notationIs: ['Moves are written in {notation}.', '記譜法：{notation}。', '记谱法：{notation}。'],

  saved: ['Saved in {path}', '已存檔：{path}', '已保存：{path}'],
  savedForResume: [
    'The game is saved. To go on with it: bianqi play --resume',
    '棋局已存檔。繼續下：bianqi play --resume',
    '棋局已保存。继续下：bianqi play --resume',
  ],
  notSaved: [
    'The game cannot be saved in {path}: {cause}. Try save FILE.',
    '無法存檔到 {path}：{cause}。請試試「存檔 檔名」。',
    '无法保存到 {path}：{cause}。请试试“保存 文件名”。',
  ],
  cannotWrite: ['{path} cannot be written: {cause}.', '無法寫入 {path}：{cause}。', '无法写入 {path}：{cause}。'],
  fileExists: [
    '{path} exists already. To replace it, type {command}! and its name.',
    '{path} 已經存在。要覆蓋，請輸入 {command}! 和檔名。',
    '{path} 已经存在。要覆盖，请输入 {command}! 和文件名。',
  ],
  needsFile: ['Which file? Type {command} FILE.', '請加上檔名：{command} 檔名', '请加上文件名：{command} 文件名'],
  noGames: ['There is no other unfinished game.', '沒有其他未下完的棋局。', '没有其他未下完的棋局。'],
  plies: ['{count} plies', '{count} 步'],
  tipGames: ['Type games and a number to open one.', '輸入「棋局」和編號即可開啟。', '输入“棋局”和编号即可打开。'],
  numberFrom: ['Type a number from 1 to {most}.', '請輸入 1 至 {most} 的數字。', '请输入 1 至 {most} 的数字。'],
} as const satisfies Catalogue;

/** By a result's `reason`, which is its id. A reason that is missing here is shown as it is. */
export const RESULT_REASONS: Catalogue = {
  checkmate: ['checkmate', '將死', '将死'],
  'no legal move': ['no legal move', '無子可動', '无子可动'],
  'a dead position': ['a dead position', '雙方都無法取勝', '双方都无法取胜'],
  'the count ran out': ['the count ran out', '計數已滿', '计数已满'],
  'no progress': ['no progress', '達到自然限著', '达到自然限着'],
  repetition: ['repetition', '局面重複', '局面重复'],
  'perpetual check': ['perpetual check', '長將', '长将'],
  'perpetual chase': ['perpetual chase', '長捉', '长捉'],
  'a move repeated': ['a move repeated', '重複著法', '重复着法'],
  agreement: ['agreement', '議和', '议和'],
};
