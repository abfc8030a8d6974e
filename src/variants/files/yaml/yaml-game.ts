import type { Definition } from '../../../core/mechanic.js';
import { grid } from '../../../definition/board.js';
import { changesOf, LIMITS } from '../../../definition/check.js';
import { withChanges, withPieces } from '../../../definition/edit.js';
import { quote } from '../../../definition/errors.js';
import { farArmy, hasRule, type Names, nearArmy, type PieceDefinition } from '../../../definition/game-definition.js';
import { joined, msg } from '../../../definition/phrase.js';
import { EVERYWHERE } from '../../../definition/zones.js';
import { HOUSE_RULES } from '../../catalogue.js';
import { FURTHER_GAMES } from '../../further/list.js';
import { offeringShuffledCastling } from '../../house-rules/shuffled-castling.js';
import { definitionOf, type Selection, selectAmong } from '../../registry.js';
import { FILE_LIMITS, type ParsedVariant, suggestion } from '../common.js';
import { withShortHops } from '../short-hops.js';
import { armiesFit, readBoard, readSeats } from './board.js';
import { readEndings, readFacing } from './endings.js';
import type { Entry } from './entry.js';
import { readMechanics } from './mechanics.js';
import { inherited, readPiece, zonesOf } from './pieces.js';
import { Scope } from './scope.js';

const KEYS = [
  'parent',
  'house-rules',
  'name',
  'summary',
  'board',
  'seats',
  'zones',
  'pieces',
  'start',
  'facing',
  'mechanics',
  'endings',
] as const;
type GameFields = Partial<Record<(typeof KEYS)[number], Entry>>;

/** What a game without a parent starts from. */
const BLANK: Definition = {
  id: '',
  names: { en: '', zhHant: [], zhHans: [] },
  summary: '',
  standing: 'sourced',
  notes: [],
  board: grid(1, 1, { style: 'squares' }),
  seats: [
    { name: 'Red', letters: 'wr' },
    { name: 'Black', letters: 'b' },
  ],
  armies: [nearArmy('Red', 'red'), farArmy('Black', 'black')],
  pieces: {},
  start: '',
  stalemate: 'loses',
  rules: [],
  adjudication: { repetition: 'draw', noProgressPlies: 100, promotionIsProgress: true },
  houseRules: [],
};

/**
 * Without a `parent`, a game that has the id of a known one is a correction of it. One that is complete in itself does
 * not correct a further game, since its file may be older than that game.
 */
function readParent(id: string, entry: Entry, fields: GameFields, known: readonly Definition[]): Selection | undefined {
  const rules = fields['house-rules'];
  const missing = (['board', 'pieces', 'start'] as const).find((key) => !fields[key]);
  const corrects = known.some((game) => game.id === id) || (missing && FURTHER_GAMES.has(id));
  const name = fields.parent?.text() ?? (corrects ? id : 'none');
  if (name === 'none') {
    rules?.fail(msg`house rules need a parent`);
    return missing ? entry.fail(msg`a game without a parent needs the key ${missing}`) : undefined;
  }
  const parent = (fields.parent ?? entry).at(() => selectAmong(known, name));
  return rules?.at(() => selectAmong(known, [name, ...rules.words().map((word) => word.text())].join('+'))) ?? parent;
}

function readNames(entry: Entry, id: string): Names {
  const list = (names: Entry | undefined): string[] | undefined =>
    names
      ?.items()
      .map((item) =>
        item.text().length > FILE_LIMITS.name
          ? item.fail(msg`a name may have at most ${FILE_LIMITS.name} characters`)
          : item.text(),
      );
  const isChinese = !entry.isMap && /\p{Script=Han}/u.test(entry.text());
  const fields = entry.isMap
    ? entry.fields([], ['en', 'zh-Hant', 'zh-Hans'])
    : { [isChinese ? 'zh-Hant' : 'en']: entry };
  const [en = id, ...other] = list(fields.en) ?? [];
  const [hant, hans] = [list(fields['zh-Hant']), list(fields['zh-Hans'])];
  const first = (...lists: (string[] | undefined)[]): string[] => lists.find((each) => each?.length) ?? [en];
  return { en, zhHant: first(hant, hans), zhHans: first(hans, hant), other };
}

