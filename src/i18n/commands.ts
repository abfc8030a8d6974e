// The names and help of the commands in `play`. Every language's names are accepted, whichever is shown.
import { STUDY_COMMAND_TEXTS } from './study-commands.js';
import type { Message } from './translate.js';

export interface CommandText {
  readonly names: Message;
  readonly aliases?: readonly string[];
  /** The argument. A command without one does not match a line that has more words. */
  readonly takes?: Message;
  readonly help: Message;
}

export const ABOUT_MOVES: Message = [
  'Type a move in any notation: h3e3, H2-E2 (ranks from 0), C2=5, 炮二平五, p2p5 (its pinyin initials), Nf3. Type pass to pass, or to end a turn early.',
  '著法可以用任何記譜法：炮二平五、p2p5（拼音首字母）、C2=5、h3e3、H2-E2（從零數起）、Nf3。輸入「停」表示停著。',
  '着法可以用任何记谱法：炮二平五、p2p5（拼音首字母）、C2=5、h3e3、H2-E2（从零数起）、Nf3。输入“停”表示停着。',
];
export const HELP = { names: ['help', '幫助', '帮助'], aliases: ['?', 'h', '說明', '说明'] } as const;
export const PASS_WORDS = ['pass', 'stop', '停', '停著', '停着', '過', '过'];
export const YES_WORDS = ['y', 'yes', 'ok', 'draw', '是', '好', '同意', '和', '求和'];

const FILE: Message = ['FILE', '檔名', '文件名'];
const NAME: Message = ['NAME', '名稱', '名称'];
const NUMBER: Message = ['[N]', '[編號]', '[编号]'];
const STEPS: Message = ['[N]', '[步數]', '[步数]'];
const FLIP: CommandText = {
  names: ['flip', '翻轉', '翻转'],
  help: ["turn the board to the next seat's side", '把棋盤轉向下一方', '把棋盘转向下一方'],
};

