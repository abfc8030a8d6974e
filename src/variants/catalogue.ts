import type { Definition } from '../core/mechanic.js';
import { banqi, banqiGuangdong, banqiHongkong, banqiNorth, luoqi } from './banqi.js';
import { banqiThree } from './banqi-three.js';
import { baoying } from './baoying.js';
import { antichess, chess, giveaway, losing, maharajah, marseillais } from './chess.js';
import { chessFour } from './chess-four.js';
import { dingqi } from './dingqi.js';
import { giant } from './giant.js';
import { gwangsanghui } from './gwangsanghui.js';
import { bawang, loneking, manchu, wuhu } from './handicaps.js';
import { blindCaptures, chainCaptures } from './house-rules/captures.js';
import { chessPawns, chessPawnsPromote, creative } from './house-rules/chess-like.js';
import { dropsRule } from './house-rules/drops.js';
import type { HouseRule } from './house-rules/house-rule.js';
import {
  crossingElephants,
  facingKings,
  freeLegs,
  hoppingCannon,
  openPalace,
  passWhenStuck,
} from './house-rules/movement.js';
import { guardsToSoldiers, promote, promoteAll, promoteGold, promoteKing } from './house-rules/promotion.js';
import { shuffledCastling } from './house-rules/shuffled-castling.js';
import { chaohan, janggi, janggiCasual, janggiModern, janggiTraditional } from './janggi.js';
import { jieqi, jieqiOpen } from './jieqi.js';
import { missile } from './missile.js';
import { qiguo } from './qiguo.js';
import { sanguo, sanyou } from './sanguo.js';
import { shuangqiu, shuzi, zuhe } from './string-games.js';
import { xiangqi } from './xiangqi.js';
import { daxiangxi, guangxiangxi, minixiangqi, xiaoxiangxi } from './xiangxi.js';
import { yanyi, yanyiFour } from './yanyi.js';

export const GAMES: readonly Definition[] = [
  xiangqi,
  manchu,
  loneking,
  wuhu,
  bawang,
  janggi,
  chess,
  losing,
  giveaway,
  antichess,
  maharajah,
  marseillais,
  daxiangxi,
  xiaoxiangxi,
  guangxiangxi,
  gwangsanghui,
  baoying,
  minixiangqi,
  chaohan,
  missile,
  giant,
  zuhe,
  shuzi,
  shuangqiu,
  banqi,
  banqiNorth,
  banqiHongkong,
  banqiGuangdong,
  luoqi,
  jieqi,
  jieqiOpen,
  qiguo,
  sanguo,
  sanyou,
  dingqi,
  yanyi,
  yanyiFour,
  chessFour,
  banqiThree,
];

/** Other rule sets under which a game is played. Each has an id of its own, and its game as its `kin`. */
export const FORMS: readonly Definition[] = [janggiModern, janggiCasual, janggiTraditional];

/** In the order in which they are applied and named. Free legs come after the rules that add or move an elephant. */
export const HOUSE_RULES: readonly HouseRule[] = [
  facingKings,
  openPalace,
  hoppingCannon,
  chessPawns,
  chessPawnsPromote,
  creative,
  crossingElephants,
  promote,
  promoteAll,
  promoteKing,
  promoteGold,
  freeLegs,
  passWhenStuck,
  guardsToSoldiers,
  chainCaptures,
  blindCaptures,
  dropsRule,
  shuffledCastling,
];

export const DEFAULT_GAME = xiangqi.id;