function readPieces(
  entry: Entry | undefined,
  scope: Scope,
  game: Definition,
  parent: Definition,
): Definition['pieces'] {
  const pieces: Record<string, PieceDefinition> = {};
  for (const [name, piece] of Object.entries(parent.pieces)) {
    const isMoved = game.board !== parent.board || game.armies !== parent.armies;
    pieces[name] = {
      ...inherited(piece, scope, parent.board.drawing.diagonals),
      ...(isMoved && { stands: undefined }),
    };
  }
  const entries = entry?.entries(2 * LIMITS.kinds) ?? [];
  for (const each of entries) {
    const isUnknown = !pieces[each.key] && !each.isNone && !(each.value instanceof Map && each.value.has('letter'));
    if (isUnknown && parent !== BLANK) {
      each.fail(
        msg`${parent.id} has no piece ${quote(each.key)}, only ${joined(Object.keys(parent.pieces))}; a new piece needs
          the keys letter and moves`,
      );
    }
    if (!each.isNone) pieces[each.key] = readPiece(each, scope, game, pieces[each.key]);
    else if (pieces[each.key]) delete pieces[each.key];
    else each.fail(msg`there is no piece ${quote(each.key)} to remove${suggestion(each.key, Object.keys(pieces))}`);
  }
  // A parent's alias is dropped if a piece now has that letter.
  const letters = Object.values(pieces).map(({ letter }) => letter);
  for (const [name, piece] of Object.entries(pieces)) {
    if (piece.aliases)
      pieces[name] = { ...piece, aliases: [...piece.aliases].filter((each) => !letters.includes(each)).join('') };
  }
  return pieces;
}

/** The parent's house rules that still make sense: they are written for its board and its pieces. */
function keptRules({ game, houseRules }: Selection, fields: GameFields, pieces: Definition['pieces']): string[] {
  if (fields.board || fields.seats || fields.zones || Object.keys(game.pieces).some((name) => !pieces[name])) return [];
  const taken = houseRules.flatMap((rule) => [rule.id, ...rule.defines]);
  const free = HOUSE_RULES.filter((rule) => ![rule.id, ...rule.defines].some((thing) => taken.includes(thing)));
  return game.houseRules.filter((id) => free.some((rule) => rule.id === id));
}

/** The parent's rules on dead positions and chases, as far as they still apply to the changed pieces. */
function inheritedAdjudication(
  parent: Definition,
  fields: GameFields,
  scope: Scope,
  seats: number,
): Definition['adjudication'] {
  const { dead, chase, repetition } = parent.adjudication;
  const changed = fields.pieces?.entries(2 * LIMITS.kinds).map(({ key }) => key) ?? [];
  const mayRevive =
    fields.board || fields.zones || fields.mechanics || changed.some((name) => dead?.among.includes(name));
  const adjudication = {
    ...parent.adjudication,
    dead: mayRevive ? undefined : dead,
    chase: chase && { ...chase, home: scope.current(chase.home) },
  };
  if (seats === 2) return adjudication;
  return {
    ...adjudication,
    dead: undefined,
    chase: undefined,
    countedChecks: undefined,
    repetition: repetition === 'draw' ? 'draw' : 'none',
  };
}

function checkRequiredKeys(game: Definition, entry: Entry, fields: GameFields): void {
  const has = (id: string): boolean => hasRule(game, id);
  const pieces = Object.values(game.pieces);
  if (game.seats.length > 2 && !has('elimination') && (!has('skip-stuck') || pieces.some(({ royal }) => royal))) {
    (fields.seats ?? entry).fail(
      msg`three seats or more need the mechanic elimination or, with no royal piece, skip-stuck`,
    );
  }
  if (game.armies.length > game.seats.length && !has('neutral-army')) {
    (fields.seats ?? entry).fail(msg`a neutral seat needs the mechanic neutral-army`);
  }
  const passers = fields.pieces
    ?.entries(2 * LIMITS.kinds)
    .find(({ key }) =>
      game.pieces[key]?.moves.some((each) => each.shape !== 'borrowed' && each.enPassant && each.betza),
    );
  if (!has('en-passant')) passers?.fail(msg`the ${passers.key} has a move with e, which needs the mechanic en-passant`);
}

