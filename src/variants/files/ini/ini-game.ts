import type { Definition, Rule } from '../../../core/mechanic.js';
import { type Board, grid, ORTHOGONAL, pointName } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { withChanges } from '../../../definition/edit.js';
import { type Adjudication, NO_LIMIT, type SideResult } from '../../../definition/game-definition.js';
import { joined, msg } from '../../../definition/phrase.js';
import { checkTally } from '../../../mechanics/check-tally.js';
import { enPassant } from '../../../mechanics/en-passant.js';
import { extinction } from '../../../mechanics/extinction.js';
import { faceOff } from '../../../mechanics/face-off.js';
import { forcedCapture } from '../../../mechanics/forced-capture.js';
import { noChecks } from '../../../mechanics/no-checks.js';
import { noDeadEnds } from '../../../mechanics/no-dead-ends.js';
import { pass } from '../../../mechanics/pass.js';
import { promotionLimit } from '../../../mechanics/promotion-limit.js';
import { reachZone } from '../../../mechanics/reach-zone.js';
import { zonePromotion } from '../../../mechanics/zone-promotion.js';
import { chess } from '../../chess.js';
import { offeringShuffledCastling } from '../../house-rules/shuffled-castling.js';
import { janggi } from '../../janggi.js';
import { CHASE, xiangqi } from '../../xiangqi.js';
import type { ParsedVariant } from '../common.js';
import { placement } from '../places.js';
import { withShortHops } from '../short-hops.js';
import { castlingRules } from './castling.js';
import { deadMaterial, furtherRules } from './further-rules.js';
import { handRules } from './hands.js';
import { COLOURS, HINTS, UNSUPPORTED } from './keys.js';
import type { Looks } from './piece-looks.js';
import { PieceSetBuilder } from './pieces.js';
import { assignRoyals } from './royalty.js';
import type { Settings } from './settings.js';

const MAX_NO_PROGRESS = 5000;

function resultOf(settings: Settings, key: string): SideResult {
  return ({ loss: 'loses', draw: 'draws', win: 'wins' } as const)[settings.oneOf(key, ['loss', 'draw', 'win'])];
}

/** The built-in game that supplies the board's drawing and the pieces' names. */
function modelOf({ types }: Settings): Definition {
  if (types.get('king')?.setting.parent === undefined && !types.has('soldier') && !types.has('horse')) return chess;
  if (types.has('janggiElephant') && types.has('janggiCannon')) return janggi;
  return types.has('soldier') || types.get('king')?.betza === 'W' ? xiangqi : chess;
}

function boardOf(settings: Settings, model: Definition, standing: ReadonlyMap<string, string>): Board {
  const [files, ranks] = [settings.file('maxFile'), settings.number('maxRank', 1, LIMITS.ranks)];
  const { board } = model;
  const drawing = files === board.files && ranks === board.ranks ? board.drawing : { style: board.drawing.style };
  return {
    ...grid(files, ranks, drawing),
    terrain: (point) => (standing.get(pointName(point)) === '*' ? 'hole' : 'cell'),
  };
}

/** The value of a per-colour key, which must be the same for both colours. */
function forBoth(settings: Settings, key: string): boolean {
  const [white, black] = COLOURS.map((colour) => settings.flag(key + colour));
  return white === black
    ? white
    : settings.fail(key + COLOURS[white ? 0 : 1], msg`is for one colour only, which cannot be expressed`);
}

