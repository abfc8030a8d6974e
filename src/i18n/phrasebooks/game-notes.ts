// Where the rules come from, for xiangqi, janggi, chess and the games close to them.
import type { Phrasebook } from '../translator.js';

export const GAME_NOTES: Phrasebook = [
  [
    'The game is decided from the start: wherever the lone king is placed, Red can mate with at most two more moves.',
    '勝負從一開始就已確定：孤帥不論擺在哪裡，紅方最多再走兩步就能將死對方。',
    '胜负从一开始就已确定：孤帅不论摆在哪里，红方最多再走两步就能将死对方。',
  ],
  [
    'The game is decided from the start: Black can force a win, by advancing so that every piece stays protected.',
    '勝負從一開始就已確定：黑方只要在推進時讓每個棋子都有保護，就必勝。',
    '胜负从一开始就已确定：黑方只要在推进时让每个棋子都有保护，就必胜。',
  ],
  [
    'The game is decided from the start: Mark Watkins proved in 2016 that 1. e3 wins for White. No short search finds the win.',
    '勝負從一開始就已確定：沃特金斯在 2016 年證明了白方走 1. e3 必勝。短時間的搜尋找不到這個勝法。',
    '胜负从一开始就已确定：沃特金斯在 2016 年证明了白方走 1. e3 必胜。短时间的搜索找不到这个胜法。',
  ],
  [
    "Red seems to win from the start. There is no proof, but Red wins nine in ten of the engine's games against itself, from random openings.",
    '紅方看來從一開始就勝定。這一點尚未證明，但引擎從隨機開局自我對弈時，紅方十局勝九局。',
    '红方看来从一开始就胜定。这一点尚未证明，但引擎从随机开局自我对弈时，红方十局胜九局。',
  ],
  [
    'The moves are those of Fairy-Stockfish, and the rules on repetition the Asian ones as Pikafish has them.',
    '走法依照 Fairy-Stockfish，循環著法的判定依照皮卡魚（Pikafish）所用的亞洲棋規。',
    '走法依照 Fairy-Stockfish，循环着法的判定依照皮卡鱼（Pikafish）所用的亚洲棋规。',
  ],
  [
    'A position need not be reachable: the number of pieces is not checked, only where each may stand.',
    '局面不必是實戰能走出來的：不檢查棋子的數量，只檢查各子的位置是否合法。',
    '局面不必是实战能走出来的：不检查棋子的数量，只检查各子的位置是否合法。',
  ],
  [
    "Red's one chariot has the moves and captures of chariot, horse and cannon.",
    '紅方唯一的車兼有車、馬、炮的走法和吃法。',
    '红方唯一的车兼有车、马、炮的走法和吃法。',
  ],
  [
    'As in Fairy-Stockfish, the banner starts on a1 and its horse move needs a free leg.',
    '與 Fairy-Stockfish 相同，這個車從 a1 出發，走馬步時會被蹩馬腿。',
    '与 Fairy-Stockfish 相同，这个车从 a1 出发，走马步时会被蹩马腿。',
  ],
  [
    'The banner is drawn as a chariot, and is chased like one.',
    '這個棋子的棋面仍是車，判定長捉時也按車算。',
    '这个棋子的棋面仍是车，判定长捉时也按车算。',
  ],
  [
    "The lone king's moves; Red first places it in its own half; either side wins by mate.",
    '孤帥的走法；紅方先把它放在己方半盤；雙方都以將死對方為勝。',
    '孤帅的走法；红方先把它放在己方半盘；双方都以将死对方为胜。',
  ],
  [
    "Placing is Red's first ply. It must be legal like any move, and may give check.",
    '放帥算紅方的第一步，和其他著法一樣必須合法，也可以同時將軍。',
    '放帅算红方的第一步，和其他着法一样必须合法，也可以同时将军。',
  ],
  [
    'The lone king checks with all its moves, and may pass over an attacked point but not end on one.',
    '孤帥的各種走法都能將軍；它可以經過受攻擊的點，但不能停在那裡。',
    '孤帅的各种走法都能将军；它可以经过受攻击的点，但不能停在那里。',
  ],
  [
    "The game's name is ours, and whatever the source leaves open is as in xiangqi.",
    '棋名是本程式取的；文獻沒有說明之處，一律依照象棋。',
    '棋名是本程序取的；文献没有说明之处，一律依照象棋。',
  ],
  [
    'In one turn Red may move one soldier twice, or two soldiers once each.',
    '紅方每輪可以把一個兵走兩步，或把兩個兵各走一步。',
    '红方每轮可以把一个兵走两步，或把两个兵各走一步。',
  ],
  [
    'Each ply must be legal by itself, and a first ply that gives check ends the turn.',
    '每一步本身都必須合法；第一步若是將軍，這一輪就此結束。',
    '每一步本身都必须合法；第一步若是将军，这一轮就此结束。',
  ],
  [
    'The second ply is optional. Both plies may capture, and the second may undo the first.',
    '第二步可以不走。兩步都可以吃子，第二步也可以退回原位。',
    '第二步可以不走。两步都可以吃子，第二步也可以退回原位。',
  ],
  ['Red may move its one chariot twice.', '紅方唯一的車可以連走兩步。', '红方唯一的车可以连走两步。'],
  ['The chariot starts on a1.', '車從 a1 出發。', '车从 a1 出发。'],
  [
    'The rules are those of Fairy-Stockfish. A set-up with horses and elephants swapped is given as a FEN.',
    '規則依照 Fairy-Stockfish。馬象互換的佈陣用 FEN 表示。',
    '规则依照 Fairy-Stockfish。马象互换的布阵用 FEN 表示。',
  ],
  [
    'No position is dead: with only kings and advisors left, the sides pass and count.',
    '不因無法取勝而判和：只剩將士時，雙方停著後計分。',
    '不因无法取胜而判和：只剩将士时，双方停着后计分。',
  ],
  ['The FIDE Laws of Chess.', '依照國際棋聯（FIDE）的棋規。', '依照国际棋联（FIDE）的棋规。'],
  [
    'Draws need no claim, and only the dead positions listed above are recognised.',
    '和棋不必提出申請；無法取勝的局面只認定上面列出的幾種。',
    '和棋不必提出申请；无法取胜的局面只认定上面列出的几种。',
  ],
  [
    'The king is an ordinary piece, a side that can capture must, and stalemate is a draw.',
    '王是普通棋子，有子可吃必須吃，無子可動判和。',
    '王是普通棋子，有子可吃必须吃，无子可动判和。',
  ],
  ['A pawn may also promote to a king.', '兵也可以升變為王。', '兵也可以升变为王。'],
  [
    'There is no dead material: opposite-coloured bishops play on until a limit ends the game.',
    '不因子力不足而判和：異色格象也要下到觸及限著或重複局面為止。',
    '不因子力不足而判和：异色格象也要下到触及限着或重复局面为止。',
  ],
  ['The rules are those of Fairy-Stockfish.', '規則依照 Fairy-Stockfish。', '规则依照 Fairy-Stockfish。'],
  [
    'White wins by mating Black, and loses when the maharajah is captured.',
    '白方將死黑方為勝，大君被吃為負。',
    '白方将死黑方为胜，大君被吃为负。',
  ],
  [
    "As in Fairy-Stockfish's sample, the maharajah is White's, starts on e1 and moves first.",
    '與 Fairy-Stockfish 的範例相同，大君屬於白方，從 e1 出發，先走。',
    '与 Fairy-Stockfish 的示例相同，大君属于白方，从 e1 出发，先走。',
  ],
  [
    'Check does not bind White. Black plays by all the rules of chess, and there is no dead material.',
    '白方不必應將。黑方完全按西洋棋的規則走；不因子力不足而判和。',
    '白方不必应将。黑方完全按国际象棋的规则走；不因子力不足而判和。',
  ],
  [
    'The double turn and its en passant follow Wikipedia.',
    '連走兩步及其吃過路兵的規則依照維基百科。',
    '连走两步及其吃过路兵的规则依照维基百科。',
  ],
  [
    "We play the balanced game, in which White's first turn is one ply. For the older game, drop the start FEN's last field.",
    '這裡採用較均衡的下法，白方第一輪只走一步。要用舊式下法，請去掉初始 FEN 的最後一欄。',
    '这里采用较均衡的下法，白方第一轮只走一步。要用旧式下法，请去掉初始 FEN 的最后一栏。',
  ],
  [
    'The second ply may undo the first. Having no move on the second ply is stalemate too.',
    '第二步可以退回原位。第二步無子可動也算困斃。',
    '第二步可以退回原位。第二步无子可动也算困毙。',
  ],
  [
    'En passant is lost if the second ply moved that pawn again or filled the skipped square.',
    '若第二步又走了那個兵，或佔住了它越過的格子，就不能再吃過路兵。',
    '若第二步又走了那个兵，或占住了它越过的格子，就不能再吃过路兵。',
  ],
  [
    'The rules are those that Fairy-Stockfish gives the same name.',
    '規則依照 Fairy-Stockfish 的同名棋種。',
    '规则依照 Fairy-Stockfish 的同名棋种。',
  ],
  ['With only kings and advisors left, the sides pass.', '只剩將士時，雙方停著。', '只剩将士时，双方停着。'],
];
