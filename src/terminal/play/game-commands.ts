// The commands of a game in progress.
import { peekedOf } from '../../core/encoding.js';
import { pieceText } from '../../diagram/text/tokens.js';
import { playedVariant } from '../../explain/game-names.js';
import { GAME } from '../../i18n/play.js';
import { listed } from '../../i18n/translate.js';
import { FULL_SKILL } from '../../search/request.js';
import { levelText, NAMED_LEVELS, parseLevel } from '../../session/levels.js';
import { newSession, rematch } from '../../session/new-game.js';
import { applySetup, parseSetup, SETUPS } from '../../session/setups.js';
import { allGames } from '../../variants/registry.js';
import { type Command, Commands } from './commands.js';
import { games, load, save } from './file-commands.js';
import type { GameScene } from './game-scene.js';
import { board, fen, flip, hint, history, moves, notation, quit, rules, turnBoard } from './shared-commands.js';
import { parseCell, readMove } from './typed-move.js';

const YES = /^(y|yes|ok|draw|是|好|同意|和|求和)$/i;

/** Whether a person is on the move in a game that goes on. If not, the player is told. */
function mayAct({ desk, session }: GameScene): boolean {
  if (session.result().over) desk.tell(GAME.gameIsOver);
  else if (session.players[session.seat] !== 'person') desk.tell(GAME.notYourTurn);
  else return true;
  return false;
}

const undo: Command<GameScene> = {
  names: ['undo', '悔棋'],
  aliases: ['u', 'back', 'takeback'],
  help: ['take back your last move', '收回上一步棋'],
  run(scene) {
    const undone = scene.session.undo();
    if (undone) scene.changed(scene.desk.words(undone.reshuffled ? GAME.reshuffled : GAME.undone));
    else scene.desk.tell(scene.session.hasDisclosed() ? GAME.disclosed : GAME.nothingToUndo);
  },
};

const resign: Command<GameScene> = {
  names: ['resign', '認輸', '认输'],
  help: ['give up the game', '認輸', '认输'],
  run(scene) {
    if (mayAct(scene)) scene.forfeit('resignation');
  },
};

const draw: Command<GameScene> = {
  names: ['draw', '求和'],
  aliases: ['和棋', '提和'],
  help: ['offer a draw', '提議和棋', '提议和棋'],
  async run(scene) {
    if (!mayAct(scene)) return;
    const { desk, session } = scene;
    for (const seat of [...session.seatsOf('engine'), ...session.seatsOf('person')]) {
      if (seat === session.seat) continue;
      const values = { seat: scene.label(seat) };
      desk.dialogue.status(desk.words(GAME.thinking, values));
      const agrees =
        session.players[seat] === 'engine'
          ? await desk.opponent.acceptsDraw(session, seat)
          : YES.test(String(await desk.dialogue.ask({ prompt: () => desk.words(GAME.drawAsked, values) })));
      if (!agrees) return desk.tell(GAME.drawDeclined, values);
    }
    session.agreeDraw();
    scene.changed();
  },
};

const peek: Command<GameScene> = {
  names: ['peek', '看子'],
  help: ['see, in private, the face-down pieces that you took', '私下查看自己吃到的暗子'],
  async run(scene) {
    if (!mayAct(scene)) return;
    const { desk, session } = scene;
    const seat = scene.label(session.seat);
    const pieces = session.plies
      .filter((ply) => ply.seat === session.seat && peekedOf(ply.outcome) !== 0)
      .map(({ outcome }) => pieceText(session.variant, peekedOf(outcome), desk.look));
    if (pieces.length === 0) return desk.tell(GAME.nothingPeeked, { seat });
    const isShared = desk.dialogue.isLive && session.seatsOf('person').length > 1;
    if (isShared) await desk.dialogue.ask({ prompt: () => desk.words(GAME.peekAsked) });
    desk.tell(GAME.peeked, { seat, pieces: pieces.join(' ') });
    if (!isShared) return;
    await desk.dialogue.ask({ prompt: () => desk.words(GAME.peekDone) });
    desk.dialogue.wipe();
    scene.draw();
  },
};