/** A piece that another turns into may come to stand outside its area. */
function widenPromotedAreas(game: Definition): Definition {
  const targets = [...game.armies.keys()].flatMap((army) => changesOf(game, army)).map(([, to]) => to);
  const bounded = targets.filter((name) => game.pieces[name]?.area ?? game.pieces[name]?.stands);
  return withPieces(game, Object.fromEntries(bounded.map((name) => [name, { stands: EVERYWHERE }])));
}

function linesOf(fields: GameFields): Map<string, number> {
  const lines = new Map<string, number>();
  const start = fields.start ?? fields.board ?? fields.seats;
  if (start) lines.set('FEN', start.line);
  for (const { key, line } of fields.pieces?.entries(2 * LIMITS.kinds) ?? []) lines.set(`the ${key}`, line);
  for (const { key, line } of fields.mechanics?.entries(FILE_LIMITS.games) ?? []) lines.set(key, line);
  return lines;
}

export function parseGame(id: string, entry: Entry, known: readonly Definition[]): ParsedVariant {
  const fields: GameFields = entry.fields([], KEYS);
  const selection = readParent(id, entry, fields, known);
  const parent = selection ? definitionOf(selection) : BLANK;
  const board = fields.board ? readBoard(fields.board, selection && parent.board) : parent.board;
  const { seats, armies } = fields.seats ? readSeats(fields.seats, board) : parent;
  const keepsKind =
    board.headings === parent.board.headings && board.drawing.halves?.count === parent.board.drawing.halves?.count;
  if (!fields.seats && !(keepsKind && armiesFit(armies, board)))
    fields.board?.fail(msg`the parent's seats do not fit this board: give seats too`);

  const listed = fields.pieces?.entries(2 * LIMITS.kinds) ?? [];
  const names = [...new Set([...Object.keys(parent.pieces), ...listed.map((each) => each.name(each.key))])];
  const kept = names.filter((name) => !listed.some((each) => each.key === name && each.isNone));
  // A house rule may leave one of the game's zones unused.
  const zones = [...(selection ? zonesOf(selection.game) : []), ...zonesOf(parent)];
  const keepsSize = board.files === parent.board.files && board.ranks === parent.board.ranks;
  const scope = new Scope(board, armies, kept, keepsSize ? zones : zones.map((zone) => ({ ...zone, look: undefined })));
  for (const zone of fields.zones?.entries(FILE_LIMITS.patterns) ?? []) scope.define(zone);

  const isCorrection = selection?.game.id === id;
  const frame: Definition = {
    ...parent,
    ...(!isCorrection && {
      names: { en: id, zhHant: [id], zhHans: [id] },
      summary: selection ? `A game based on ${parent.id}.` : 'A game from a variant file.',
      standing: 'sourced',
      notes: [],
    }),
    ...(fields.name && { names: readNames(fields.name, id) }),
    ...(fields.summary && { summary: fields.summary.text() }),
    ...(fields.facing && { facing: readFacing(fields.facing) }),
    id,
    board,
    seats,
    armies,
    zones: scope.namedZones,
    randomStart: undefined,
    // A long FEN may be folded over several lines.
    start:
      fields.start
        ?.text()
        .replace(/ ?\/ ?/g, '/')
        .replace(/[–—]/g, '-') ?? parent.start,
    rules: fields.mechanics ? readMechanics(fields.mechanics, scope, parent.rules) : parent.rules,
    adjudication: inheritedAdjudication(parent, fields, scope, seats.length),
  };
  const pieces = readPieces(fields.pieces, scope, frame, parent);
  const game = { ...frame, pieces, houseRules: selection ? keptRules(selection, fields, pieces) : [] };
  const definition = withShortHops(
    fields.endings ? withChanges(game, readEndings(fields.endings, scope, game.adjudication)) : game,
  );
  checkRequiredKeys(definition, entry, fields);
  return { definition: offeringShuffledCastling(widenPromotedAreas(definition)), lines: linesOf(fields) };
}
