// Where the rules come from, for the games with face-down pieces or more than two seats.
import type { Phrasebook } from '../translator.js';

export const HIDDEN_AND_MANY_NOTES: Phrasebook = [
  [
    'A turn is a flip, a step or a capture, and a seat loses when all its pieces are captured.',
    '每輪翻一子、走一步或吃一子；棋子被吃光的一方判負。',
    '每轮翻一子、走一步或吃一子；棋子被吃光的一方判负。',
  ],
  [
    "The order of rank and the cannon's hop are those of Taiwan's computer tournaments.",
    '棋子的大小和炮隔子吃的規則，依照台灣的電腦對局比賽。',
    '棋子的大小和炮隔子吃的规则，依照台湾的电脑对局比赛。',
  ],
  [
    'Steps are orthogonal, captures are never forced, and 60 plies without a reveal or capture draw.',
    '棋子沿橫直方向走，不強制吃子；連續 60 步沒有翻子或吃子判和。',
    '棋子沿横直方向走，不强制吃子；连续 60 步没有翻子或吃子判和。',
  ],
  [
    'In a FEN and a result, the two sides are the first and second seat, whatever their colours.',
    'FEN 和對局結果裡的雙方是指先手和後手，與所執的顏色無關。',
    'FEN 和对局结果里的双方是指先手和后手，与所执的颜色无关。',
  ],
  ['The order of rank, and that the cannon does not hop.', '棋子的大小，以及炮不隔子吃。'],
  [
    "The advisor takes the king, the elephant the chariot, Red's soldier the horse and Black's the cannon.",
    '士可以吃將，象可以吃車，紅兵可以吃馬，黑卒可以吃炮。',
    '士可以吃将，象可以吃车，红兵可以吃马，黑卒可以吃炮。',
  ],
  [
    'Nothing else changes: the chariot still takes the elephant, and the king still does not take a soldier.',
    '其餘不變：車仍然可以吃象，將帥仍然不能吃兵卒。',
    '其余不变：车仍然可以吃象，将帅仍然不能吃兵卒。',
  ],
  [
    'In a turn a seat moves one of its pieces, or takes one of the 32 and puts it face up on any cell.',
    '每輪走一個己方的棋子，或從 32 個棋子中取一個，正面朝上放在任意空格。',
    '每轮走一个己方的棋子，或从 32 个棋子中取一个，正面朝上放在任意空格。',
  ],
  [
    'Taking is blind, and both seats see the piece before its cell is chosen. The first piece drawn decides the colours.',
    '取子是盲摸，雙方都看過棋子之後才選位置。摸出的第一個棋子決定雙方的顏色。',
    '取子是盲摸，双方都看过棋子之后才选位置。摸出的第一个棋子决定双方的颜色。',
  ],
  [
    'A face-down piece moves as the piece that starts on its point. Face-up advisors and elephants go anywhere.',
    '暗子按它所在位置原本的棋子來走。翻開的士、象可以走遍全盤。',
    '暗子按它所在位置原本的棋子来走。翻开的士、象可以走遍全盘。',
  ],
  [
    'Only the captor sees a piece taken face down. The limit of 120 plies without a capture is that of Mistboard.',
    '被吃的暗子只有吃子的一方可以看。120 步不吃子判和的規定依照 Mistboard。',
    '被吃的暗子只有吃子的一方可以看。120 步不吃子判和的规定依照 Mistboard。',
  ],
  [
    "A piece captured unseen stays in its owner's view of the pool, which keeps the odds right.",
    '被吃的暗子在原主看來仍屬於未翻開的棋子，這樣算出的機率才正確。',
    '被吃的暗子在原主看来仍属于未翻开的棋子，这样算出的概率才正确。',
  ],
  [
    'Advisors and elephants are as free as in jieqi, and the other eleven pieces are shuffled.',
    '士、象和揭棋一樣不受區域限制，其餘十一個棋子洗亂。',
    '士、象和揭棋一样不受区域限制，其余十一个棋子洗乱。',
  ],
  ['Seven states play on a go board.', '七國在圍棋盤上對戰。', '七国在围棋盘上对战。'],
  [
    "The set-up and the moves are Ludii's, but the catapult hops over any piece. The wins follow Wikipedia.",
    '擺法和走法依照 Ludii，但砲可以隔任何棋子。勝負條件依照維基百科。',
    '摆法和走法依照 Ludii，但炮可以隔任何棋子。胜负条件依照维基百科。',
  ],
  [
    'Not even a catapult passes over the centre, and a seat with no move passes.',
    '即使是砲也不能越過中心；無子可動的一方停一著。',
    '即使是炮也不能越过中心；无子可动的一方停一着。',
  ],
  [
    'After 350 plies without a capture, the seat in that has captured most pieces wins.',
    '連續 350 步沒有吃子時，仍在局中而吃子最多的一方獲勝。',
    '连续 350 步没有吃子时，仍在局中而吃子最多的一方获胜。',
  ],
  [
    "The board, the bannermen, and that the victor takes over the loser's army, follow Wikipedia.",
    '棋盤、火旗風三種棋子，以及勝方接管敗方的軍隊，都依照維基百科。',
    '棋盘、火旗风三种棋子，以及胜方接管败方的军队，都依照维基百科。',
  ],
  [
    'A line keeps its heading across the river, and only the e-file forks.',
    '直線過河後方向不變，只有 e 線分岔。',
    '直线过河后方向不变，只有 e 线分岔。',
  ],
  [
    "In another half a soldier steps sideways or towards that half's back rank.",
    '兵在別方的半盤可以橫走，或向該半盤的底線前進。',
    '兵在别方的半盘可以横走，或向该半盘的底线前进。',
  ],
  [
    "A move may not leave the mover's king facing another, but may leave the other two facing.",
    '走子後己方的將帥不能與別方照面，但可以造成另外兩方照面。',
    '走子后己方的将帅不能与别方照面，但可以造成另外两方照面。',
  ],
  [
    'The fall, who its victor is, and the draw after 150 plies without a capture or a fall.',
    '敗亡的規則、由誰接管，以及連續 150 步沒有吃子或敗亡判和。',
    '败亡的规则、由谁接管，以及连续 150 步没有吃子或败亡判和。',
  ],
  [
    "The terrain and whom it stops, the fire and the flag, and that the victor takes over the loser's pieces.",
    '地形及其對各兵種的限制、火和旗，以及勝方接管敗方的棋子。',
    '地形及其对各兵种的限制、火和旗，以及胜方接管败方的棋子。',
  ],
  [
    'The board has 135 points. At home the flag goes exactly two points forward, and abroad as a chariot.',
    '棋盤有 135 個點。旗在本國只能向前走兩步，出國後走法同車。',
    '棋盘有 135 个点。旗在本国只能向前走两步，出国后走法同车。',
  ],
  [
    'The triangle between the halves has no points: its sea, mountains and cities only decide who may cross.',
    '三個半盤之間的三角地帶不能停子：其中的海、山、城只決定哪些棋子可以通過。',
    '三个半盘之间的三角地带不能停子：其中的海、山、城只决定哪些棋子可以通过。',
  ],
  [
    "A fire's forward is a soldier's. A flag may cross between the other two halves, by land or sea.",
    '火的前進方向與兵相同。旗可以在另外兩國之間往來，海路陸路都可以走。',
    '火的前进方向与兵相同。旗可以在另外两国之间往来，海路陆路都可以走。',
  ],
  [
    'Lines, facing, the fall and the draw after 150 plies are as in sanguo.',
    '線路、照面、敗亡和 150 步判和的規則同三國棋。',
    '线路、照面、败亡和 150 步判和的规则同三国棋。',
  ],
  [
    'The three triangles, the set-up, the moves, the borders, the seat that waits, and that no win is shared.',
    '三個三角形、擺法、走法、國界、第三方暫停，以及不能共同獲勝。',
    '三个三角形、摆法、走法、国界、第三方暂停，以及不能共同获胜。',
  ],
  [
    'The points form one triangular lattice. A line ends at a mountain, and a leap passes only over points.',
    '所有的點構成一張三角形網格。直線遇山即止，跳躍也只能經過棋盤上的點。',
    '所有的点构成一张三角形网格。直线遇山即止，跳跃也只能经过棋盘上的点。',
  ],
  [
    "A soldier is promoted by a move that ends in another army's country. Moves to and from the hub are free.",
    '兵走進別國境內即升變。進出中央不受限制。',
    '兵走进别国境内即升变。进出中央不受限制。',
  ],
  [
    'The fall stands for the capture of a king that cannot be saved, and the limit is 150 plies.',
    '將帥無法解救時以敗亡代替被吃；限著為 150 步。',
    '将帅无法解救时以败亡代替被吃；限着为 150 步。',
  ],
  [
    "The board, the three armies, and Han's emperor, cannon and three chariots.",
    '棋盤、三方的軍隊，以及漢軍的漢帝、一炮和三車。',
    '棋盘、三方的军队，以及汉军的汉帝、一炮和三车。',
  ],
  [
    'The moves and the order of play follow chessvariants.com and a report of a written edition.',
    '走法和行棋順序依照 chessvariants.com 及一篇介紹成文規則的文章。',
    '走法和行棋顺序依照 chessvariants.com 及一篇介绍成文规则的文章。',
  ],
  [
    "Soldiers that change owner keep their direction. The cannon's limit in the first round does not change what it attacks.",
    '兵卒易主後前進方向不變。炮在第一回合所受的限制，不影響它的攻擊範圍。',
    '兵卒易主后前进方向不变。炮在第一回合所受的限制，不影响它的攻击范围。',
  ],
  [
    'The fall, who its victor is, and the draw after 50 plies for each seat without a capture or a fall.',
    '敗亡的規則、由誰接管，以及每方各走 50 步而沒有吃子或敗亡判和。',
    '败亡的规则、由谁接管，以及每方各走 50 步而没有吃子或败亡判和。',
  ],
  [
    'An alliance ends when any seat goes out, so there is one winner.',
    '任何一方出局，同盟即告解除，所以勝者只有一個。',
    '任何一方出局，同盟即告解除，所以胜者只有一个。',
  ],
  ['Han has a full army, and all fight all.', '漢軍兵力齊全，四方各自為戰。', '汉军兵力齐全，四方各自为战。'],
  [
    'Han is set up like the others, and moves third.',
    '漢軍的擺法與其他各方相同，第三個走。',
    '汉军的摆法与其他各方相同，第三个走。',
  ],
  [
    "A home on each side of the board, the pawn's moves, and that all else is as in chess.",
    '棋盤四邊各有一個營地、兵的走法，以及其餘規則同西洋棋。',
    '棋盘四边各有一个营地、兵的走法，以及其余规则同国际象棋。',
  ],
  [
    'A home is 8 × 2, and each queen stands to the left of its king. Knights leap over a missing corner.',
    '營地是 8 × 2 格，各方的后都在王的左邊。馬可以跳過棋盤的缺角。',
    '营地是 8 × 2 格，各方的后都在王的左边。马可以跳过棋盘的缺角。',
  ],
  [
    'With two seats in, stalemate is a draw. So are 200 plies without a capture or a fall.',
    '只剩兩方時，困斃判和。連續 200 步沒有吃子或敗亡也判和。',
    '只剩两方时，困毙判和。连续 200 步没有吃子或败亡也判和。',
  ],
  [
    'The board, the three armies, the moves, and that a seat with no move is skipped.',
    '棋盤、三支軍隊、走法，以及無子可動的一方跳過不走。',
    '棋盘、三支军队、走法，以及无子可动的一方跳过不走。',
  ],
  [
    'The game is drawn when no seat can move, or after 60 plies without a flip or a capture.',
    '各方都無法走動，或連續 60 步沒有翻子或吃子，判和。',
    '各方都无法走动，或连续 60 步没有翻子或吃子，判和。',
  ],
];
