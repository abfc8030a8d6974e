// The messages of the menu, a study and an analysis.
import type { Catalogue } from './translate.js';

export const MENU = {
  title: ['Which game?', '要下哪一種棋？', '要下哪一种棋？'],
  resume: ['Go on with the unfinished game: {game}', '繼續未下完的棋局：{game}', '继续未下完的棋局：{game}'],
  tip: [
    'Type a number or a name, with any house rules: xiangqi+free-legs.',
    '請輸入編號或名稱，可以加上附加規則：xiangqi+free-legs。',
    '请输入编号或名称，可以加上附加规则：xiangqi+free-legs。',
  ],
  gameHelp: [
    "Type a game's number, its id or its Chinese name; Enter alone takes the first. Add house rules with +: bianqi variants lists them. Type quit to leave.",
    '請輸入棋種的編號、中文名或 id；直接按 Enter 選第一種。附加規則用「+」連接，可以用 bianqi variants 查看。輸入「退出」離開。',
    '请输入棋种的编号、中文名或 id；直接按 Enter 选第一种。附加规则用“+”连接，可以用 bianqi variants 查看。输入“退出”离开。',
  ],
  sideHelp: [
    'Type the number or the name of the side that you play, several with commas between, or random. The engine plays the rest. Type quit to leave.',
    '請輸入你要執的一方的編號或名稱，多人同下用逗號分隔，也可以輸入「隨機」。其餘各方由電腦來下。輸入「退出」離開。',
    '请输入你要执的一方的编号或名称，多人同下用逗号分隔，也可以输入“随机”。其余各方由电脑来下。输入“退出”离开。',
  ],
  levelHelp: [
    "Type the engine's strength: a name above, or any number from the first to the last. You can change it during the game. Type quit to leave.",
    '請輸入電腦的棋力：上面的名稱，或其間的任何數字，越大越強。對局中還可以更改。輸入「退出」離開。',
    '请输入电脑的棋力：上面的名称，或其间的任何数字，越大越强。对局中还可以更改。输入“退出”离开。',
  ],
  recordHelp: [
    "Type a game's number to open it, or words to search the list for. Type quit to leave.",
    '輸入編號開啟那一局，或輸入文字在列表中搜尋。輸入「退出」離開。',
    '输入编号打开那一局，或输入文字在列表中搜索。输入“退出”离开。',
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
    'The record does not say what that move would show. Type it with the letter of the piece, as in c2c2r, or type play to go on from here.',
    '棋譜沒有記載這一步會翻出什麼。請在座標後加上棋子的字母，如 c2c2r；或輸入「續弈」從這裡下起。',
    '棋谱没有记载这一步会翻出什么。请在坐标后加上棋子的字母，如 c2c2r；或输入“续弈”从这里下起。',
  ],
  needsPicture: ['Name the picture FILE.svg.', '圖片請命名為「檔名.svg」。', '图片请命名为“文件名.svg”。'],
  kept: [
    'Your changes are kept. To go on with them: bianqi play {path}',
    '你的修改已經保留。要繼續，請執行：bianqi play {path}',
    '你的修改已经保留。要继续，请运行：bianqi play {path}',
  ],
  notKept: [
    'The study cannot be kept in {path}: {cause}. Use save FILE.pgn.',
    '無法把棋譜保留在 {path}：{cause}。請用「存檔 檔名.pgn」。',
    '无法把棋谱保留在 {path}：{cause}。请用“保存 文件名.pgn”。',
  ],
  wouldLose: [
    'A part of {path} could not be read, and would be lost. Save under another name.',
    '{path} 有一部分無法讀取，覆寫會使它遺失。請改用別的檔名。',
    '{path} 有一部分无法读取，覆盖会使它丢失。请改用别的文件名。',
  ],
  engineOn: [
    'The engine is on. Its scores are for the side to move; keep N adds a line to the record.',
    '引擎已開啟，分數以輪到的一方為準。輸入「採用 編號」可以把一路變化加入棋譜。',
    '引擎已开启，分数以轮到的一方为准。输入“采用 编号”可以把一路变化加入棋谱。',
  ],
  engineOff: ['The engine is off.', '引擎已關閉。', '引擎已关闭。'],
  needsEngine: [
    'The engine has shown no line here. Type engine to turn it on.',
    '引擎還沒有顯示這個局面的變化。輸入「引擎」可以開啟它。',
    '引擎还没有显示这个局面的变化。输入“引擎”可以开启它。',
  ],
  noPuzzle: ['There is no further puzzle here.', '後面沒有習題了。', '后面没有习题了。'],
  needsRecord: [
    'A study is saved as FILE.pgn, or its position as FILE.svg.',
    '棋譜請存為「檔名.pgn」，局面請存為「檔名.svg」。',
    '棋谱请存为“文件名.pgn”，局面请存为“文件名.svg”。',
  ],
} as const satisfies Catalogue;

