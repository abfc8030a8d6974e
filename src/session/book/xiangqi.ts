// The standard openings of xiangqi. After a change, run `bianqi book --check`.
import { OPENINGS } from '../../i18n/openings.js';
import type { Message } from '../../i18n/translate.js';

/** How a game goes on, and how often the engine should choose that: the weights of all lines come to about 1,000. */
type Line = readonly [weight: number, moves: string];

export interface Opening {
  /** The name of the position after `moves`. */
  readonly name: Message;
  readonly moves: string;
  readonly lines: readonly Line[];
}

const opening = (name: Message, moves: string, ...lines: Line[]): Opening => ({ name, moves, lines });

const SCREEN_HORSES = '炮二平五 马8进7 马二进三 车9平8 车一平二 马2进3';
const PAWN_RANK_CHARIOT = `${SCREEN_HORSES} 兵七进一 卒7进1 车二进六`;

export const XIANGQI_OPENINGS: readonly Opening[] = [
  opening(
    OPENINGS.centralCannon,
    '炮二平五',
    [2, '马8进7 兵三进一 车9平8 马二进三 炮8平9 马八进七'],
    [2, '马8进7 兵七进一 卒7进1 马二进三 车9平8 车一平二 马2进3'],
    [1, '马8进7 马八进七 车9平8 马二进三 卒7进1'],
    [30, '马8进7 马二进三 卒7进1 车一平二 车9平8 车二进六 马2进3 兵七进一'],
    [4, '马8进7 马二进三 车9平8 兵七进一 卒7进1 马八进七 马2进3'],
  ),
  opening(OPENINGS.screenHorses, SCREEN_HORSES),
  opening(OPENINGS.screenHorses, '炮二平五 马2进3 马二进三 马8进7', [15, '车一平二 车9平8']),
  opening(OPENINGS.pawnRankChariot, PAWN_RANK_CHARIOT),
  opening(OPENINGS.chariotExchange, `${PAWN_RANK_CHARIOT} 炮8平9`, [
    20,
    '车二平三 炮9退1 马八进七 士4进5 马七进六 炮9平7 车三平四 车8进5',
  ]),
  opening(OPENINGS.fiveNineCannons, `${PAWN_RANK_CHARIOT} 炮8平9 车二平三 炮9退1 马八进七 士4进5 炮八平九`, [
    35,
    '车1平2 车九平八 炮9平7 车三平四 马7进8',
  ]),
  opening(OPENINGS.centralPawnRush, `${PAWN_RANK_CHARIOT} 炮8平9 车二平三 炮9退1 兵五进一`, [
    15,
    '士4进5 兵五进一 炮9平7 车三平四 卒7进1',
  ]),
  opening(
    OPENINGS.riverbankHorse,
    `${PAWN_RANK_CHARIOT} 马7进6`,
    [15, '马八进七 象3进5 炮八平九'],
    [10, '马八进七 象3进5 炮八进一 卒7进1 车二平四 马6进7'],
  ),
  opening(OPENINGS.seventhFileHorse, `${SCREEN_HORSES} 兵七进一 卒7进1 马八进七`, [20, '炮2进4 兵五进一 炮8进4']),
  opening(OPENINGS.twoPawnRankCannons, `${SCREEN_HORSES} 兵七进一 卒7进1 马八进七 炮2进4 兵五进一 炮8进4`),
  opening(OPENINGS.riverbankCannon, `${SCREEN_HORSES} 兵七进一 卒7进1 马八进七 象3进5 炮八进二`, [12, '车1平3']),
  opening(OPENINGS.thirdPawn, `${SCREEN_HORSES} 兵三进一`),
  opening(
    OPENINGS.fiveSevenThirdPawn,
    `${SCREEN_HORSES} 兵三进一 卒3进1 马八进九 卒1进1 炮八平七`,
    [30, '马3进2 车九进一 象3进5'],
    [25, '马3进2 车九进一 卒1进1 兵九进一 车1进5'],
  ),
  opening(OPENINGS.fiveEightCannons, `${SCREEN_HORSES} 兵三进一 卒3进1 马八进九 卒1进1 炮八进四`, [15, '象7进5']),
  opening(
    OPENINGS.fiveSevenCannons,
    `${SCREEN_HORSES} 马八进九 卒7进1 炮八平七`,
    [15, '车1平2 车九平八 炮2进4'],
    [15, '炮2进2 车二进六 马7进6'],
  ),
  opening(OPENINGS.fiveSixCannons, `${SCREEN_HORSES} 马八进九 卒7进1 炮八平六`, [12, '车1平2 车九平八 炮2进4']),
  opening(OPENINGS.leftCannonBlockade, '炮二平五 马8进7 马二进三 车9平8 车一平二 炮8进4'),
  opening(OPENINGS.blockadeOpposite, '炮二平五 马8进7 马二进三 车9平8 车一平二 炮8进4 兵三进一 炮2平5', [
    25,
    '兵七进一 马2进3 马八进七 车1平2 车九平八 车2进4',
  ]),
  opening(OPENINGS.threeStepTiger, '炮二平五 马8进7 马二进三 车9平8 兵七进一 炮8平9', [10, '马八进七 卒7进1']),
  opening(OPENINGS.sandwichedHorses, '炮二平五 马2进3 马二进三 炮8平6', [
    15,
    '车一平二 马8进7 兵七进一 卒7进1 炮八平六 车1平2 马八进七 炮2平1',
  ]),
  opening(
    OPENINGS.fiveSixSandwiched,
    '炮二平五 马2进3 马二进三 炮8平6 车一平二 马8进7 兵三进一 卒3进1 马八进九 象7进5 炮八平六',
    [25, '车1平2 车九平八 炮2进4'],
  ),
  opening(OPENINGS.singleHorse, '炮二平五 马2进3 马二进三 车9进1 车一平二 马8进9', [4, '兵七进一']),
  opening(OPENINGS.sameDirection, '炮二平五 炮8平5'),
  opening(OPENINGS.filedVsRanked, '炮二平五 炮8平5 马二进三 马8进7 车一平二 车9进1'),
  opening(
    OPENINGS.twoHeadedSnake,
    '炮二平五 炮8平5 马二进三 马8进7 车一平二 车9进1 马八进七 车9平4 兵三进一 马2进3 兵七进一',
    [35, '车1进1'],
  ),
  opening(OPENINGS.deferredChariot, '炮二平五 炮8平5 马二进三 马8进7 车一平二 卒7进1', [
    20,
    '马八进七 马2进3 兵七进一 炮2进4',
  ]),
  opening(OPENINGS.rankedVsFiled, '炮二平五 炮8平5 马二进三 马8进7 车一进一 车9平8', [
    12,
    '车一平六 车8进4 马八进七 马2进3',
  ]),
  opening(OPENINGS.oppositeDirection, '炮二平五 炮2平5', [
    10,
    '马二进三 马8进7 车一平二 车9平8 马八进七 马2进3 车九平八',
  ]),
  opening(OPENINGS.bigOpposite, '炮二平五 炮2平5 马二进三 马8进9', [4, '车一平二 车9平8 马八进九 马2进3 车九平八']),
  opening(OPENINGS.elephant, '相三进五'),
  opening(OPENINGS.elephantCentral, '相三进五 炮8平5', [
    30,
    '马二进三 马8进7 车一平二 车9平8 马八进七 马2进1 兵三进一',
  ]),
  opening(OPENINGS.elephantCrossPalace, '相三进五 炮8平4', [35, '马二进三 马8进7 车一平二 卒7进1 兵七进一']),
  opening(OPENINGS.elephantPalaceCorner, '相三进五 炮2平4', [
    25,
    '车九进一 马2进3 车九平六 马8进7 马八进九 车1平2 兵九进一',
  ]),
  opening(OPENINGS.elephantSeventhPawn, '相三进五 卒7进1', [15, '兵七进一 马8进7 马八进七']),
  opening(OPENINGS.elephantThirdPawn, '相三进五 卒3进1', [15, '炮八平七 象3进5 马八进九 马2进3 车九平八 车1平2']),
  opening(OPENINGS.elephantHorse, '相三进五 马2进3', [10, '兵七进一 卒7进1 马八进七 马8进7']),
  opening(OPENINGS.sameElephants, '相三进五 象7进5', [8, '马二进三']),
  opening(OPENINGS.pawn, '兵七进一'),
  opening(OPENINGS.underPawnCannon, '兵七进一 炮2平3', [15, '相三进五 马2进1 马八进七 车1平2 车九平八 车2进4']),
  opening(
    OPENINGS.pawnCentralCannon,
    '兵七进一 炮2平3 炮二平五',
    [35, '象3进5 马二进三 卒3进1 车一平二 卒3进1 马八进九 车9进1'],
    [25, '象3进5 马二进三 车9进1 车一平二 车9平2 马八进七 马2进4'],
    [15, '炮8平5 马二进三'],
  ),
  opening(
    OPENINGS.pawnVsPawn,
    '兵七进一 卒7进1',
    [25, '马八进七 马8进7 车九进一 象3进5'],
    [15, '炮二平三 炮8平5 炮八平五 马8进7 马八进七 马2进1 车九平八 车1平2'],
    [15, '炮二平三 象3进5 马二进一 马8进7 车一平二 车9平8'],
  ),
  opening(OPENINGS.pawnVsElephant, '兵七进一 象3进5', [20, '马八进七 卒7进1 炮二平六 马8进7 马二进三 车9平8']),
  opening(OPENINGS.pawnVsHorse, '兵七进一 马8进7', [12, '兵三进一 炮2平3']),
  opening(OPENINGS.horse, '马八进七'),
  opening(
    OPENINGS.horseVsPawn,
    '马八进七 卒3进1',
    [40, '兵三进一 马2进3 马二进三 车1进1'],
    [25, '炮二平四 马8进7 马二进三 车9平8 兵三进一'],
  ),
  opening(OPENINGS.crossPalace, '炮二平六', [22, '马8进7 马二进三 车9平8 兵三进一 卒3进1']),
  opening(OPENINGS.crossPalaceCentral, '炮二平六 炮8平5', [22, '马二进三 马8进7 车一平二 车9进1']),
  opening(OPENINGS.crossPalaceRanked, '炮二平六 车9进1', [8, '马二进三 车9平4 仕四进五']),
  opening(OPENINGS.palaceCorner, '炮二平四', [12, '卒7进1 马二进一 马8进7 车一平二 车9平8']),
  opening(OPENINGS.palaceCornerCentral, '炮二平四 炮2平5', [18, '马八进七 马2进3 马二进三 马8进9 车一平二 车9平8']),
  opening(OPENINGS.goldenHook, '炮二平七', [2, '马8进7 马二进三 车9平8']),
  opening(OPENINGS.edgeHorse, '马二进一', [1, '卒9进1']),
  opening(OPENINGS.advisor, '仕四进五', [1, '卒7进1']),
  opening(OPENINGS.edgePawn, '兵一进一', [1, '炮8平5']),
];