const level: Command<GameScene> = {
  names: ['level', '棋力'],
  aliases: ['難度', '难度'],
  takes: ['LEVEL', '等級', '等级'],
  help: ["change the engine's strength", '調整電腦的棋力', '调整电脑的棋力'],
  complete: ({ desk }) => NAMED_LEVELS.map(({ names }) => desk.words(names)),
  run({ desk, session }, argument) {
    const chosen = parseLevel(argument);
    session.level = chosen ?? session.level;
    desk.tell(GAME.levelIs, { level: levelText(session.level, desk.look) });
    const names = NAMED_LEVELS.map((each) => desk.words(each.names));
    if (chosen === undefined) desk.tell(GAME.levelChoices, { most: FULL_SKILL, names: listed(names, desk.look) });
  },
};

const setup: Command<GameScene> = {
  names: ['setup', '佈陣', '布阵'],
  takes: ['NAME', '名稱', '名称'],
  help: ['in janggi, arrange your horses and elephants', '朝鮮象棋：選擇馬象的位置', '朝鲜象棋：选择马象的位置'],
  complete: ({ desk }) => SETUPS.map(({ names }) => desk.words(names)),
  run(scene, argument) {
    const { desk, session } = scene;
    if (!scene.maySetUp()) return desk.tell(GAME.setupTooLate);
    if (argument === '') return desk.tell(GAME.chooseFrom, { names: scene.setupNames() });
    const start = applySetup(session.variant, session.origin.fen, session.seat, parseSetup(argument));
    // A person's first move stands. The engine chooses its own again, as it would have on seeing the set-up.
    const kept = session.plies.filter(({ seat }) => session.players[seat] === 'person').map(({ text }) => text);
    return scene.replace(rematch(session, { fen: start, moves: kept, started: session.origin.started }));
  },
};

const newGame: Command<GameScene> = {
  names: ['new', '新局'],
  takes: ['[GAME]', '[棋種]', '[棋种]'],
  help: [
    'start another game; an unfinished one is kept',
    '開始新的一局；未下完的會保留',
    '开始新的一局；未下完的会保留',
  ],
  complete: () => allGames().map(({ id }) => id),
  run: ({ desk, session }, argument) => ({
    kind: 'game',
    session:
      argument === ''
        ? rematch(session)
        : newSession(playedVariant(argument), { ...desk.habits, level: session.level, side: undefined }),
  }),
};

const study: Command<GameScene> = {
  names: ['study', '覆盤', '复盘'],
  aliases: ['review', '復盤'],
  help: ['step through this game from its start', '從頭重看這一局', '从头重看这一局'],
  run: (scene) => ({ kind: 'study', record: scene.record() }),
};

/** In a face-down game, `flip c2` can only mean the piece. */
const flipBoardOrPiece: Command<GameScene> = {
  ...flip,
  takes: ['', ''],
  run(scene, argument) {
    if (argument === '') turnBoard(scene);
    else
      playTyped(
        scene,
        parseCell(scene.game.position, argument) === undefined ? `flip ${argument}` : argument.repeat(2),
      );
  },
};

function playTyped(scene: GameScene, line: string): void {
  if (line === '' || !mayAct(scene)) return;
  const move = readMove(scene, line, GAME_COMMANDS.nearest(line));
  if (move !== undefined) scene.play(move);
}

export const GAME_COMMANDS: Commands<GameScene> = new Commands(
  [
    moves,
    hint,
    undo,
    flipBoardOrPiece,
    resign,
    draw,
    save,
    load,
    games,
    newGame,
    study,
    level,
    setup,
    peek,
    history,
    board,
    fen,
    notation,
    rules,
    quit,
  ],
  playTyped,
);