function* moveRules(settings: Settings, pieces: PieceSetBuilder, defined: Definition['pieces']): Generator<Rule> {
  const patterns = Object.values(defined).flatMap(({ moves }) => moves.filter((each) => each.shape !== 'borrowed'));
  if (patterns.some(({ initial }) => initial) && patterns.some((each) => each.enPassant)) {
    yield enPassant({ zone: pieces.zoneOf('enPassantRegion') });
  }
  const promoted = pieces.kinds.filter(({ origin }) => origin !== undefined && origin !== 'pawn' && origin !== 'king');
  if (pieces.kinds.some(({ origin }) => origin === 'king'))
    settings.fail('promotedPieceType', msg`promotes the king, which cannot be expressed`);
  if (promoted.length > 0) {
    const changes = Object.fromEntries(promoted.map(({ name, origin }) => [pieces.nameOf(origin as string), name]));
    yield zonePromotion({
      zone: pieces.zoneOf('promotionRegion'),
      pieces: changes,
      compulsory: settings.flag('mandatoryPiecePromotion'),
      demotes: settings.flag('pieceDemotion') || undefined,
      onCapture: settings.flag('piecePromotionOnCapture') || undefined,
    });
  }
  for (const key of pieces.kinds.some(({ origin }) => origin === 'pawn')
    ? ['pieceDemotion', 'piecePromotionOnCapture']
    : []) {
    if (settings.flag(key)) settings.fail(key, msg`cannot be expressed for a chess pawn: make that a customPiece`);
  }
  const limits = [...settings.typeMap('promotionLimit')].filter(([, most]) => Number(most) > 0);
  const limited = (type: string): string => {
    const [plain, ...others] = pieces.named([type]);
    const isPlainUsed = COLOURS.some(
      (colour, army) =>
        pieces.starts(type, army).length > 0 || settings.typeSet(`promotionPieceTypes${colour}`).includes(type),
    );
    if (others.length > (isPlainUsed ? 0 : 1))
      settings.fail('promotionLimit', msg`limits a type that several kinds of piece have, which cannot be expressed`);
    return others[0] ?? plain;
  };
  if (limits.length > 0)
    yield promotionLimit({
      most: Object.fromEntries(limits.map(([type, most]) => [limited(type), Number(most)])),
    });
  if (settings.flag('immobilityIllegal')) yield noDeadEnds();
  if (settings.flag('mustCapture')) yield forcedCapture();
  if (!settings.flag('checking')) yield noChecks();
  const [atWill, whenStuck] = [forBoth(settings, 'pass'), forBoth(settings, 'passOnStalemate')];
  if (atWill || whenStuck) yield pass({ when: whenStuck ? 'when-stuck' : 'at-will' });
  if (settings.flag('bikjangRule'))
    yield atWill && !whenStuck ? faceOff() : settings.fail('bikjangRule', msg`can be expressed only with pass = true`);
}

function* endingRules(settings: Settings, pieces: PieceSetBuilder, defined: Definition['pieces']): Generator<Rule> {
  const namesOf = (types: readonly string[]): string[] => pieces.named(types).filter((name) => defined[name]);
  const types = settings.typeSet('extinctionPieceTypes');
  // A pseudo-royal piece is never captured, but it can be blown up.
  const mayBeLost = !settings.flag('extinctionPseudoRoyal') || settings.flag('blastOnCapture');
  if (settings.text('extinctionValue') !== 'none' && mayBeLost && types.length > 0) {
    yield extinction({
      result: resultOf(settings, 'extinctionValue'),
      groups: types.join() === '*' ? undefined : types.map((type) => namesOf([type])),
      left: settings.number('extinctionPieceCount', 0, LIMITS.places),
      rivalHas: settings.number('extinctionOpponentPieceCount', 0, LIMITS.places),
      reply: settings.flag('extinctionClaim'),
      tie: 'mover',
    });
  }
  if (COLOURS.some((colour) => !settings.region(`flagRegion${colour}`).isEmpty)) {
    const runners = COLOURS.map((colour) => settings.typeSet(`flagPiece${colour}`).slice(-1));
    yield reachZone({
      zone: pieces.zoneOf('flagRegion'),
      pieces: runners.map((own) => (own[0] === '*' ? undefined : namesOf(own))),
      count: settings.number('flagPieceCount', 1, LIMITS.places),
      reply: settings.flag('flagMove'),
      safe: settings.flag('flagPieceSafe'),
      blocked: settings.flag('flagPieceBlockedWin'),
    });
  }
  if (settings.flag('checkCounting')) {
    // Fairy-Stockfish takes the number from the FEN, and one check wins where that has none.
    yield checkTally({ checks: Math.max(1, Number(/ (\d{1,2})\+\d/.exec(settings.text('startFen'))?.[1] ?? 1)) });
  }
}

function pointsOf(settings: Settings, pieces: PieceSetBuilder): Adjudication['points'] {
  const counting = settings.oneOf('materialCounting', [
    'none',
    'janggi',
    'unweighted',
    'whitedrawodds',
    'blackdrawodds',
  ]);
  const worth = (value: number, ...types: string[]): [string, number][] =>
    pieces.named(types).map((name) => [name, value]);
  const janggiPoints = [
    worth(13, 'rook'),
    worth(7, 'janggiCannon'),
    worth(5, 'horse'),
    worth(3, 'janggiElephant', 'wazir'),
    worth(2, 'soldier'),
  ];
  return {
    none: undefined,
    janggi: { pieces: Object.fromEntries(janggiPoints.flat()), bonus: [0, 1.5] },
    unweighted: { pieces: Object.fromEntries(worth(1, '*')), bonus: [0, 0] },
    whitedrawodds: { pieces: {}, bonus: [1, 0] },
    blackdrawodds: { pieces: {}, bonus: [0, 1] },
  }[counting];
}

