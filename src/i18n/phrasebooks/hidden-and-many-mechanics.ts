// What the mechanics for face-down pieces and for more than two seats say on a rule page.
import type { Phrasebook } from '../translator.js';

export const HIDDEN_AND_MANY_MECHANICS: Phrasebook = [
  [
    "With three seats in, a {0} that lands on another seat's alliance point ({1}, in the seats' order) gives the neutral army to the third seat. While that army has an owner and three seats are in, the other two are allies, and can neither capture nor check each other.",
    '三方都在局中時，{0}走到另一方的結盟點（按行棋順序依次為{1}），中立軍就歸第三方所有。只要中立軍有主而三方都在局中，另外兩方就是盟友，不能互相吃子或將軍。',
    '三方都在局中时，{0}走到另一方的结盟点（按行棋顺序依次为{1}），中立军就归第三方所有。只要中立军有主而三方都在局中，另外两方就是盟友，不能互相吃子或将军。',
  ],
  [
    'A seat without an army takes that of the first piece that it shows, unless another seat owns it. The last seat gets the army that is left over.',
    '還沒有軍隊的一方，翻出的第一個棋子屬於哪一軍，就執哪一軍，除非該軍已經有主。最後一方執剩下的一軍。',
    '还没有军队的一方，翻出的第一个棋子属于哪一军，就执哪一军，除非该军已经有主。最后一方执剩下的一军。',
  ],
  [
    'A piece may attack a face-down one wherever it could capture. The target is turned over, and captured if it is an enemy that the attacker may take; otherwise both stay, and the turn is over.',
    '棋子可以按吃子的走法攻擊暗子。先翻開暗子，若是吃得了的敵子就吃掉；否則兩子都留在原位，這一手結束。',
    '棋子可以按吃子的走法攻击暗子。先翻开暗子，若是吃得了的敌子就吃掉；否则两子都留在原位，这一手结束。',
  ],
  ['pieces', '棋子'],
  ['{0} {1}s', '{0}個{1}', '{0}个{1}'],
  ['{0} pieces', '{0}個棋子', '{0}个棋子'],
  [
    'A seat wins at once when it has captured {0}. What would be a draw goes to the seat in that has captured most {1}, unless two tie.',
    '一方吃滿{0}，立即獲勝。本應判和時，仍在局中而吃{1}最多的一方獲勝；並列則判和。',
    '一方吃满{0}，立即获胜。本应判和时，仍在局中而吃{1}最多的一方获胜；并列则判和。',
  ],
  [
    "After a capture, if the same piece could capture again, its seat has another ply: such a capture, or a stop, written as the piece's cell twice.",
    '吃子之後，若同一個棋子還能再吃，該方可以再走一步：繼續吃子，或者停手（把該子的位置寫兩遍）。',
    '吃子之后，若同一个棋子还能再吃，该方可以再走一步：继续吃子，或者停手（把该子的位置写两遍）。',
  ],
  [
    'Check comes first: after every ply the turn goes to the first seat after the mover that is in check, if there is one. The order goes on from there.',
    '應將優先：每走一步，若有人被將軍，就從走子方往下數，由第一個被將軍的一方先走，此後從該方起繼續輪流。',
    '应将优先：每走一步，若有人被将军，就从走子方往下数，由第一个被将军的一方先走，此后从该方起继续轮流。',
  ],
  [
    'Instead of moving, a seat may draw a piece blind from the pool (written @), and then, as a second ply, put it face up on any empty cell (r@c2). The piece may be of either colour.',
    '一方可以不走子，改為從棋堆裡摸一個棋子（記作 @），再把它正面朝上放在任意空位（如 r@c2）。摸到的棋子可能是任何一色。',
    '一方可以不走子，改为从棋堆里摸一个棋子（记作 @），再把它正面朝上放在任意空位（如 r@c2）。摸到的棋子可能是任何一色。',
  ],
  ['a piece drawn or dropped', '摸子、落子'],
  ["written as its {0}'s point twice", '記法是把{0}的位置寫兩遍', '记法是把{0}的位置写两遍'],
  [
    'With three or more in, a seat that has no move goes out by the fall, {0}.',
    '局中有三方以上時，無子可動的一方敗亡出局，{0}。',
    '局中有三方以上时，无子可动的一方败亡出局，{0}。',
  ],
  [
    'With three or more in, a seat that has no move goes out by the fall if it is in check, and otherwise passes; both are {0}.',
    '局中有三方以上時，無子可動的一方若被將軍就敗亡出局，否則停一著；兩者的{0}。',
    '局中有三方以上时，无子可动的一方若被将军就败亡出局，否则停一着；两者的{0}。',
  ],
  ['A seat that has no move passes, {0}.', '無子可動的一方停一著，{0}。', '无子可动的一方停一着，{0}。'],
  [', or a capture leaves it fewer than {0} pieces', '，或被吃到不足{0}個棋子', '，或被吃到不足{0}个棋子'],
  ['A seat goes out when its {0} is captured{1}.', '一方的{0}被吃{1}，該方即出局。', '一方的{0}被吃{1}，该方即出局。'],
  ["A beaten seat's pieces leave the board.", '出局一方的棋子全部移出棋盤。', '出局一方的棋子全部移出棋盘。'],
  [
    "A beaten seat's armies pass to the victor.",
    '出局一方的軍隊由擊敗它的一方接管。',
    '出局一方的军队由击败它的一方接管。',
  ],
  ['The last seat in wins.', '留到最後的一方獲勝。', '留到最后的一方获胜。'],
  ['a fall', '一方敗亡', '一方败亡'],
  [
    'Instead of moving, a seat may turn over any face-down piece, written as its cell twice.',
    '一方可以不走子，改為翻開任意一個暗子，記法是把它的位置寫兩遍。',
    '一方可以不走子，改为翻开任意一个暗子，记法是把它的位置写两遍。',
  ],
  ['a flip', '翻子'],
  [
    'What would be a draw goes to the seat in that owns most armies, and among equals to the one with most pieces. A tie in both stays a draw.',
    '本應判和時，仍在局中而擁有軍隊最多的一方獲勝；軍隊一樣多則比棋子數，再相同才判和。',
    '本应判和时，仍在局中而拥有军队最多的一方获胜；军队一样多则比棋子数，再相同才判和。',
  ],
  [
    "The {0}'s army starts neutral: its pieces neither move, attack nor can be captured, but they block and serve as screens. While it is neutral a {1} may capture the {2}, and the army goes to its seat.",
    '{0}的軍隊開局時中立：不走動，不攻擊，也不能被吃，但會擋路，也可以作炮架。中立期間，{1}可以吃掉{2}，該軍隨即歸吃子的一方。',
    '{0}的军队开局时中立：不走动，不攻击，也不能被吃，但会挡路，也可以作炮架。中立期间，{1}可以吃掉{2}，该军随即归吃子的一方。',
  ],
  [
    'A reveal shows any of the pieces not yet seen, each equally likely. As played, the move ends in the letter of the piece shown, whose case is its colour.',
    '翻子時，每個尚未出現的棋子被翻出的機會均等。記譜時在著法末尾加上所翻棋子的字母，以大小寫區分顏色。',
    '翻子时，每个尚未出现的棋子被翻出的机会均等。记谱时在着法末尾加上所翻棋子的字母，以大小写区分颜色。',
  ],
  [
    "A face-down piece is turned over by its first move. One that is captured face down is seen by the captor alone, whose record of the move ends in the victim's letter.",
    '暗子第一次走動後隨即翻開。暗子被吃時，只有吃子的一方可以看，該方記譜時在著法末尾加上被吃棋子的字母。',
    '暗子第一次走动后随即翻开。暗子被吃时，只有吃子的一方可以看，该方记谱时在着法末尾加上被吃棋子的字母。',
  ],
  [
    'A seat that is out, or has no legal move, is skipped. The game is over when no seat can move.',
    '已出局或無子可動的一方跳過不走。各方都無法走動時，棋局結束。',
    '已出局或无子可动的一方跳过不走。各方都无法走动时，棋局结束。',
  ],
  [
    'While one seat checks another, the third waits: its pieces cannot be captured, though they still attack, block and serve as screens. Unless the answer gives check, the seat that waited moves next.',
    '一方將軍另一方時，第三方暫停：它的棋子不能被吃，但仍有攻擊力，仍會擋路，也可以作炮架。應將之後由暫停的一方走，除非應將的一著同時也是將軍。',
    '一方将军另一方时，第三方暂停：它的棋子不能被吃，但仍有攻击力，仍会挡路，也可以作炮架。应将之后由暂停的一方走，除非应将的一着同时也是将军。',
  ],
];