export const COMMANDS = {
  ...STUDY_COMMAND_TEXTS,
  moves: {
    names: ['moves', '著法', '着法'],
    aliases: ['m', 'show', '走法'],
    takes: ['[CELL]', '[位置]'],
    help: [
      "list the legal moves, or show a piece's on the board",
      '列出可走的著法，或在棋盤上標出一枚棋子的走法',
      '列出可走的着法，或在棋盘上标出一枚棋子的走法',
    ],
  },
  hint: { names: ['hint', '提示'], help: ['ask the engine for a move', '請電腦建議一步棋', '请电脑建议一步棋'] },
  flip: FLIP,
  flipBoardOrPiece: { ...FLIP, takes: ['', ''] },
  board: {
    names: ['board', '棋盤', '棋盘'],
    aliases: ['d'],
    help: ['draw the board again', '重新顯示棋盤', '重新显示棋盘'],
  },
  history: {
    names: ['history', '棋譜', '棋谱'],
    aliases: ['list'],
    help: ['list the moves played', '列出已走的著法', '列出已走的着法'],
  },
  fen: { names: ['fen', '局面'], help: ['print the position as a FEN', '顯示局面的 FEN', '显示局面的 FEN'] },
  notation: {
    names: ['notation', '記法', '记法'],
    takes: NAME,
    help: ['write moves in {notations}', '改用記譜法：{notations}', '改用记谱法：{notations}'],
  },
  rules: { names: ['rules', '規則', '规则'], help: ['explain the game', '說明規則', '说明规则'] },
  quit: {
    names: ['quit', '退出'],
    aliases: ['q', 'exit', '離開', '离开'],
    help: ['leave; an unfinished game is kept', '離開；未下完的棋局會保留', '离开；未下完的棋局会保留'],
  },
  save: {
    names: ['save', '存檔', '保存'],
    aliases: ['save!', '存檔!', '保存!', '存档', '儲存'],
    takes: FILE,
    help: [
      'save the game; FILE.pgn as a record, FILE.svg as a picture',
      '儲存棋局；.pgn 存為棋譜，.svg 存為圖片',
      '保存棋局；.pgn 存为棋谱，.svg 存为图片',
    ],
  },
  load: {
    names: ['load', '讀檔', '读取'],
    aliases: ['open', '读档', '讀取', '打開', '打开'],
    takes: FILE,
    help: ['open a saved game, or a record to study', '開啟存檔，或開啟棋譜來打譜', '打开存档，或打开棋谱来打谱'],
  },
  games: {
    names: ['games', '棋局'],
    aliases: ['resume'],
    takes: NUMBER,
    help: ['list your other unfinished games, or open one', '列出或開啟其他未下完的棋局', '列出或打开其他未下完的棋局'],
  },
  undo: {
    names: ['undo', '悔棋'],
    aliases: ['u', 'back', 'takeback'],
    help: ['take back your last move', '收回上一步棋'],
  },
  resign: { names: ['resign', '認輸', '认输'], help: ['give up the game', '認輸', '认输'] },
  draw: { names: ['draw', '求和'], aliases: ['和棋', '提和'], help: ['offer a draw', '提議和棋', '提议和棋'] },
  peek: {
    names: ['peek', '看子'],
    help: ['see, in private, the face-down pieces that you took', '私下查看自己吃到的暗子'],
  },
  level: {
    names: ['level', '棋力'],
    aliases: ['難度', '难度'],
    takes: ['LEVEL', '等級', '等级'],
    help: ["change the engine's strength", '調整電腦的棋力', '调整电脑的棋力'],
  },
  setup: {
    names: ['setup', '佈陣', '布阵'],
    takes: NAME,
    help: ['in janggi, arrange your horses and elephants', '朝鮮象棋：選擇馬象的位置', '朝鲜象棋：选择马象的位置'],
  },
  newGame: {
    names: ['new', '新局'],
    takes: ['[GAME]', '[棋種]', '[棋种]'],
    help: [
      'start another game; an unfinished one is kept',
      '開始新的一局；未下完的會保留',
      '开始新的一局；未下完的会保留',
    ],
  },
  study: {
    names: ['study', '覆盤', '复盘'],
    aliases: ['review', '復盤'],
    help: ['step through this game from its start', '從頭重看這一局', '从头重看这一局'],
  },
  next: {
    names: ['next', '下一步'],
    aliases: ['n', 'f', 'forward'],
    takes: STEPS,
    help: [
      'step on, as Enter does; a number alone picks a variation',
      '前進，同 Enter；只輸入編號則選擇變著',
      '前进，同 Enter；只输入编号则选择变着',
    ],
  },
  back: {
    names: ['back', '上一步'],
    aliases: ['b', 'p', 'prev', 'previous', 'undo', 'u', '悔棋'],
    takes: STEPS,
    help: ['step back', '後退', '后退'],
  },
  start: {
    names: ['start', '開頭', '开头'],
    aliases: ['first'],
    help: ['go to the start', '回到開始局面', '回到开始局面'],
  },
  end: {
    names: ['end', '結尾', '结尾'],
    aliases: ['last'],
    help: ['go to the end of this line', '走到這一路的最後', '走到这一路的最后'],
  },
  main: {
    names: ['main', '主線', '主线'],
    help: ['go back to where the main line was left', '回到離開主線的地方', '回到离开主线的地方'],
  },
  fork: {
    names: ['fork', '變著', '变着'],
    help: ['go on to the next choice of variations', '走到下一個有變著的地方', '走到下一个有变着的地方'],
  },
  resume: {
    names: ['resume', '繼續', '继续'],
    help: ['go back to your last unfinished game', '回到上一盤未下完的棋', '回到上一盘未下完的棋'],
  },
  goto: {
    names: ['goto', '跳到'],
    aliases: ['go'],
    takes: ['N', '回合'],
    help: ['go to just before move N', '跳到某一回合之前'],
  },
  game: {
    names: ['game', '選局', '选局'],
    aliases: ['games'],
    takes: NUMBER,
    help: ['choose another game of the file', '選擇檔案中的另一局', '选择文件中的另一局'],
  },
  play: {
    names: ['play', '續弈', '续弈'],
    takes: ['[SIDE]', '[哪一方]'],
    help: [
      'play on against the engine, as the side to move or another',
      '從這裡與電腦續弈，預設由你先走',
      '从这里与电脑续弈，默认由你先走',
    ],
  },
} satisfies Record<string, CommandText>;
