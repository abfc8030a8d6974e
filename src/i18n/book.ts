// The messages of opening books.
import type { Catalogue } from './translate.js';

export const BOOK = {
  notBook: ['it is not an opening book of bianqi', '這不是 bianqi 的開局庫', '这不是 bianqi 的开局库'],
  damaged: ['the book is damaged: build it again', '開局庫已損壞，請重新建立', '开局库已损坏，请重新建立'],
  tooNew: [
    'the book has format version {version}, and this bianqi knows only version {known}',
    '開局庫的格式是第 {version} 版，這個 bianqi 只認得第 {known} 版',
    '开局库的格式是第 {version} 版，这个 bianqi 只认得第 {known} 版',
  ],
  tooLarge: [
    'a book may have at most {most} moves: give fewer games, or a lower --plies',
    '開局庫最多只能有 {most} 步棋：請減少棋局，或降低 --plies',
    '开局库最多只能有 {most} 步棋：请减少棋局，或降低 --plies',
  ],
  otherGame: [
    'the book {path} is for {own}, not for {game}',
    '開局庫 {path} 是 {own} 的，不能用於 {game}',
    '开局库 {path} 是 {own} 的，不能用于 {game}',
  ],
  opening: ['Opening: {name}', '開局：{name}', '开局：{name}'],
  noBook: [
    '{game} has no book of its own: build one from records with bianqi book',
    '{game} 沒有內建的開局庫：可以用 bianqi book 從棋譜建立',
    '{game} 没有内置的开局库：可以用 bianqi book 从棋谱建立',
  ],
  notInUse: [
    'No opening book is in use for this game. bianqi book builds one, and --book chooses it.',
    '這種棋目前沒有使用開局庫。可以用 bianqi book 建立，再用 --book 選用。',
    '这种棋目前没有使用开局库。可以用 bianqi book 建立，再用 --book 选用。',
  ],
  noMoves: ['The book has no move in this position.', '開局庫沒有這個局面的著法。', '开局库没有这个局面的着法。'],
  move: ['move', '著法', '着法'],
  games: ['games', '局數', '局数'],
  wins: ['won', '勝', '胜'],
  draws: ['drawn', '和'],
  losses: ['lost', '負', '负'],
  score: ['score', '得分率'],
  share: ['chosen', '選用率', '选用率'],
  name: ['opening', '開局', '开局'],
} as const satisfies Catalogue;

export const BOOK_COMMAND = {
  progress: ['{games} games', '{games} 局'],
  built: [
    '{path}: a book for {game}; games {games}, positions {positions}',
    '{path}：{game} 的開局庫，{games} 局，{positions} 個局面',
    '{path}：{game} 的开局库，{games} 局，{positions} 个局面',
  ],
  skipped: [
    'notice: games that are not {game} are left out: {count}; --variant picks the game',
    '注意：略過了 {count} 局不是 {game} 的棋；可以用 --variant 指定棋種',
    '注意：跳过了 {count} 局不是 {game} 的棋；可以用 --variant 指定棋种',
  ],
  partial: ['{cause}; the game is used up to there', '{cause}；只採用此前的著法', '{cause}；只采用此前的着法'],
  empty: [
    'no move is left for a book: the records have none, or --min-games is too high',
    '沒有著法可以收入開局庫：棋譜沒有著法，或 --min-games 太高',
    '没有着法可以收入开局库：棋谱没有着法，或 --min-games 太高',
  ],
  needsRecords: [
    '--{option} is for building a book: give record files',
    '--{option} 用於建立開局庫：請提供棋譜檔',
    '--{option} 用于建立开局库：请提供棋谱文件',
  ],
  needsCheck: ['--{option} goes with --check', '--{option} 要與 --check 一起使用', '--{option} 要与 --check 一起使用'],
  alone: [
    '{path} is a book already: give it alone, or give only records',
    '{path} 已經是開局庫：請單獨指定它，或只指定棋譜',
    '{path} 已经是开局库：请单独指定它，或只指定棋谱',
  ],
  checking: ['moves checked: {count}', '已檢查 {count} 步', '已检查 {count} 步'],
  doubtful: [
    '{line}: {score}, against {bestScore} for {best}',
    '{line}：{score}，而 {best} 為 {bestScore}',
    '{line}：{score}，而 {best} 为 {bestScore}',
  ],
  checked: [
    'Moves checked: {count}. Faults: {faults}. The worst loses {loss} of the expected score.',
    '檢查了 {count} 步，其中 {faults} 步有誤。最差的一步損失 {loss} 的期望得分。',
    '检查了 {count} 步，其中 {faults} 步有误。最差的一步损失 {loss} 的期望得分。',
  ],
} as const satisfies Catalogue;
