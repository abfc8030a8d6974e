// What the house rules do, and our rulings on them.
import type { Phrasebook } from '../translator.js';

export const HOUSE_RULE_TEXTS: Phrasebook = [
  ['The kings may face, to no effect.', '將帥可以照面，沒有任何影響。', '将帅可以照面，没有任何影响。'],
  [
    'King and advisors may go anywhere in their own half.',
    '將帥和士可以在己方半盤任意走動。',
    '将帅和士可以在己方半盘任意走动。',
  ],
  [
    'The cannon needs one screen to move, as well as to capture.',
    '炮不論走子還是吃子，都要隔一個炮架。',
    '炮不论走子还是吃子，都要隔一个炮架。',
  ],
  [
    'A soldier is a chess pawn at home. Across the river it steps orthogonally and captures diagonally, any way.',
    '兵卒過河前的走法同西洋棋的兵；過河後橫直走、斜著吃，方向不限。',
    '兵卒过河前的走法同国际象棋的兵；过河后横直走、斜着吃，方向不限。',
  ],
  [
    'A soldier on rank 4, however it got there, has the double step, and may then be taken en passant.',
    '位於第 4 橫線的兵，不論怎麼到的，都可以一次走兩步，這時可以被當作過路兵吃掉。',
    '位于第 4 横线的兵，不论怎么到的，都可以一次走两步，这时可以被当作过路兵吃掉。',
  ],
  [
    'Back in its own half it is a chess pawn again.',
    '退回己方半盤後，走法又同西洋棋的兵。',
    '退回己方半盘后，走法又同国际象棋的兵。',
  ],
  [
    'A soldier is a chess pawn everywhere, and promotes to a chariot, horse or cannon.',
    '兵卒在全盤的走法都同西洋棋的兵，到底線升變為車、馬或炮。',
    '兵卒在全盘的走法都同国际象棋的兵，到底线升变为车、马或炮。',
  ],
  [
    'Promotion is compulsory and permanent, whatever has been captured.',
    '升變是強制而且永久的，與哪些棋子已被吃掉無關。',
    '升变是强制而且永久的，与哪些棋子已被吃掉无关。',
  ],
  [
    'No areas, legs or eyes: the pieces move much as in chess and shogi, and elephants become queens.',
    '不限活動範圍，不蹩馬腿，不塞象眼：棋子的走法接近西洋棋和日本將棋，象的走法同后。',
    '不限活动范围，不蹩马腿，不塞象眼：棋子的走法接近国际象棋和日本将棋，象的走法同后。',
  ],
  [
    'A soldier does not promote to a queen. The kings still may not face on a file. No position is dead, unless the kings are bare.',
    '兵卒不能升變為后。將帥仍然不能在直線上照面。除非只剩將帥，不因無法取勝而判和。',
    '兵卒不能升变为后。将帅仍然不能在直线上照面。除非只剩将帅，不因无法取胜而判和。',
  ],
  [
    'An elephant may step across the river on the c- or g-file, and moves as usual in either half.',
    '象可以在三、七路（c 線和 g 線）直走一步過河，在河的兩邊都照常走田字。',
    '象可以在三、七路（c 线和 g 线）直走一步过河，在河的两边都照常走田字。',
  ],
  [
    'No position is dead, unless the kings are bare.',
    '除非只剩將帥，不因無法取勝而判和。',
    '除非只剩将帅，不因无法取胜而判和。',
  ],
  [
    'On the last rank a soldier becomes a chariot, horse or cannon.',
    '兵卒到底線升變為車、馬或炮。',
    '兵卒到底线升变为车、马或炮。',
  ],
  [
    'On the last rank a soldier becomes a chariot, horse or cannon, or an advisor or elephant that goes anywhere.',
    '兵卒到底線升變為車、馬、炮，或可以走遍全盤的士、象。',
    '兵卒到底线升变为车、马、炮，或可以走遍全盘的士、象。',
  ],
  [
    'On the last rank a soldier gains the step of a king, anywhere on the board.',
    '兵卒到底線後可以像將帥一樣走，而且不限於九宮。',
    '兵卒到底线后可以像将帅一样走，而且不限于九宫。',
  ],
  [
    "On the last rank a soldier becomes shogi's gold.",
    '兵卒到底線升變為日本將棋的金將。',
    '兵卒到底线升变为日本将棋的金将。',
  ],
  ['Nothing blocks a horse or an elephant.', '不蹩馬腿，不塞象眼。', '不蹩马腿，不塞象眼。'],
  [
    'A side with no legal move passes instead of losing, unless it is in check.',
    '無子可動而未被將軍的一方停一著，不判負。',
    '无子可动而未被将军的一方停一着，不判负。',
  ],
  ['Two passes in a row draw.', '雙方接連停著判和。', '双方接连停着判和。'],
  [
    'As a whole move, an advisor or elephant on the back rank may turn into a soldier.',
    '底線上的士或象可以變成兵卒，算一步棋。',
    '底线上的士或象可以变成兵卒，算一步棋。',
  ],
  ['Only its own back rank counts.', '只限己方的底線。', '只限己方的底线。'],
  [
    'A piece that has captured may go on capturing in the same turn.',
    '吃子之後，同一個棋子可以在這一輪接著吃。',
    '吃子之后，同一个棋子可以在这一轮接着吃。',
  ],
  ['Each capture is a ply, and so is the stop that ends a chain early.', '每吃一子算一步，中途停手也算一步。'],
  [
    'A piece may attack a face-down one, and takes it if it turns out that it may.',
    '可以直接攻擊暗子，翻開後吃得了就吃掉。',
    '可以直接攻击暗子，翻开后吃得了就吃掉。',
  ],
  [
    'A failed attack leaves the same position as a flip, but is a move of its own.',
    '攻擊失敗後的局面與翻子相同，但算作不同的著法。',
    '攻击失败后的局面与翻子相同，但算作不同的着法。',
  ],
  [
    'A captured piece changes sides, and its captor may drop it in place of a move.',
    '吃掉的棋子歸己方持有，可以打入棋盤，算一步棋。',
    '吃掉的棋子归己方持有，可以打入棋盘，算一步棋。',
  ],
  [
    "The limits on drops are those of Fairy-Stockfish's xiangqihouse and janggihouse.",
    '打入的限制依照 Fairy-Stockfish 的 xiangqihouse 和 janggihouse。',
  ],
  [
    'King and rooks may start on any files, and castle to the usual squares.',
    '王和車可以從任何直線出發，易位後落在通常的格子。',
    '王和车可以从任何直线出发，易位后落在通常的格子。',
  ],
];
