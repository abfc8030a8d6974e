import { POOL } from '../../core/chance.js';
import { armyOf, type Cell, type Piece, type Seat } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { printable } from '../../definition/errors.js';
import { glyphOf } from '../../diagram/scene.js';
import { sideName } from '../../diagram/text/style.js';
import { inLanguage, type Language, type Phrase } from '../../i18n/translate.js';

/** Names the things of one position in one language. */
export class Speaker {
  constructor(
    readonly position: Position,
    private readonly language: Language,
  ) {}

  say(...phrase: Phrase): string {
    return printable(inLanguage(this.language, phrase));
  }

  cell(cell: Cell): string {
    return this.position.variant.layout.cellName(cell);
  }

  list(items: readonly string[]): string {
    if (this.language !== 'en') return items.join('、');
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
  }

  cells(cells: readonly Cell[]): string {
    return this.list(cells.map((cell) => this.cell(cell)));
  }

  /** In Chinese a piece goes by its character. */
  piece(piece: Piece): string {
    const { variant } = this.position;
    if (this.language === 'en') return variant.layout.nameOf(piece);
    return variant.find(POOL)?.isHidden(piece) ? '暗子' : glyphOf(variant, piece, this.language === 'zh-Hans');
  }

  /** "the horse on b1" */
  pieceOn(cell: Cell): string {
    const [piece, name] = [this.piece(this.position.board[cell]), this.cell(cell)];
    return this.say(`the ${piece} on ${name}`, `${name}的${piece}`);
  }

  army(piece: Piece): string {
    const { variant } = this.position;
    return sideName(variant, variant.layout.armyName(armyOf(piece)), this.language);
  }

  seat(seat: Seat): string {
    const { variant } = this.position;
    return sideName(variant, variant.definition.seats[seat].name, this.language);
  }
}
