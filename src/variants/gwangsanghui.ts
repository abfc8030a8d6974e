import { DIAGONAL, DIAGONALLY_FORWARD, grid, ORTHOGONAL, palaceDiagonals, SIDEWAYS } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { publicSource, ruling } from '../definition/game-definition.js';
import { leap, slide, step } from '../definition/patterns.js';
import { box, named, ranks, union } from '../definition/zones.js';
import { delayedCapture } from '../mechanics/delayed-capture.js';
import { vitalPiece } from '../mechanics/vital-piece.js';
import { janggi, janggiPieces } from './janggi.js';
import { xiangqi } from './xiangqi.js';

const CENTRE = box('g2', 'i4');
const FLANKS = [box('a2', 'c4'), box('m2', 'o4')];
const DIAGONALS = palaceDiagonals('b3', 'h3', 'n3', 'b12', 'h12', 'n12');
const { king, advisor, soldier, ...fighters } = janggiPieces(DIAGONALS);

export const gwangsanghui = derive(janggi, {
  id: 'gwangsanghui',
  names: { en: "Nam Yu-yong's broad janggi", zhHant: ['廣象戲'], zhHans: ['广象戏'], other: ['광상희'] },
  summary: 'An 18th-century Korean game of 43 pieces a side, each side with three palaces.',
  notes: [
    publicSource(
      "The board and set-up are Ludii's; the moves and the fall of a palace follow thewiki.kr and Wikipedia.",
    ),
    ruling(
      'Those sources differ on the cavalry, ambush, officer, vanguard and rearguard. We take the moves of thewiki.kr.',
    ),
    ruling("The rearguard's area includes the rank on which it starts. Only janggi's own pieces use the diagonals."),
    ruling('There is no check, pass, bikjang or counting of points.'),
    ruling(
      "A palace falls unless the very next ply ends on the captor's point. A fall that removes a piece counts as a capture.",
    ),
  ],
  board: grid(15, 14, { style: 'points', diagonals: DIAGONALS }),
  seats: xiangqi.seats,
  armies: xiangqi.armies,
  pieces: {
    king: null,
    soldier: null,
    ...fighters,
    advisor: { ...advisor, area: named('its palace', union(CENTRE, ...FLANKS), 'palace') },
    marshal: {
      letter: 'K',
      glyphs: ['帥'],
      simplified: ['帅'],
      area: named('the central palace', CENTRE, 'palace'),
      moves: king.moves,
    },
    general: {
      letter: 'G',
      glyphs: ['將'],
      simplified: ['将'],
      area: named('its flank palace', union(...FLANKS), 'palace'),
      moves: king.moves,
    },
    infantry: { ...soldier, glyphs: ['步'] },
    cavalry: { letter: 'L', glyphs: ['騎'], simplified: ['骑'], moves: [step([...SIDEWAYS, ...DIAGONALLY_FORWARD])] },
    raider: { letter: 'Y', glyphs: ['游'], moves: [leap(DIAGONAL, { straight: 2 })] },
    ambush: { letter: 'F', glyphs: ['伏'], moves: [leap(ORTHOGONAL, { straight: 2, outward: 1, blockedBy: 'none' })] },
    officer: { letter: 'O', glyphs: ['奇'], area: ranks(2, 4), moves: [slide(ORTHOGONAL)] },
    vanguard: {
      letter: 'V',
      glyphs: ['前'],
      area: ranks(5, 14),
      moves: [slide(ORTHOGONAL)],
      takes: { label: 'It never captures a vanguard.', allows: (victim) => victim !== 'vanguard' },
    },
    rearguard: { letter: 'W', glyphs: ['後'], simplified: ['后'], area: box('e1', 'k4'), moves: [slide(ORTHOGONAL)] },
  },
  start:
    '3f3w3f3/rab1rba1abr1bar/1g1o3k3o1g1/n1c2nc1cn2c1n/3y3v3y3/lll1ppp1ppp1lll/15/15/' +
    'LLL1PPP1PPP1LLL/3Y3V3Y3/N1C2NC1CN2C1N/1G1O3K3O1G1/RAB1RBA1ABR1BAR/3F3W3F3 w - - 0 1',
  facing: undefined,
  rules: [vitalPiece({ piece: 'marshal' }), delayedCapture({ keeper: 'general', camps: FLANKS })],
  adjudication: { points: undefined },
});
