import { outcomesOf } from '../../core/chance.js';
import { type Cell, Cells, fromOf, type Move, toOf } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { InputError, quote } from '../../definition/errors.js';
import { seatLabel } from '../../diagram/text/style.js';
import { filled } from '../../diagram/text/wrap.js';
import { drawBoard } from '../../diagram/text.js';
import { moveText } from '../../explain/moves.js';
import { whyIllegal } from '../../explain/why-illegal.js';
import { GAME, MOVE_FAULTS } from '../../i18n/play.js';
import { inLanguage, type Language, listed } from '../../i18n/translate.js';
import { makeMove } from '../../notation/coordinates.js';
import { AmbiguousMove, IllegalMove, makeNotated, NOTATIONS, parseTyped } from '../../notation/notations.js';
import type { Scene } from './desk.js';

const PASS_WORDS = ['pass', 'stop', '停', '停著', '停着', '過', '过'];

/** A pass, or the stop that ends a turn early. */
export function isPass(position: Position, move: Move): boolean {
  const from = fromOf(move);
  if (from === Cells.Nowhere || outcomesOf(position, move).length > 0) return false;
  const isSpeltTwice = makeMove(position, move) === position.variant.layout.cellName(from).repeat(2);
  return isSpeltTwice && (position.midTurn || position.royals.includes(from));
}

/** The cell that a word names, whatever its case and width. */
export const parseCell = (position: Position, text: string): Cell | undefined =>
  position.variant.layout.cellNamed(text.normalize('NFKC').toLowerCase());

/** The move that a line names. Otherwise the player is told what is wrong, or shown the moves of a piece that it names. */
export function readMove(scene: Scene, line: string, nearestCommand?: string): Move | undefined {
  const { desk } = scene;
  const { position } = scene.game;
  const choices = scene.choices();
  const text = quote(line);
  if (PASS_WORDS.includes(line.toLowerCase())) {
    const pass = choices.find((move) => isPass(position, move));
    if (pass === undefined) desk.tell(GAME.noPass);
    return pass;
  }
  try {
    const move = parseTyped(position, line);
    if (choices.includes(move)) return move;
    desk.tell(GAME.illegal, { text, why: desk.words(GAME.notInHand) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cell = parseCell(position, line);
    if (error instanceof AmbiguousMove) {
      const moves = error.moves.map((move) => makeMove(position, move));
      desk.tell(GAME.ambiguous, { text, moves: listed(moves, desk.look) });
    } else if (choices.some((move) => fromOf(move) === cell)) {
      showMovesFrom(scene, cell as Cell);
    } else if (error instanceof IllegalMove) {
      desk.tell(GAME.illegal, { text, why: whyIllegal(position, error.from, error.to, desk.look.language) });
    } else if (nearestCommand) {
      desk.tell(GAME.didYouMean, { text, command: nearestCommand });
    } else {
      const why = causeIn(error, desk.look.language);
      if (why) desk.tell(GAME.illegal, { text, why });
      else desk.tell(GAME.notAMove, { text });
    }
  }
  return undefined;
}

/** Why a move that names no two cells was refused, if that can be said in the language. */
function causeIn({ message }: InputError, language: Language): string | undefined {
  const cause = /^illegal move '.*?': (.+)$/.exec(message)?.[1];
  if (cause === undefined || language === 'en') return cause;
  const phrase = MOVE_FAULTS.find(([en]) => cause.includes(en));
  return phrase && inLanguage(language, phrase);
}

/** Lists moves in the player's notation. */
export function listMoves(scene: Scene, moves: readonly Move[]): string[] {
  const { desk, game } = scene;
  const texts = moves.map((move) =>
    isPass(game.position, move) ? desk.words(GAME.pass) : moveText(game.position, move, desk),
  );
  return filled(
    texts.sort(new Intl.Collator('en', { numeric: true }).compare),
    desk.columns,
    desk.words(GAME.movesAre, { moves: '' }),
  );
}

export function showMovesFrom(scene: Scene, cell: Cell): void {
  const { desk, viewer } = scene;
  const { position } = scene.game;
  const moves = scene.choices().filter((move) => fromOf(move) === cell);
  if (moves.length > 0) {
    desk.show(['', drawBoard(position, desk.look, { viewer, marks: moves.map(toOf) }), ...listMoves(scene, moves)]);
    return;
  }
  const seat = seatLabel(position, position.seat, desk.look);
  desk.tell(GAME.noMovesFrom, { seat, cell: position.variant.layout.cellName(cell) });
}

/** The moves that begin with this text: in the player's notation if any do, and otherwise in the first that has some. */
export function moveCompletions(scene: Scene, typed: string): string[] {
  const { position } = scene.game;
  const choices = scene.choices();
  const spellings = [
    (move: Move): string => moveText(position, move, scene.desk),
    ...NOTATIONS.flatMap((notation) =>
      [false, true].map(
        (traditional) => (move: Move) => makeNotated(position, { move, outcome: 0 }, notation, { traditional }),
      ),
    ),
  ];
  for (const spell of spellings) {
    const found = choices.map(spell).filter((text) => text.startsWith(typed));
    if (found.length > 0) return found.sort();
  }
  return [];
}
