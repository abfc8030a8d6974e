// The help of perft, match, train, merge and bench.
import type { Phrasebook } from '../translator.js';

export const LAB_HELP_TEXTS: Phrasebook = [
  [
    'the game, with any house rules (default: xiangqi)',
    '棋種，可以帶附加規則（預設：xiangqi）',
    '棋种，可以带附加规则（默认：xiangqi）',
  ],
  ['first play these moves, ranks from 1', '先走這些著法，橫線從 1 數起', '先走这些着法，横线从 1 数起'],
  ['show the count under each move', '列出每個著法之下的計數', '列出每个着法之下的计数'],
  [
    'count captures, promotions, checks and mates, by depth',
    '按深度統計吃子、升變、將軍和將死的次數',
    '按深度统计吃子、升变、将军和将死的次数',
  ],
  [
    "make the last ply's moves, rather than only listing them",
    '實際走出最後一層的著法，而不只是列出',
    '实际走出最后一层的着法，而不只是列出',
  ],
  ['count on this many threads (default: 1)', '使用的執行緒數（預設：1）', '使用的线程数（默认：1）'],
  [
    'remember counts in a table of this size (default: none)',
    '用這個大小的置換表記住計數（預設：不使用）',
    '用这个大小的置换表记住计数（默认：不使用）',
  ],
  [
    'count only the ith of n parts; merge adds up their --json',
    '只計算 n 份中的第 i 份；各份的 --json 輸出可以用 merge 合併',
    '只计算 n 份中的第 i 份；各份的 --json 输出可以用 merge 合并',
  ],
  [
    "find the first position where a UCI engine's moves differ",
    '找出與另一個 UCI 引擎著法不一致的第一個局面',
    '找出与另一个 UCI 引擎着法不一致的第一个局面',
  ],
  ['check the built-in cases, or those in a file', '核對內建的或檔案裡的測試局面', '核对内置的或文件里的测试局面'],
  [
    'with --suite: leave out the counts above this',
    '配合 --suite：略過大於此數的計數',
    '配合 --suite：跳过大于此数的计数',
  ],
  ['print JSON', '輸出 JSON', '输出 JSON'],
  [
    'report how even a game is, from the self-play of one player',
    '讓一個參賽者自我對弈，報告這種棋是否均衡',
    '让一个参赛者自我对弈，报告这种棋是否均衡',
  ],
  [
    'rounded up to whole rounds, in which each seat is taken once',
    '對局數，會補足為完整的輪次，每輪各方都執一次',
    '对局数，会补足为完整的轮次，每轮各方都执一次',
  ],
  ['for each seat, such as 10+0.1', '每方的用時，例如 10+0.1', '每方的用时，例如 10+0.1'],
  ['by which a clock may be overrun', '允許超時多久', '允许超时多久'],
  [
    'after which a silent program on no clock has stalled',
    '不計時的程式多久沒有回應就算卡住',
    '不计时的程序多久没有回应就算卡住',
  ],
  [
    'picks the openings, the deals and random moves',
    '決定開局、洗子和隨機著法的種子',
    '决定开局、洗子和随机着法的种子',
  ],
  [
    'one a line, such as: startpos moves h3e3 h10g8',
    '開局列表，每行一個，例如：startpos moves h3e3 h10g8',
    '开局列表，每行一个，例如：startpos moves h3e3 h10g8',
  ],
  [
    'random plies to start with (default: two a seat; after --openings, none)',
    '開局時隨機走幾步（預設：每方兩步；指定 --openings 時不走）',
    '开局时随机走几步（默认：每方两步；指定 --openings 时不走）',
  ],
  ['simple leaves out the chase rule', 'simple 表示不判長捉', 'simple 表示不判长捉'],
  [
    'plies without progress that end a game, in place of its own limit',
    '限著步數，取代棋種本身的規定',
    '限着步数，取代棋种本身的规定',
  ],
  [
    'end a game once both engines agree on a lead of this size',
    '雙方引擎都認為優勢達到此數時，提前結束對局',
    '双方引擎都认为优势达到此数时，提前结束对局',
  ],
  ['games side by side', '同時進行的對局數', '同时进行的对局数'],
  [
    'stop once it is clear by which Elo the first player leads',
    '一旦能判定第一個參賽者領先的 Elo 是哪一個，就停止',
    '一旦能判定第一个参赛者领先的 Elo 是哪一个，就停止',
  ],
  [
    'play only the ith of n parts; merge adds up their journals',
    '只下 n 份中的第 i 份；各份的日誌可以用 merge 合併',
    '只下 n 份中的第 i 份；各份的日志可以用 merge 合并',
  ],
  [
    'note each result here; the same command then resumes the match',
    '把每局的結果記在這裡；再次執行同一個指令即可續賽',
    '把每局的结果记在这里；再次运行同一个命令即可续赛',
  ],
  ['add each game to this file', '把每局棋譜追加到這個檔案', '把每局棋谱追加到这个文件'],
  [
    'two players: the first takes each seat in turn, and the second the rest',
    '兩個參賽者：第一個輪流執各方，第二個執其餘各方',
    '两个参赛者：第一个轮流执各方，第二个执其余各方',
  ],
  [
    'A player is random, bianqi or the command of a UCI engine, then any settings, with commas between them:',
    '參賽者可以是 random、bianqi 或 UCI 引擎的啟動指令，後面可以加設定，以逗號分隔：',
    '参赛者可以是 random、bianqi 或 UCI 引擎的启动命令，后面可以加设置，以逗号分隔：',
  ],
  [
    'depth=N nodes=N movetime=MS name=TEXT                         for any engine',
    'depth=N nodes=N movetime=MS name=TEXT                         適用於任何引擎',
    'depth=N nodes=N movetime=MS name=TEXT                         适用于任何引擎',
  ],
  [
    'skill=0-20 hash=MB threads=N opponents=paranoid|best-reply    for bianqi',
    'skill=0-20 hash=MB threads=N opponents=paranoid|best-reply    適用於 bianqi',
    'skill=0-20 hash=MB threads=N opponents=paranoid|best-reply    适用于 bianqi',
  ],
  [
    'weights=FILE|derived|shipped                                  for bianqi',
    'weights=FILE|derived|shipped                                  適用於 bianqi',
    'weights=FILE|derived|shipped                                  适用于 bianqi',
  ],
  [
    'protocol=ucci variant=NAME first-rank=0|1 option.NAME=VALUE   for a command',
    'protocol=ucci variant=NAME first-rank=0|1 option.NAME=VALUE   適用於外部引擎',
    'protocol=ucci variant=NAME first-rank=0|1 option.NAME=VALUE   适用于外部引擎',
  ],
  [
    'With no clock and no limit, an engine gets 20000 nodes a move.',
    '不計時也沒有其他限制時，引擎每步搜尋 20000 個節點。',
    '不计时也没有其他限制时，引擎每步搜索 20000 个节点。',
  ],
  [
    'the weights, for the option EvalFile (default: VARIANT.weights)',
    '輸出的權重，供 EvalFile 選項使用（預設：VARIANT.weights）',
    '输出的权重，供 EvalFile 选项使用（默认：VARIANT.weights）',
  ],
  [
    'keeps the games and each generation (default: VARIANT.training)',
    '存放對局和每一代權重的資料夾（預設：VARIANT.training）',
    '存放对局和每一代权重的文件夹（默认：VARIANT.training）',
  ],
  [
    'what a new run starts from: a file, derived or shipped (default: shipped)',
    '新訓練的起點：檔案、derived 或 shipped（預設：shipped）',
    '新训练的起点：文件、derived 或 shipped（默认：shipped）',
  ],
  ['rounds of self-play and fitting', '自我對弈和擬合的代數', '自我对弈和拟合的代数'],
  ['in each generation', '每一代的對局數', '每一代的对局数'],
  ['searched for each move, at least', '每步至少搜尋的節點數', '每步至少搜索的节点数'],
  [
    'of the network; 0 for linear terms alone (default: whichever fits better)',
    '神經網路的寬度；0 表示只用線性項（預設：取擬合較好的）',
    '神经网络的宽度；0 表示只用线性项（默认：取拟合较好的）',
  ],
  [
    'learn a mobility term (default: as the start has it, or in a new network below width 128)',
    '學習機動性項（預設：沿用起始權重的設定；新網路在寬度小於 128 時學習）',
    '学习机动性项（默认：沿用起始权重的设置；新网络在宽度小于 128 时学习）',
  ],
  ['learn none', '不學習此項', '不学习此项'],
  [
    'learn what two pieces are worth together (default: as the start has it)',
    '學習兩枚棋子搭配的價值（預設：沿用起始權重的設定）',
    '学习两枚棋子搭配的价值（默认：沿用起始权重的设置）',
  ],
  [
    'learn no policy for ordering moves, which makes the file much smaller',
    '不學習用於著法排序的策略，檔案因此小得多',
    '不学习用于着法排序的策略，文件因此小得多',
  ],
  [
    'only train a second network, for positions of up to so many pieces',
    '只訓練第二個網路，用於棋子不多於此數的局面',
    '只训练第二个网络，用于棋子不多于此数的局面',
  ],
  ['of the games start from a random ending', '從隨機殘局開始的對局所佔的比例', '从随机残局开始的对局所占的比例'],
  [
    'of the other games stop once lopsided or simplified',
    '其餘對局中，局勢懸殊或進入殘局即停止者所佔的比例',
    '其余对局中，局势悬殊或进入残局即停止者所占的比例',
  ],
  [
    'open only with random moves that a short search finds playable',
    '開局的隨機著法只選淺層搜尋認為可行的',
    '开局的随机着法只选浅层搜索认为可行的',
  ],
  [
    'in which new weights must not lose to the last (default: a fifth of --games)',
    '新權重不得輸給上一代的驗證對局數（預設：--games 的五分之一）',
    '新权重不得输给上一代的验证对局数（默认：--games 的五分之一）',
  ],
  [
    'for self-play and fitting (default: one for each core)',
    '自我對弈和擬合所用的執行緒數（預設：每個核心一個）',
    '自我对弈和拟合所用的线程数（默认：每个核心一个）',
  ],
  ['picks the openings and the deals', '決定開局和洗子的種子', '决定开局和洗子的种子'],
  [
    "only play the ith of n parts of the next generation's games",
    '只下新一代對局的 n 份中的第 i 份',
    '只下新一代对局的 n 份中的第 i 份',
  ],
  ['the game, with any house rules', '棋種，可以帶附加規則', '棋种，可以带附加规则'],
  [
    'The same command resumes a run that was stopped, and more --generations carry a finished one on.',
    '再次執行同一個指令即可繼續中斷的訓練；加大 --generations 可以讓已完成的訓練接著進行。',
    '再次运行同一个命令即可继续中断的训练；加大 --generations 可以让已完成的训练接着进行。',
  ],
  [
    "the shards' perft --json output, or their match journals",
    '各分片的 perft --json 輸出，或各分片的比賽日誌',
    '各分片的 perft --json 输出，或各分片的比赛日志',
  ],
  [
    '(default: 14; with chance or more than two seats, 7)',
    '搜尋深度（預設：14；有暗子或三人以上的棋為 7）',
    '搜索深度（默认：14；有暗子或三人以上的棋为 7）',
  ],
];
