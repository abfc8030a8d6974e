// What each built-in game is.
import type { Phrasebook } from '../translator.js';

export const GAME_SUMMARIES: Phrasebook = [
  [
    'Chinese chess, on nine files and ten ranks, with a river and two palaces.',
    '棋盤九路十線，中有河界，兩端各有九宮，將死或困斃對方為勝。',
    '棋盘九路十线，中有河界，两端各有九宫，将死或困毙对方为胜。',
  ],
  [
    'Red has no horses or cannons, and one banner that moves as chariot, horse and cannon.',
    '紅方沒有馬和炮，只有一個兼具車、馬、炮走法的車。',
    '红方没有马和炮，只有一个兼具车、马、炮走法的车。',
  ],
  [
    'Red has only a king, which slides, hops and leaps all over the board, against the whole black army.',
    '紅方只有一個帥，可以滿盤直行、隔子、跳馬，獨戰黑方全軍。',
    '红方只有一个帅，可以满盘直行、隔子、跳马，独战黑方全军。',
  ],
  [
    'Red has no chariots, horses or cannons, but makes two soldier moves a turn.',
    '紅方沒有車馬炮，但每輪可以走兩步兵。',
    '红方没有车马炮，但每轮可以走两步兵。',
  ],
  [
    'Red has one chariot and no horses, cannons or soldiers, but moves the chariot twice a turn.',
    '紅方沒有馬、炮、兵，只有一個車，但每輪可以連走兩步車。',
    '红方没有马、炮、兵，只有一个车，但每轮可以连走两步车。',
  ],
  [
    'Korean chess: no river, long elephants, cannons that always hop, passing, and points in place of draws.',
    '朝鮮半島的象棋：沒有河界，象走「用」字，包走子吃子都要隔子，可以停著，和棋時以計分定勝負。',
    '朝鲜半岛的象棋：没有河界，象走“用”字，包走子吃子都要隔子，可以停着，和棋时以计分定胜负。',
  ],
  ['Western chess.', '棋盤八八六十四格，將死對方的王為勝。', '棋盘八八六十四格，将死对方的王为胜。'],
  [
    'Captures are compulsory, and the side that loses all its pieces wins. Stalemate is a draw.',
    '有子可吃必須吃，先被吃光的一方獲勝。無子可動判和。',
    '有子可吃必须吃，先被吃光的一方获胜。无子可动判和。',
  ],
  [
    'Losing chess in which a side with no move wins.',
    '棄子西洋棋的一種，無子可動的一方獲勝。',
    '弃子国际象棋的一种，无子可动的一方获胜。',
  ],
  [
    'Losing chess without castling, in which a side with no move wins.',
    '棄子西洋棋的一種，不能易位，無子可動的一方獲勝。',
    '弃子国际象棋的一种，不能易位，无子可动的一方获胜。',
  ],
  [
    'One piece that moves as queen or knight, against the whole black army.',
    '一個兼具后和馬走法的棋子，獨戰黑方全軍。',
    '一个兼具后和马走法的棋子，独战黑方全军。',
  ],
  [
    "Chess with two moves a turn, except on White's first.",
    '每輪走兩步的西洋棋，但白方第一輪只走一步。',
    '每轮走两步的国际象棋，但白方第一轮只走一步。',
  ],
  [
    "The Song dynasty's game: xiangqi's 32 pieces on eleven lines each way.",
    '宋代的棋：用象棋的 32 個棋子，棋盤縱橫各十一路。',
    '宋代的棋：用象棋的 32 个棋子，棋盘纵横各十一路。',
  ],
  ['A Song dynasty game with crossbows in place of elephants.', '宋代的棋，有弩而無象。', '宋代的棋，有弩而无象。'],
  [
    'Great xiangxi widened to the go board and 98 pieces.',
    '把大象戲擴大到圍棋盤上，共 98 個棋子。',
    '把大象戏扩大到围棋盘上，共 98 个棋子。',
  ],
  [
    'An 18th-century Korean game of 43 pieces a side, each side with three palaces.',
    '十八世紀的朝鮮棋戲，每方 43 個棋子、三座九宮。',
    '十八世纪的朝鲜棋戏，每方 43 个棋子、三座九宫。',
  ],
  [
    'The chess of a Tang dynasty tale, played here with the board and moves of makruk.',
    '唐代傳奇中的象棋，這裡借用泰國象棋的棋盤和走法。',
    '唐代传奇中的象棋，这里借用泰国象棋的棋盘和走法。',
  ],
  [
    'Xiangqi on seven lines each way, without advisors, elephants or river.',
    '縱橫各七路的象棋，沒有士、象和河界。',
    '纵横各七路的象棋，没有士、象和河界。',
  ],
  [
    'Janggi on a map of Korea, whose sea may be crossed but not stood on.',
    '在朝鮮半島地圖上下的朝鮮象棋，海面可以越過，但不能停子。',
    '在朝鲜半岛地图上下的朝鲜象棋，海面可以越过，但不能停子。',
  ],
  [
    'Xiangqi on eleven files, with jets, and missiles that explode.',
    '十一路的象棋，增加了飛機和會爆炸的飛彈。',
    '十一路的象棋，增加了飞机和会爆炸的飞弹。',
  ],
  [
    'Xiangqi with eight more points by the river, and for each side a giant that covers four.',
    '河界兩端多出八個點的象棋，每方有一個佔四個點的巨將。',
    '河界两端多出八个点的象棋，每方有一个占四个点的巨将。',
  ],
  [
    'Chess with cannons, in which sliding pieces pass through an enemy or capture a whole string.',
    '加入炮的西洋棋，沿線行走的棋子可以穿過敵子，也可以整串吃子。',
    '加入炮的国际象棋，沿线行走的棋子可以穿过敌子，也可以整串吃子。',
  ],
  [
    'Each piece is a number that says how far it goes, on paths that turn at the edge of the board.',
    '每個棋子是一個數字，數字是幾就走多遠，碰到棋盤邊緣會轉彎。',
    '每个棋子是一个数字，数字是几就走多远，碰到棋盘边缘会转弯。',
  ],
  [
    'Combination chess with balls in place of kings: carry one into the enemy goal, and get out again.',
    '以球代王的組合象棋：把球帶進對方球門，再全身而退。',
    '以球代王的组合象棋：把球带进对方球门，再全身而退。',
  ],
  [
    "Taiwan's half-board game: 32 pieces shuffled face down, each taking those of lower rank.",
    '流行於台灣，用半張棋盤：32 個棋子洗亂後蓋著擺放，翻開後以大吃小。',
    '流行于台湾，用半张棋盘：32 个棋子洗乱后盖着摆放，翻开后以大吃小。',
  ],
  [
    'Banqi in which the cannon is an ordinary piece.',
    '炮不隔子吃、與普通棋子一樣的暗棋。',
    '炮不隔子吃、与普通棋子一样的暗棋。',
  ],
  [
    'Banqi in which chariot, horse and cannon outrank advisor and elephant, and the cannon does not hop.',
    '車馬炮大過士象的暗棋，炮不隔子吃。',
    '车马炮大过士象的暗棋，炮不隔子吃。',
  ],
  [
    'Hong Kong banqi in which each low piece has one higher victim.',
    '在香港盲棋的基礎上，每種小子各能反吃一種大子。',
    '在香港盲棋的基础上，每种小子各能反吃一种大子。',
  ],
  [
    'Banqi on a board that starts empty: pieces are drawn and dropped rather than flipped.',
    '從空棋盤開始的暗棋：不翻子，而是摸子落盤。',
    '从空棋盘开始的暗棋：不翻子，而是摸子落盘。',
  ],
  [
    'Xiangqi with every piece but the kings shuffled face down, and turned over by its first move.',
    '除將帥外，棋子全部洗亂後蓋著擺放的象棋，暗子走第一步時翻開。',
    '除将帅外，棋子全部洗乱后盖着摆放的象棋，暗子走第一步时翻开。',
  ],
  ['Jieqi in which advisors and elephants start face up.', '士象開局就是明子的揭棋。', '士象开局就是明子的揭棋。'],
  [
    "Sima Guang's game of seven states on a go board, without check. The Zhou king sits on the centre, j10, and no move ends on it or passes over it.",
    '司馬光所創，七國在圍棋盤上對戰，沒有將軍的規定。周王居於正中的 j10，任何棋子都不能進入或越過。',
    '司马光所创，七国在围棋盘上对战，没有将军的规定。周王居于正中的 j10，任何棋子都不能进入或越过。',
  ],
  [
    'Three xiangqi armies on three halves that meet at a river with three arms. Ranks 1-5, 6-10 and 11-15 each run from a back rank to a bank; files f-i go on into the next half, files a-d into the one before, and the e-file into both.',
    '三方各據半張象棋盤，以三岔的河界相連。第 1 至 5、6 至 10、11 至 15 橫線各是一方從底線到河岸的五條線；f 至 i 線通往下家，a 至 d 線通往上家，e 線兩邊都通。',
    '三方各据半张象棋盘，以三岔的河界相连。第 1 至 5、6 至 10、11 至 15 横线各是一方从底线到河岸的五条线；f 至 i 线通往下家，a 至 d 线通往上家，e 线两边都通。',
  ],
  [
    'The board of sanguo with fires and flags, and with terrain: a crossing between files d-f is by sea, and any other by land. Chariots and horses cross only by land, and cannons only by sea.',
    '在三國棋的棋盤上加入火、旗和地形：從 d 至 f 線過界是走海路，其餘是陸路。車馬只能走陸路，炮只能走海路。',
    '在三国棋的棋盘上加入火、旗和地形：从 d 至 f 线过界是走海路，其余是陆路。车马只能走陆路，炮只能走海路。',
  ],
  [
    'Three triangular countries that overlap at a hub, with mountains between them. Every point has six neighbours, and a diagonal goes between two of them to the next point.',
    '三個三角形的國家在中央交疊，彼此之間有山阻隔。每個點有六個鄰點；斜走是從兩個鄰點之間穿過，到達下一個點。',
    '三个三角形的国家在中央交叠，彼此之间有山阻隔。每个点有六个邻点；斜走是从两个邻点之间穿过，到达下一个点。',
  ],
  [
    'Three xiangqi armies on a cross of 17 × 17 points, and the neutral army of Han, which one of them may win.',
    '三方象棋軍隊在 17 × 17 路的十字形棋盤上對戰，另有中立的漢軍，可以被其中一方收編。',
    '三方象棋军队在 17 × 17 路的十字形棋盘上对战，另有中立的汉军，可以被其中一方收编。',
  ],
  [
    'Four xiangqi armies on a cross of 17 × 17 points, each against all the others.',
    '四方象棋軍隊在 17 × 17 路的十字形棋盤上各自為戰。',
    '四方象棋军队在 17 × 17 路的十字形棋盘上各自为战。',
  ],
  [
    'Four chess armies, each in a home beside the chessboard, with pawns that move diagonally and capture straight.',
    '四方西洋棋軍隊各據棋盤一側的營地，兵斜走直吃。',
    '四方国际象棋军队各据棋盘一侧的营地，兵斜走直吃。',
  ],
  [
    'Banqi for three, on the points of half a xiangqi board. The kings and soldiers of both colours are one army, and the other red and black pieces one each. Any piece takes any enemy.',
    '三人下的暗棋，棋子擺在半張象棋盤的交叉點上。兩色的將帥兵卒合為一軍，其餘紅子、黑子各為一軍。吃子不分大小。',
    '三人下的暗棋，棋子摆在半张象棋盘的交叉点上。两色的将帅兵卒合为一军，其余红子、黑子各为一军。吃子不分大小。',
  ],
  [
    "Janggi as Korea's servers play it: the kings may face, and a piece may not keep moving back and forth.",
    '韓國網上對弈通行的朝鮮象棋：兩將可以照面，同一個棋子不能一直來回走。',
    '韩国网上对弈通行的朝鲜象棋：两将可以照面，同一个棋子不能一直来回走。',
  ],
  [
    'Janggi in which the kings may face, and no points are counted.',
    '兩將可以照面、也不計分的朝鮮象棋。',
    '两将可以照面、也不计分的朝鲜象棋。',
  ],
  [
    'Janggi in which no points are counted, so that an accepted bikjang is a draw.',
    '不計分的朝鮮象棋，所以接受照面就是和棋。',
    '不计分的朝鲜象棋，所以接受照面就是和棋。',
  ],
];