export const EDITS = {
  needsText: ['Type the comment after the command.', '請在指令後面輸入註解。', '请在命令后面输入注释。'],
  needsMove: ['Step to a move first.', '請先走到一步棋。', '请先走到一步棋。'],
  noSuchMark: [
    '{text} is no mark. Choose from: {marks}',
    '{text} 不是評註符號。可以用：{marks}',
    '{text} 不是评注符号。可以用：{marks}',
  ],
  onMainLine: ['This is the main line already.', '這已經是主線。', '这已经是主线。'],
} as const satisfies Catalogue;

export const EDITOR = {
  prompt: ['edit> ', '擺棋> ', '摆棋> '],
  toMove: ['{seat} to move.', '{seat}先走。'],
  tip: [
    'Put pieces as in R a1 i1 or black horse c8; clear empties the board, done ends; help lists more.',
    '擺子請輸入「紅車 a1 i1」或「黑馬 c8」；「清空」清除棋盤，「完成」結束；help 查看指令。',
    '摆子请输入“红车 a1 i1”或“黑马 c8”；“清空”清除棋盘，“完成”结束；help 查看命令。',
  ],
  about: [
    'Type a piece and its cells: R a1 i1 (its letter in a FEN), black horse c8, 紅車 a1. Two cells alone move a piece: a1a5.',
    '請輸入棋子和位置：紅車 a1 i1、卒 e4、R a1（FEN 的字母）。只輸入兩個位置則移動棋子：a1a5。',
    '请输入棋子和位置：红车 a1 i1、卒 e4、R a1（FEN 的字母）。只输入两个位置则移动棋子：a1a5。',
  ],
  notUnderstood: [
    '{text} is neither a piece with its cells, nor the cell of a piece and another. Type help for examples.',
    '看不懂 {text}：請輸入棋子和位置，或一枚棋子的位置和新位置。輸入 help 查看例子。',
    '看不懂 {text}：请输入棋子和位置，或一枚棋子的位置和新位置。输入 help 查看例子。',
  ],
  noSuchPiece: [
    'This game has no piece {text}. It has: {names}',
    '這種棋沒有 {text}，只有：{names}',
    '这种棋没有 {text}，只有：{names}',
  ],
  whichSide: [
    "Whose {text}? Put the side's name first, or use the letter of a FEN.",
    '{text} 是哪一方的？請在前面加上「紅」、「黑」等，或用 FEN 的字母。',
    '{text} 是哪一方的？请在前面加上“红”、“黑”等，或用 FEN 的字母。',
  ],
  needsCount: [
    'Give a piece and a count, as in R 2.',
    '請輸入棋子和數量，如「紅車 2」。',
    '请输入棋子和数量，如“红车 2”。',
  ],
  noReserve: [
    'This game keeps no {text} off the board.',
    '這種棋的 {text} 不會留在棋盤外。',
    '这种棋的 {text} 不会留在棋盘外。',
  ],
  cannotStand: ['That piece can never stand on {cell}.', '這個棋子不可能在 {cell}。', '这个棋子不可能在 {cell}。'],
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
