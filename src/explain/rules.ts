// The rule page of a game or a house rule. It is generated from the definition, so it always agrees with the engine.

import { POOL } from '../core/chance.js';
import { armyOf, kindOf, NOBODY, type Piece } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import { type GameDefinition, isPromotedSide, type Note, type PieceDefinition } from '../definition/game-definition.js';
import { asPhrase, joined, listOf, msg, type Phrase, pieceName, sideTerm, type Text } from '../definition/phrase.js';
import { glyphOf } from '../diagram/scene.js';
import type { TextStyle } from '../diagram/text/style.js';
import { FACE_DOWN } from '../diagram/text/tokens.js';
import { fillLines } from '../diagram/text/wrap.js';
import { ROUTE } from '../i18n/moves-in-words.js';
import { phraseOf } from '../i18n/translate.js';
import { parseFen } from '../notation/fen.js';
import { HOUSE_RULES } from '../variants/catalogue.js';
import type { HouseRule } from '../variants/house-rules/house-rule.js';
import { loadVariant, select } from '../variants/registry.js';
import { capitalize, Page } from './page.js';
import { diagramKey, drawMoveDiagrams } from './rules/draw-diagrams.js';
import { decidesResult, describeEndings, summaryOf } from './rules/endings.js';
import { moveDiagramsOf } from './rules/move-diagrams.js';
import { describePiece } from './rules/pieces.js';
import { gameInfo, houseRuleInfo, introduce, nameAndId, namedId } from './variant-list.js';

const GRADES: Readonly<Record<Exclude<Note['grade'], 'result'>, Phrase>> = {
  source: msg`From the sources, the texts that describe the game:`,
  public: msg`From other public sources:`,
  ruling: msg`Rulings of ours, where the sources are silent:`,
};

function pieceTitle(page: Page, variant: Variant, piece: Piece): Phrase {
  const { layout } = variant;
  const owned = layout.pieces.filter((each) => kindOf(each) === kindOf(piece));
  const isHidden = variant.find(POOL)?.isHidden(piece);
  const glyphs = new Set(
    owned.map((each) => (isHidden ? FACE_DOWN : glyphOf(variant, each, page.style.language === 'zh-Hans'))),
  );
  const definition = layout.definitionOf(piece);
  const { letter, spellings } = definition;
  const name = capitalize(pieceName(layout.nameOf(piece)));
  const isNamedByGlyph = page.style.language !== 'en' && glyphs.size === 1 && glyphs.has(page.word(name));
  const title = phraseOf(ROUTE.title, {
    name,
    letter: spellings && (spellings.length === 1 || isPromotedSide(definition)) ? spellings[0] : letter,
    glyphs: isNamedByGlyph ? '' : [...glyphs].join(' '),
  });
  if (owned.length === layout.armies.length || armyOf(piece) === NOBODY) return title;
  const owners = owned.map((each) => sideTerm(layout.armyName(armyOf(each))));
  return msg`${title}, for ${listOf(owners, 'and')} only`;
}

/** Describes each named piece in words and diagrams, from the side of the first army that has it. */
function explainPieces(page: Page, variant: Variant, names: readonly string[]): void {
  const { layout } = variant;
  const pieces = names.flatMap((name) => layout.pieces.find((piece) => layout.nameOf(piece) === name) ?? []);
  const diagrams = pieces.map((piece) => (armyOf(piece) === NOBODY ? [] : moveDiagramsOf(variant, piece)));
  const hasZones = ({ area, promotion, moves }: PieceDefinition): unknown =>
    area ?? promotion ?? moves.find(({ from }) => from);
  if (pieces.some((piece) => hasZones(layout.definitionOf(piece))))
    page.text(
      msg`Ranks and zones are given for ${sideTerm(layout.armyName(1))}. Each other army has them on its own side.`,
    );
  const isBounded = pieces.some((piece) => layout.definitionOf(piece).area);
  const key = diagramKey(diagrams.flat(), isBounded, page.style).map((item) => page.word(item));
  page.block(fillLines(key, page.columns, page.word(msg`Key: `), '   '));
  for (const [index, piece] of pieces.entries()) {
    page.title(pieceTitle(page, variant, piece));
    page.text(describePiece(variant, piece), '  ');
    page.block(drawMoveDiagrams(variant, piece, diagrams[index], page.style, page.columns));
  }
}

