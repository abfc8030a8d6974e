// The commands of a study.
import { InputError, quote } from '../../definition/errors.js';
import { GAME } from '../../i18n/play.js';
import { STUDY } from '../../i18n/study.js';
import { newSession } from '../../session/new-game.js';
import { type Command, Commands, parseCount } from './commands.js';
import type { Desk } from './desk.js';
import { load, save } from './file-commands.js';
import { unfinishedGames } from './game-store.js';
import { openFile } from './open-file.js';
import { board, fen, flip, hint, history, moves, notation, quit, rules } from './shared-commands.js';
import type { StudyScene } from './study-scene.js';
import { readMove } from './typed-move.js';

function countOf(desk: Desk, text: string): number {
  const count = parseCount(text);
  if (count === undefined) throw new InputError(desk.words(STUDY.needsNumber, { text: quote(text) }));
  return count;
}

/** Takes up to a typed number of steps, and draws the board if it took any. */
function step(scene: StudyScene, argument: string, once: () => boolean): boolean {
  const count = countOf(scene.desk, argument || '1');
  let taken = 0;
  while (taken < count && once()) taken++;
  if (taken > 0) scene.draw();
  return taken > 0;
}

function stepOn(scene: StudyScene, argument: string): void {
  if (!step(scene, argument, () => scene.study.forward())) scene.desk.show(scene.outlook());
}

const next: Command<StudyScene> = {
  names: ['next', '下一步'],
  aliases: ['n', 'f', 'forward'],
  takes: ['[N]', '[步數]', '[步数]'],
  help: [
    'step on, as Enter does; a number alone picks a variation',
    '前進，同 Enter；只輸入編號則選擇變著',
    '前进，同 Enter；只输入编号则选择变着',
  ],
  run: stepOn,
};

const back: Command<StudyScene> = {
  names: ['back', '上一步'],
  aliases: ['b', 'p', 'prev', 'previous', 'undo', 'u', '悔棋'],
  takes: next.takes,
  help: ['step back', '後退', '后退'],
  run(scene, argument) {
    if (!step(scene, argument, () => scene.study.back())) scene.desk.tell(STUDY.atStart);
  },
};

/** A command that moves through the record in one leap. */
const leap = (go: (scene: StudyScene) => void) => (scene: StudyScene) => {
  go(scene);
  scene.draw();
};

const start: Command<StudyScene> = {
  names: ['start', '開頭', '开头'],
  aliases: ['first'],
  help: ['go to the start', '回到開始局面', '回到开始局面'],
  run: leap(({ study }) => study.toStart()),
};

const end: Command<StudyScene> = {
  names: ['end', '結尾', '结尾'],
  aliases: ['last'],
  help: ['go to the end of this line', '走到這一路的最後', '走到这一路的最后'],
  run: leap(({ study }) => study.toEnd()),
};

const main: Command<StudyScene> = {
  names: ['main', '主線', '主线'],
  help: ['go back to where the main line was left', '回到離開主線的地方', '回到离开主线的地方'],
  run: leap(({ study }) => study.toMainLine()),
};

const fork: Command<StudyScene> = {
  names: ['fork', '變著', '变着'],
  help: ['go on to the next choice of variations', '走到下一個有變著的地方', '走到下一个有变着的地方'],
  run: leap(({ study }) => study.toFork()),
};

const resume: Command<StudyScene> = {
  names: ['resume', '繼續', '继续'],
  help: ['go back to your last unfinished game', '回到上一盤未下完的棋', '回到上一盘未下完的棋'],
  run({ desk }) {
    const [path] = unfinishedGames(desk.folder);
    return path ? openFile(path) : desk.tell(GAME.noGames);
  },
};

const goto: Command<StudyScene> = {
  names: ['goto', '跳到'],
  aliases: ['go'],
  takes: ['N', '回合'],
  help: ['go to just before move N', '跳到某一回合之前'],
  run(scene, argument) {
    const number = countOf(scene.desk, argument);
    if (scene.study.toMoveNumber(number)) scene.draw();
    else scene.desk.tell(STUDY.noSuchMove, { number });
  },
};

const game: Command<StudyScene> = {
  names: ['game', '選局', '选局'],
  aliases: ['games'],
  takes: ['[N]', '[編號]', '[编号]'],
  help: ['choose another game of the file', '選擇檔案中的另一局', '选择文件中的另一局'],
  async run({ desk, source }, argument) {
    const file = source?.file;
    if (!file) return desk.tell(STUDY.onlyGame);
    if (argument === '') return { kind: 'choice', file };
    const number = countOf(desk, argument);
    if (number > file.titles.length) return desk.tell(GAME.numberFrom, { most: file.titles.length });
    return file.study(number);
  },
};

const play: Command<StudyScene> = {
  names: ['play', '續弈', '续弈'],
  takes: ['[SIDE]', '[哪一方]'],
  help: [
    'play on against the engine, as the side to move or another',
    '從這裡與電腦續弈，預設由你先走',
    '从这里与电脑续弈，默认由你先走',
  ],
  complete: ({ game }) => game.variant.definition.seats.map(({ name }) => name.toLowerCase()),
  run({ desk, game: { variant, startFen, moves, seat } }, argument) {
    const side = argument || (desk.habits.side ?? String(seat + 1));
    return { kind: 'game', session: newSession(variant, { ...desk.habits, fen: startFen, moves, side }) };
  },
};

function follow(scene: StudyScene, line: string): void {
  const { desk, study } = scene;
  const choice = parseCount(line);
  const count = study.continuations().length;
  if (line === '' || (choice !== undefined && count === 0)) stepOn(scene, '');
  else if (choice !== undefined && choice <= count) step(scene, '', () => study.forward(choice - 1));
  else if (choice !== undefined && line.length < 3) desk.tell(GAME.numberFrom, { most: count });
  else {
    const move = readMove(scene, line, STUDY_COMMANDS.nearest(line));
    if (move !== undefined && !step(scene, '', () => study.follow(move))) desk.tell(STUDY.needsOutcome);
  }
}

export const STUDY_COMMANDS: Commands<StudyScene> = new Commands(
  [
    next,
    back,
    start,
    end,
    goto,
    fork,
    main,
    play,
    game,
    resume,
    history,
    moves,
    hint,
    flip,
    save,
    load,
    board,
    fen,
    notation,
    rules,
    quit,
  ],
  follow,
);
