// The commands that a game and a study both have.
import { Cells, fromOf, toOf } from '../../core/encoding.js';
import { quote } from '../../definition/errors.js';
import { filled } from '../../diagram/text/wrap.js';
import { drawBoard } from '../../diagram/text.js';
import { moveText, notationFor, scoreText } from '../../explain/moves.js';
import { explainRules } from '../../explain/rules.js';
import { GAME } from '../../i18n/play.js';
import { listed } from '../../i18n/translate.js';
import { makeMove } from '../../notation/coordinates.js';
import { NOTATIONS } from '../../notation/notations.js';
import type { Command } from './commands.js';
import type { Scene } from './desk.js';
import { listMoves, parseCell, showMovesFrom } from './typed-move.js';

export const moves: Command = {
  names: ['moves', '著法', '着法'],
  aliases: ['m', 'show', '走法'],
  takes: ['[CELL]', '[位置]'],
  help: [
    "list the legal moves, or show a piece's on the board",
    '列出可走的著法，或在棋盤上標出一枚棋子的走法',
    '列出可走的着法，或在棋盘上标出一枚棋子的走法',
  ],
  complete: (scene) =>
    scene
      .choices()
      .flatMap((move) => (fromOf(move) === Cells.Nowhere ? [] : scene.game.variant.layout.cellName(fromOf(move)))),
  run(scene, argument) {
    const cell = parseCell(scene.game.position, argument);
    if (scene.choices().length === 0) scene.desk.tell(GAME.gameIsOver);
    else if (argument === '') scene.desk.show(listMoves(scene, scene.choices()));
    else if (cell === undefined) scene.desk.tell(GAME.noSuchCell, { text: quote(argument) });
    else showMovesFrom(scene, cell);
  },
};

export const hint: Command = {
  names: ['hint', '提示'],
  help: ['ask the engine for a move', '請電腦建議一步棋', '请电脑建议一步棋'],
  async run(scene) {
    const { desk, game, viewer } = scene;
    if (scene.choices().length === 0) return desk.tell(GAME.gameIsOver);
    desk.dialogue.status(desk.words(GAME.pondering));
    const { move, score } = await desk.opponent.advise(game, scene.limits, scene.choices());
    const marks = [fromOf(move), toOf(move)].filter((cell) => cell !== Cells.Nowhere);
    if (desk.dialogue.isLive) desk.show(['', drawBoard(game.position, desk.look, { viewer, marks })]);
    const spellings = new Set([moveText(game.position, move, desk), makeMove(game.position, move)]);
    return desk.tell(GAME.hint, { move: [...spellings].join(', '), score: scoreText(score) });
  },
};

export function turnBoard(scene: Scene): void {
  scene.viewer = (scene.viewer + 1) % scene.game.variant.seats;
  scene.draw();
}

export const flip: Command = {
  names: ['flip', '翻轉', '翻转'],
  help: ["turn the board to the next seat's side", '把棋盤轉向下一方', '把棋盘转向下一方'],
  run: turnBoard,
};

export const board: Command = {
  names: ['board', '棋盤', '棋盘'],
  aliases: ['d'],
  help: ['draw the board again', '重新顯示棋盤', '重新显示棋盘'],
  run: (scene) => scene.draw(),
};

export const history: Command = {
  names: ['history', '棋譜', '棋谱'],
  aliases: ['list'],
  help: ['list the moves played', '列出已走的著法', '列出已走的着法'],
  run(scene) {
    const plies = scene.history();
    if (plies.length === 0) scene.desk.tell(GAME.noMovesYet);
    scene.desk.show(filled(plies, scene.desk.columns));
  },
};

export const fen: Command = {
  names: ['fen', '局面'],
  help: ['print the position as a FEN', '顯示局面的 FEN', '显示局面的 FEN'],
  run: (scene) => scene.desk.show([scene.game.fen()]),
};

export const notation: Command = {
  names: ['notation', '記法', '记法'],
  takes: ['NAME', '名稱', '名称'],
  help: [
    `write moves in ${NOTATIONS.join(', ')}`,
    `改用記譜法：${NOTATIONS.join('、')}`,
    `改用记谱法：${NOTATIONS.join('、')}`,
  ],
  complete: () => [...NOTATIONS],
  run({ desk, game }, argument) {
    const chosen = NOTATIONS.find((each) => each === argument.toLowerCase());
    desk.notation = chosen ?? desk.notation;
    desk.tell(GAME.notationIs, { notation: notationFor(game.variant, desk) });
    if (!chosen) desk.tell(GAME.chooseFrom, { names: listed(NOTATIONS, desk.look) });
  },
};

export const rules: Command = {
  names: ['rules', '規則', '规则'],
  help: ['explain the game', '說明規則', '说明规则'],
  run: ({ desk, game }) => desk.show([explainRules(game.variant, desk.look).trimEnd()]),
};

export const quit: Command = {
  names: ['quit', '退出'],
  aliases: ['q', 'exit', '離開', '离开'],
  help: ['leave; an unfinished game is kept', '離開；未下完的棋局會保留', '离开；未下完的棋局会保留'],
  run: () => ({ kind: 'quit' }),
};
