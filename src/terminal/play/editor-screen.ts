import { armyOf, type Cell, type Piece } from '../../core/encoding.js';
import { InputError, quote } from '../../definition/errors.js';
import { glyphOf } from '../../diagram/scene.js';
import { seatLabel } from '../../diagram/text/style.js';
import { renderText } from '../../diagram/text.js';
import type { Game } from '../../game/game.js';
import { sideName } from '../../i18n/names.js';
import { PLAY } from '../../i18n/play.js';
import { EDITOR } from '../../i18n/study.js';
import { formatList, LANGUAGES } from '../../i18n/translate.js';
import { parseSides } from '../../session/new-game.js';
import { PositionEditor } from '../../session/position-editor.js';
import { type CommandResult, Commands } from './commands.js';
import type { NextScreen, PlayContext } from './context.js';

/** No piece's name and list of cells is longer. */
const MAX_LINE = 300;

/** Sets up a position piece by piece. */
export class EditorScreen {
  readonly editor: PositionEditor;
  isCancelled = false;

  constructor(
    readonly context: PlayContext,
    game: Game,
    private readonly viewer: number,
  ) {
    this.editor = new PositionEditor(game.variant, game.fen());
  }

  /** Gives nothing if the position is discarded. */
  async run(): Promise<CommandResult> {
    const { context } = this;
    this.draw();
    context.say(EDITOR.tip);
    while (!this.isCancelled) {
      const line = await context.prompter.ask({
        prompt: () => context.translate(EDITOR.prompt),
        complete: (typed) => EDITOR_COMMANDS.complete(this, typed),
      });
      const next = typeof line === 'string' ? await EDITOR_COMMANDS.execute(this, line) : QUIT;
      if (next) return next;
    }
    return undefined;
  }

  /** The board has coordinates whatever the notation, since cells are typed so. */
  draw(): void {
    const { context, viewer } = this;
    const { position } = this.editor;
    const seat = seatLabel(position, position.seat, context.style);
    context.printLines([
      '',
      renderText(position, context.style, { viewer }),
      context.translate(EDITOR.toMove, { seat }),
    ]);
  }
}

const QUIT: NextScreen = { kind: 'quit' };

/** Splits a line into its first words and the cells that end it. */
function readCells({ context, editor }: EditorScreen, line: string): { words: string; cells: Cell[] } {
  const text = line.length > MAX_LINE ? '' : line.normalize('NFKC');
  const [, words, list] = /^(.*?)\s*((?:[a-z]\d+[\s,-]*)+)$/i.exec(text) ?? [];
  if (list === undefined) throw new InputError(context.translate(EDITOR.notUnderstood, { text: quote(line) }));
  const cells = Array.from(list.matchAll(/[a-z]\d+/gi), ([name]) => {
    const cell = editor.variant.layout.cellNamed(name.toLowerCase());
    if (cell === undefined) throw new InputError(context.translate(PLAY.noSuchCell, { text: quote(name) }));
    return cell;
  });
  return { words, cells };
}

/** The pieces that some words may mean. They may start with an army's name, or in Chinese with its first character. */
function piecesMeant(screen: EditorScreen, words: string): Piece[] {
  const { context, editor } = screen;
  const { variant } = editor;
  for (const [index, { name }] of variant.definition.armies.entries()) {
    const names = LANGUAGES.map((language) => sideName(variant, name, language).toLowerCase());
    const prefix = [`${names[0]} `, ...names.slice(1).flatMap((each) => [each, each[0]])].find(
      (each) => words.toLowerCase().startsWith(each) && !/^[a-z]$/.test(each),
    );
    const kinds = editor.piecesNamed(words.slice(prefix?.length).trim()).map((each) => variant.layout.nameOf(each));
    const found = variant.layout.pieces.filter(
      (piece) => armyOf(piece) === index + 1 && kinds.includes(variant.layout.nameOf(piece)),
    );
    if (prefix && found.length > 0) return found;
  }
  const named = editor.piecesNamed(words);
  if (named.length === 0)
    throw new InputError(context.translate(EDITOR.noSuchPiece, { text: quote(words), names: pieceNames(screen) }));
  const drawnSo = named.filter((piece) => [false, true].some((simple) => glyphOf(variant, piece, simple) === words));
  return drawnSo.length > 0 ? drawnSo : named;
}

function pieceNames({ context, editor: { variant } }: EditorScreen): string {
  const { language } = context.style;
  const names = variant.layout.pieces.map((piece) =>
    language === 'en' ? variant.layout.nameOf(piece) : glyphOf(variant, piece, language === 'zh-Hans'),
  );
  return formatList([...new Set(names)], language);
}

function place(screen: EditorScreen, line: string): void {
  const { context, editor } = screen;
  const { layout } = editor.variant;
  if (line === '') return;
  const { words, cells } = readCells(screen, line);
  const refuse = (cell: Cell): InputError =>
    new InputError(context.translate(EDITOR.cannotStand, { cell: layout.cellName(cell) }));
  if (words === '') {
    const [from, to] = cells;
    if (cells.length !== 2 || editor.position.board[from] === 0) {
      throw new InputError(context.translate(EDITOR.notUnderstood, { text: quote(line) }));
    }
    if (!editor.move(from, to)) throw refuse(to);
  } else {
    const meant = piecesMeant(screen, words);
    const pieces = cells.map((cell) => {
      const fitting = meant.filter((piece) => editor.mayStand(piece, cell));
      if (fitting.length === 0) throw refuse(cell);
      if (fitting.length > 1) throw new InputError(context.translate(EDITOR.whichSide, { text: quote(words) }));
      return fitting[0];
    });
    for (const [index, cell] of cells.entries()) editor.put(cell, pieces[index]);
  }
  screen.draw();
}

function reserve(screen: EditorScreen, argument: string): void {
  const { context, editor } = screen;
  const [, words, count] = /^(\D+)(\d\d?)$/.exec(argument.normalize('NFKC')) ?? [];
  if (!words) throw new InputError(context.translate(EDITOR.needsCount));
  const [piece, other] = piecesMeant(screen, words.trim());
  const text = quote(words.trim());
  if (other) throw new InputError(context.translate(EDITOR.whichSide, { text }));
  if (!editor.setReserve(piece, Number(count))) throw new InputError(context.translate(EDITOR.noReserve, { text }));
}

/** A command that changes the position, which is then drawn. */
const change =
  (apply: (screen: EditorScreen, argument: string) => void) => (screen: EditorScreen, argument: string) => {
    apply(screen, argument);
    screen.draw();
  };

const EDITOR_COMMANDS: Commands<EditorScreen> = new Commands<EditorScreen>(
  {
    remove: change((screen, argument) => {
      for (const cell of readCells(screen, argument).cells) screen.editor.put(cell, 0);
    }),
    reserve: change(reserve),
    clear: change(({ editor }) => editor.clear()),
    reset: change(({ editor }, fen) => editor.load(fen || undefined)),
    turn: change(({ editor }, side) => {
      const { variant, position } = editor;
      editor.setTurn(
        (side === '' ? undefined : parseSides(variant, side, 0)[0]) ?? (position.seat + 1) % variant.seats,
      );
    }),
    fen: ({ context, editor }) => context.printLines([editor.fen()]),
    done: ({ editor }) => ({ kind: 'study', record: editor.record(), isNew: true }),
    cancel(screen) {
      screen.isCancelled = true;
    },
    quit: () => QUIT,
  },
  {},
  place,
  EDITOR.about,
);
