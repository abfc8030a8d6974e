// Where the rules come from, for the historical games and the modern inventions.
import type { Phrasebook } from '../translator.js';

export const HISTORICAL_NOTES: Phrasebook = [
  ['The board, the pieces and the set-up.', '棋盤、棋子和擺法。', '棋盘、棋子和摆法。'],
  [
    'The pieces move as in xiangqi. Rank 6 is the river: an ordinary rank that belongs to neither half.',
    '棋子走法同象棋。第 6 橫線是河界，可以照常停子，但不屬於任何一方。',
    '棋子走法同象棋。第 6 横线是河界，可以照常停子，但不属于任何一方。',
  ],
  ['The kinds of piece: there is a crossbow and no elephant.', '棋子的種類：有弩而無象。', '棋子的种类：有弩而无象。'],
  [
    "Board, set-up and moves are xiangqi's, with the crossbows on the elephants' points.",
    '棋盤、擺法和走法同象棋，弩擺在象的位置。',
    '棋盘、摆法和走法同象棋，弩摆在象的位置。',
  ],
  [
    'The crossbow moves as in the Game of the Seven Kingdoms, of the same dynasty.',
    '弩的走法依照同屬宋代的七國象棋。',
    '弩的走法依照同属宋代的七国象棋。',
  ],
  [
    "The game is lost but for its board and its number of pieces. The count of each kind is Zhou Qi's guess.",
    '這種棋已經失傳，只知道棋盤和棋子總數。各兵種的數量出自周琪的推測。',
    '这种棋已经失传，只知道棋盘和棋子总数。各兵种的数量出自周琪的推测。',
  ],
  [
    'The set-up is ours. The source speaks of added kinds of piece but names none, so there are none.',
    '擺法由本程式補訂。文獻提到增加了兵種，卻沒有列出名稱，所以這裡沒有增加。',
    '摆法由本程序补订。文献提到增加了兵种，却没有列出名称，所以这里没有增加。',
  ],
  [
    'The pieces move as in xiangqi. Rank 10 is the river, and belongs to neither half.',
    '棋子走法同象棋。第 10 橫線是河界，不屬於任何一方。',
    '棋子走法同象棋。第 10 横线是河界，不属于任何一方。',
  ],
  [
    "The board and set-up are Ludii's; the moves and the fall of a palace follow thewiki.kr and Wikipedia.",
    '棋盤和擺法依照 Ludii；走法和九宮陷落的規則依照 thewiki.kr 和維基百科。',
    '棋盘和摆法依照 Ludii；走法和九宫陷落的规则依照 thewiki.kr 和维基百科。',
  ],
  [
    'Those sources differ on the cavalry, ambush, officer, vanguard and rearguard. We take the moves of thewiki.kr.',
    '這些資料對騎、伏、奇、前鋒和後軍的走法說法不一，這裡採用 thewiki.kr 的。',
    '这些资料对骑、伏、奇、前锋和后军的走法说法不一，这里采用 thewiki.kr 的。',
  ],
  [
    "The rearguard's area includes the rank on which it starts. Only janggi's own pieces use the diagonals.",
    '後軍的活動範圍包括它起始的那條橫線。只有朝鮮象棋原有的棋子可以走九宮斜線。',
    '后军的活动范围包括它起始的那条横线。只有朝鲜象棋原有的棋子可以走九宫斜线。',
  ],
  [
    'There is no check, pass, bikjang or counting of points.',
    '沒有將軍、停著、照面和計分的規定。',
    '没有将军、停着、照面和计分的规定。',
  ],
  [
    "A palace falls unless the very next ply ends on the captor's point. A fall that removes a piece counts as a capture.",
    '除非緊接著的一步就吃回來，否則九宮陷落。陷落時若有棋子被移走，算作吃子。',
    '除非紧接着的一步就吃回来，否则九宫陷落。陷落时若有棋子被移走，算作吃子。',
  ],
  [
    'Wikipedia infers from the tale six kinds of piece, a set-up on the first and third ranks, and early promotion.',
    '維基百科根據這篇傳奇推斷：共有六種棋子，擺在第一和第三橫線，兵不到底線就能升變。',
    '维基百科根据这篇传奇推断：共有六种棋子，摆在第一和第三横线，兵不到底线就能升变。',
  ],
  [
    "The rules are lost. Board, set-up and moves are makruk's, without its counting rules; a side with no move loses.",
    '規則已經失傳。棋盤、擺法和走法借用泰國象棋，但不用它的數步規則；無子可動判負。',
    '规则已经失传。棋盘、摆法和走法借用泰国象棋，但不用它的数步规则；无子可动判负。',
  ],
  [
    'The board has no halves, so to chase a soldier is always a chase.',
    '棋盤沒有河界，所以捉兵卒一律算捉。',
    '棋盘没有河界，所以捉兵卒一律算捉。',
  ],
  [
    "No piece stands on the sea. Straight moves cross it, and leaps step over it. The river has no effect. All else is janggi's.",
    '海面不能停子；直行可以穿過，跳躍可以越過。河流不影響走子。其餘同朝鮮象棋。',
    '海面不能停子；直行可以穿过，跳跃可以越过。河流不影响走子。其余同朝鲜象棋。',
  ],
  [
    'The map is lost. This board of 92 points, its palaces and the set-up are ours.',
    '原圖已經散佚。這個 92 點的棋盤、九宮和擺法都由本程式補訂。',
    '原图已经散佚。这个 92 点的棋盘、九宫和摆法都由本程序补订。',
  ],
  [
    'Sea counts as an empty point in every way, except that no move ends on it; so a soldier cannot cross it.',
    '海面除了不能停子，一律當作空位；因此兵卒不能渡海。',
    '海面除了不能停子，一律当作空位；因此兵卒不能渡海。',
  ],
  [
    "The board, the set-up, the missile's explosion, and that only the king answers a missile within the palace.",
    '棋盤、擺法、飛彈的爆炸，以及飛彈在九宮內將軍時只能動將帥。',
    '棋盘、摆法、飞弹的爆炸，以及飞弹在九宫内将军时只能动将帅。',
  ],
  [
    "The two pieces that block a jet stand on the first and second points along its leap's long side.",
    '能擋住飛機的兩個棋子，位於它跳躍路線長邊上的第一點和第二點。',
    '能挡住飞机的两个棋子，位于它跳跃路线长边上的第一点和第二点。',
  ],
  [
    "From outside the palace a missile's check is answered like a chariot's. A king never takes a missile.",
    '飛彈在九宮外將軍時，應將的方法與對付車相同。將帥不能吃飛彈。',
    '飞弹在九宫外将军时，应将的方法与对付车相同。将帅不能吃飞弹。',
  ],
  [
    'Missiles and jets chase, and are chased, as horses are.',
    '判定長捉時，飛彈和飛機都按馬算。',
    '判定长捉时，飞弹和飞机都按马算。',
  ],
  [
    'A giant moves two points orthogonally and captures up to three pieces; landing on any of its points takes it.',
    '巨將沿橫直方向走兩步，一次最多吃三個子；走到它所佔的任何一點就能吃掉它。',
    '巨将沿横直方向走两步，一次最多吃三个子；走到它所占的任何一点就能吃掉它。',
  ],
  [
    'The new points are a square at each end of the river. A leg or eye that is not a point never blocks.',
    '新增的點在河界兩端，各成一個方格。馬腿或象眼若不在棋盤上，就不會受阻。',
    '新增的点在河界两端，各成一个方格。马腿或象眼若不在棋盘上，就不会受阻。',
  ],
  [
    'A giant may go anywhere, is one screen, and is not royal. Four enemies bar its move; a giant counts as one.',
    '巨將可以走遍全盤，作炮架時算一個子，不是王棋。落點有四個敵子時不能走；對方的巨將算一個子。',
    '巨将可以走遍全盘，作炮架时算一个子，不是王棋。落点有四个敌子时不能走；对方的巨将算一个子。',
  ],
  ['A giant chases, and is chased, as a horse is.', '判定長捉時，巨將按馬算。', '判定长捉时，巨将按马算。'],
  [
    "The moves, king's-line promotion, that kings may not face, and that who repeats first must vary.",
    '走法、王線升變、兩王不能照面，以及先重複的一方必須變著。',
    '走法、王线升变、两王不能照面，以及先重复的一方必须变着。',
  ],
  [
    'No diagram survives. The board and set-up are those of a related game, chess with two cannons a side.',
    '原圖已經散佚。棋盤和擺法借自一種相近的棋，即每方加兩個炮的西洋棋。',
    '原图已经散佚。棋盘和摆法借自一种相近的棋，即每方加两个炮的国际象棋。',
  ],
  [
    'A pawn may jump a piece of either side. Any move that ends on rank 8 may promote, and facing is judged after it.',
    '兵可以跳過任何一方的棋子。凡是走到第 8 橫線的著法都有機會升變，是否與王相對以走完後的局面為準。',
    '兵可以跳过任何一方的棋子。凡是走到第 8 横线的着法都有机会升变，是否与王相对以走完后的局面为准。',
  ],
  [
    'The royal piece is in check if it could be captured, alone or anywhere in a string.',
    '王棋只要可能被吃就算被將軍，不論是單獨被吃還是被串吃。',
    '王棋只要可能被吃就算被将军，不论是单独被吃还是被串吃。',
  ],
  [
    'A piece passes through one enemy a move, and a string may stop part way.',
    '每步只能穿過一個敵子；串吃可以中途停下。',
    '每步只能穿过一个敌子；串吃可以中途停下。',
  ],
  [
    'Fifty moves without a capture are 100 plies. A repeated move is the same move from the same position.',
    '五十回合不吃子即雙方合計 100 步。重複著法是指在同一局面下走同一著棋。',
    '五十回合不吃子即双方合计 100 步。重复着法是指在同一局面下走同一着棋。',
  ],
  [
    'The moves, that a one may carry the zero, promotion to a six, and that who repeats first must vary.',
    '走法、「一」可以背著「零」走、升變為「六」，以及先重複的一方必須變著。',
    '走法、“一”可以背着“零”走、升变为“六”，以及先重复的一方必须变着。',
  ],
  [
    'No diagram survives. The board and set-up are those of zuhe, with a number for each piece.',
    '原圖已經散佚。棋盤和擺法借自組合象棋，每種棋子換成一個數字。',
    '原图已经散佚。棋盘和摆法借自组合象棋，每种棋子换成一个数字。',
  ],
  [
    'A path turns through a right angle where its next step would leave the board, and only there.',
    '只有下一步會走出棋盤時，路線才轉直角。',
    '只有下一步会走出棋盘时，路线才转直角。',
  ],
  [
    'A one and the zero that it carries never part, and do not promote.',
    '「一」背上「零」之後不再分開，也不能升變。',
    '“一”背上“零”之后不再分开，也不能升变。',
  ],
  [
    'The moves; either side may carry either ball; a side wins by carrying one into the goal and getting out safely.',
    '走法；兩個球雙方都可以帶；把球帶進球門再安全離開的一方獲勝。',
    '走法；两个球双方都可以带；把球带进球门再安全离开的一方获胜。',
  ],
  [
    "From a post by the game's designer: the balls and goals are on the kings' squares.",
    '據設計者的貼文：球和球門都在原來王的位置。',
    '据设计者的帖子：球和球门都在原来王的位置。',
  ],
  [
    'No diagram survives. The board and set-up are those of zuhe.',
    '原圖已經散佚。棋盤和擺法借自組合象棋。',
    '原图已经散佚。棋盘和摆法借自组合象棋。',
  ],
  [
    'Carrying is optional. To get out safely is to leave the goal, on any later turn, without the ball.',
    '帶不帶球可以自選。「安全離開」是指在此後任何一輪不帶球走出球門。',
    '带不带球可以自选。“安全离开”是指在此后任何一轮不带球走出球门。',
  ],
];
