// The rule page of a game or a house rule. It is generated from the definition, so it always agrees with the engine.
import { POOL } from '../core/chance.js';
import { armyOf, kindOf, NOBODY, type Piece } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import type { GameDefinition, Note, PieceDefinition } from '../definition/game-definition.js';
import { glyphOf } from '../diagram/scene.js';
import type { TextStyle } from '../diagram/text/style.js';
import { FACE_DOWN } from '../diagram/text/tokens.js';
import { fillLines } from '../diagram/text/wrap.js';
import { renderText } from '../diagram/text.js';
import { parseFen } from '../notation/fen.js';
import { HOUSE_RULES } from '../variants/catalogue.js';
import type { HouseRule } from '../variants/house-rules/house-rule.js';
import { loadVariant, select } from '../variants/registry.js';
import { capitalize, joinWords, Page } from './page.js';
import { diagramKey, drawMoveDiagrams } from './rules/draw-diagrams.js';
import { decidesResult, describeEndings } from './rules/endings.js';
import { moveDiagramsOf } from './rules/move-diagrams.js';
import { describePiece } from './rules/pieces.js';
import { gameInfo, houseRuleInfo, introduce } from './variant-list.js';

const GRADES: Readonly<Record<Note['grade'], string>> = {
  source: 'From the sources, the texts that describe the game:',
  public: 'From other public sources:',
  ruling: 'Rulings of ours, where the sources are silent:',
};

function pieceTitle(variant: Variant, piece: Piece, style: TextStyle): string {
  const { layout } = variant;
  const owned = layout.pieces.filter((each) => kindOf(each) === kindOf(piece));
  const isHidden = variant.find(POOL)?.isHidden(piece);
  const glyphs = new Set(
    owned.map((each) => (isHidden ? FACE_DOWN : glyphOf(variant, each, style.language === 'zh-Hans'))),
  );
  const { letter, spellings } = layout.definitionOf(piece);
  const isShared = owned.length === layout.armies.length || armyOf(piece) === NOBODY;
  const owners = isShared
    ? ''
    : `, for ${joinWords(
        owned.map((each) => layout.armyName(armyOf(each))),
        'and',
      )} only`;
  return `${capitalize(layout.nameOf(piece))} (${spellings?.length === 1 ? spellings[0] : letter}) ${[...glyphs].join(' ')}${owners}`;
}

/** Describes each named piece in words and diagrams, from the side of the first army that has it. */
function explainPieces(page: Page, variant: Variant, names: readonly string[]): void {
  const { layout } = variant;
  const pieces = names.flatMap((name) => layout.pieces.find((piece) => layout.nameOf(piece) === name) ?? []);
  const diagrams = pieces.map((piece) => (armyOf(piece) === NOBODY ? [] : moveDiagramsOf(variant, piece)));
  const hasZones = ({ area, promotion, moves }: PieceDefinition): unknown =>
    area ?? promotion ?? moves.find(({ from }) => from);
  if (pieces.some((piece) => hasZones(layout.definitionOf(piece))))
    page.text(`Ranks and zones are given for ${layout.armyName(1)}. Each other army has them on its own side.`);
  const isBounded = pieces.some((piece) => layout.definitionOf(piece).area);
  page.block(fillLines(diagramKey(diagrams.flat(), isBounded, page.style), page.columns, 'Key: ', '   '));
  for (const [index, piece] of pieces.entries()) {
    page.title(pieceTitle(variant, piece, page.style));
    page.text(describePiece(variant, piece).join(' '), '  ');
    page.block(drawMoveDiagrams(variant, piece, diagrams[index], page.style, page.columns));
  }
}

function describeFacing({ facing, board }: GameDefinition): string[] {
  if (!facing?.forbidden) return [];
  const lines = ['file', 'diagonal', 'rank', 'diagonal'];
  const names = board.drawing.lattice ? ['line'] : [...new Set(facing.headings.map((heading) => lines[heading % 4]))];
  return [
    `Royal pieces may not face: no move may leave the mover's on a ${joinWords(names)} with another, and nothing between.`,
  ];
}

function explainNotes(page: Page, notes: readonly Note[]): void {
  if (notes.length > 0) page.heading('Where the rules come from');
  for (const [grade, heading] of Object.entries(GRADES)) {
    const texts = notes.flatMap((note) => (note.grade === grade ? note.text : []));
    if (texts.length > 0) page.text(heading);
    page.list(texts);
  }
}

function explainList(page: Page, heading: string, items: readonly string[]): void {
  if (items.length > 0) page.heading(heading);
  page.list(items);
}

/** How a game is played, with its house rules applied. There is no line break at the end. */
export function explainRules(variant: Variant, style: TextStyle): string {
  const { definition } = variant;
  const page = new Page(style);
  const inForce = HOUSE_RULES.filter(({ id }) => variant.id.split('+').slice(1).includes(id));
  introduce(page, gameInfo(definition));
  explainList(
    page,
    'House rules in force',
    inForce.map(({ id, summary }) => `${id}: ${summary}`),
  );

  page.heading('The start');
  page.block(renderText(parseFen(variant, definition.start), page.style).split('\n'));
  page.text(definition.start, 'FEN: ');

  page.heading('The pieces');
  explainPieces(page, variant, Object.keys(definition.pieces));
  const mechanics = variant.rules.filter((_, index) => !decidesResult(variant.mechanics[index]));
  explainList(page, 'Other rules', [...describeFacing(definition), ...mechanics.map(({ summary }) => summary)]);
  explainList(page, 'How the game ends', describeEndings(variant));
  explainNotes(page, definition.notes);
  if (inForce.length === 0 && definition.houseRules.length > 0) {
    page.heading('House rules');
    page.text(
      `Add any of these with +, as in ${variant.id}+${definition.houseRules[0]}: ${definition.houseRules.join(', ')}.`,
    );
  }
  return page.toString();
}

/** What a house rule does, shown on the first game that takes it. */
export function explainHouseRule(rule: HouseRule, style: TextStyle): string {
  const page = new Page(style);
  const entry = houseRuleInfo(rule);
  introduce(page, entry);
  if (entry.games.length > 0) {
    const { game } = select(entry.games[0]);
    const variant = loadVariant(`${game.id}+${rule.id}`);
    const { pieces, rules } = variant.definition;
    const changed = Object.keys(pieces).filter((name) => pieces[name] !== game.pieces[name]);
    if (changed.length > 0) {
      page.heading(`The pieces that it changes or adds, in ${game.id}`);
      explainPieces(page, variant, changed);
    }
    explainList(
      page,
      'What it adds',
      rules.flatMap((each) => (game.rules.includes(each) ? [] : each.summary)),
    );
  }
  explainNotes(page, entry.notes);
  return page.toString();
}