function adjudicationOf(settings: Settings, pieces: PieceSetBuilder, board: Board): Adjudication {
  const repetitions = settings.number('nFoldRule', 0, 100);
  const chases = settings.oneOf('chasingRule', ['none', 'axf']) === 'axf';
  const forbidsChecks = settings.flag('perpetualCheckIllegal');
  if (chases && !forbidsChecks)
    settings.fail('perpetualCheckIllegal', msg`can be expressed only with chasingRule = none`);
  // The value is that of the side to move, which did not repeat.
  const repeater = ({ loses: 'wins', wins: 'loses', draws: undefined } as const)[resultOf(settings, 'nFoldValue')];
  const fixed = board.ranks === xiangqi.board.ranks ? CHASE.home : undefined;
  return {
    repetition: repetitions === 0 ? 'none' : forbidsChecks ? 'perpetual-check' : 'draw',
    repetitions: Math.max(2, repetitions),
    // An absolute value is White's.
    ...(repeater && settings.flag('nFoldValueAbsolute')
      ? { repetitionWinner: Number(repeater === 'wins') }
      : { repeater }),
    shuttleLoses: repetitions > 0 && settings.flag('moveRepetitionIllegal'),
    chase: chases ? { ...CHASE, home: fixed } : undefined,
    countedChecks: chases ? xiangqi.adjudication.countedChecks : undefined,
    noProgressPlies: 2 * settings.number('nMoveRule', 0, MAX_NO_PROGRESS) || NO_LIMIT,
    promotionIsProgress: !settings.flag('pieceDemotion'),
    points: pointsOf(settings, pieces),
  };
}

/** `looks` is for a built-in game. */
export function parseGame(id: string, parent: string | undefined, settings: Settings, looks?: Looks): ParsedVariant {
  const refused = UNSUPPORTED.filter((key) => !/^(|false|none|0|-)$/i.test(settings.text(key)));
  if (refused.length > 0) {
    const others = refused.length > 1 ? msg`; nor can ${refused.slice(1).join(', ')}` : '';
    settings.fail(refused[0], msg`cannot be expressed${others}`);
  }
  const start = settings.text('startFen');
  const standing = placement(start, false);
  const model = modelOf(settings);
  const board = boardOf(settings, model, standing);
  const pieces = new PieceSetBuilder(settings, board, model, standing, looks);
  const { defined, guards } = assignRoyals(settings, pieces);
  const forbidden = settings.flag('flyingGeneral');
  const definition = withShortHops({
    id,
    names: { en: id, zhHant: [id], zhHans: [id] },
    summary: parent ? `A game based on ${parent}, from a Fairy-Stockfish file.` : 'A game from a Fairy-Stockfish file.',
    standing: 'sourced',
    notes: [],
    board,
    seats: model.seats,
    armies: model.armies,
    pieces: defined,
    start,
    facing: forbidden || settings.flag('bikjangRule') ? { headings: ORTHOGONAL, forbidden } : undefined,
    stalemate: resultOf(settings, 'stalemateValue'),
    checkmate: resultOf(settings, 'checkmateValue'),
    rules: [
      ...castlingRules(settings, pieces, board.files, board.ranks),
      ...guards,
      ...moveRules(settings, pieces, defined),
      ...handRules(settings, pieces, board),
      ...endingRules(settings, pieces, defined),
      ...furtherRules(settings, pieces, defined),
    ],
    adjudication: adjudicationOf(settings, pieces, board),
    houseRules: [],
  });
  const lines = new Map(
    pieces.kinds.map(({ name, type }) => [`the ${name}`, settings.types.get(type)?.setting.line ?? settings.line]),
  );
  const hints = HINTS.filter((key) => settings.text(key) !== '');
  const adjudication = { dead: deadMaterial(settings, pieces, definition) };
  return {
    definition: offeringShuffledCastling(withChanges(definition, { adjudication })),
    lines: lines.set('FEN', settings.setting('startFen').line),
    notices: hints.length > 0 ? [msg`${joined(hints, ' and ')} go unused: the engine values a piece by its moves`] : [],
  };
}