function describeFacing({ facing, board }: GameDefinition): Phrase[] {
  if (!facing?.forbidden) return [];
  const diagonal = msg`diagonal`;
  const lines = [msg`file`, diagonal, msg`rank`, diagonal];
  const names = board.drawing.lattice
    ? [msg`line`]
    : [...new Set(facing.headings.map((heading) => lines[heading % 4]))];
  return [
    msg`Royal pieces may not face: no move may leave the mover's on a ${listOf(names, 'or')} with another, and nothing
      between.`,
  ];
}

function explainNotes(page: Page, notes: readonly Note[]): void {
  if (notes.length > 0) page.heading(msg`Where the rules come from`);
  for (const [grade, heading] of Object.entries(GRADES)) {
    const texts = notes.flatMap((note) => (note.grade === grade ? note.text : []));
    if (texts.length > 0) page.text(heading);
    page.list(texts);
  }
}

function explainList(page: Page, heading: Text, items: readonly Text[]): void {
  if (items.length > 0) page.heading(heading);
  page.list(items);
}

/** How a game is played, with its house rules applied. There is no line break at the end. */
export function explainRules(variant: Variant, style: TextStyle, page = new Page(style)): string {
  const { definition } = variant;
  const inForce = HOUSE_RULES.filter(({ id }) => variant.id.split('+').slice(1).includes(id));
  page.game = definition;
  introduce(page, gameInfo(definition));
  explainList(
    page,
    msg`House rules in force`,
    inForce.map((rule) => msg`${nameAndId(rule)}: ${asPhrase(rule.summary)}`),
  );

  page.heading(msg`The start`);
  page.board(parseFen(variant, definition.start));
  page.text(definition.start, 'FEN: ');

  page.heading(msg`The pieces`);
  explainPieces(page, variant, Object.keys(definition.pieces));
  const mechanics = variant.rules.filter((_, index) => !decidesResult(variant.mechanics[index]));
  explainList(page, msg`Other rules`, [...describeFacing(definition), ...mechanics.map(summaryOf)]);
  explainList(page, msg`How the game ends`, describeEndings(variant));
  const results = definition.notes.flatMap(({ grade, text }) => (grade === 'result' ? text : []));
  explainList(page, msg`With best play`, results);
  explainNotes(page, definition.notes);
  if (inForce.length === 0 && definition.houseRules.length > 0) {
    page.heading(msg`House rules`);
    const [first] = definition.houseRules;
    page.text(
      msg`Add any of these with +, as in ${variant.id}+${first}: ${joined(definition.houseRules.map(namedId))}.`,
    );
  }
  return page.toString();
}

/** What a house rule does, shown on the first game that takes it. */
export function explainHouseRule(rule: HouseRule, style: TextStyle, page = new Page(style)): string {
  const entry = houseRuleInfo(rule);
  introduce(page, entry);
  if (entry.games.length > 0) {
    const { game } = select(entry.games[0]);
    const variant = loadVariant(`${game.id}+${rule.id}`);
    page.game = variant.definition;
    const { pieces, rules } = variant.definition;
    const changed = Object.keys(pieces).filter((name) => pieces[name] !== game.pieces[name]);
    if (changed.length > 0) {
      page.heading(msg`The pieces that it changes or adds, in ${nameAndId(game)}`);
      explainPieces(page, variant, changed);
    }
    explainList(
      page,
      msg`What it adds`,
      rules.flatMap((each) => (game.rules.includes(each) ? [] : summaryOf(each))),
    );
  }
  explainNotes(page, entry.notes);
  return page.toString();
}
