// The help of the options for books, studies, reports and pictures.
import type { Phrasebook } from '../translator.js';

export const COACHING_HELP_TEXTS: Phrasebook = [
  [
    'build an opening book from records, or show its moves',
    '從棋譜建立開局庫，或顯示其中的著法',
    '从棋谱建立开局库，或显示其中的着法',
  ],
  ['study the position or the file, rather than play', '研究這個局面或檔案，而不對弈', '研究这个局面或文件，而不对弈'],
  [
    "the engine's opening book: a file from book, shipped or none",
    '電腦的開局庫：book 建立的檔案、shipped（內建）或 none（不用）',
    '电脑的开局库：book 建立的文件、shipped（内置）或 none（不用）',
  ],
  [
    'also write a report with diagrams, to read in a browser or to print',
    '另外寫出附棋圖的報告，可以用瀏覽器閱讀或列印',
    '另外写出附棋图的报告，可以用浏览器阅读或打印',
  ],
  [
    'also write the wins that were missed as puzzles, which play sets',
    '另外把錯過的勝機寫成習題，供 play 出題',
    '另外把错过的胜机写成习题，供 play 出题',
  ],
  ['write the book to this file', '把開局庫寫入這個檔案', '把开局库写入这个文件'],
  [
    "the book's game (default: that of the first record)",
    '開局庫的棋種（預設：第一局棋譜的棋種）',
    '开局库的棋种（默认：第一局棋谱的棋种）',
  ],
  ['how many plies of each game to use (default: 24)', '每局採用前幾步（預設：24）', '每局采用前几步（默认：24）'],
  [
    'leave out the moves of fewer games (default: 1)',
    '略過局數少於此數的著法（預設：1）',
    '跳过局数少于此数的着法（默认：1）',
  ],
  [
    "search each of the book's moves from that position on, and list the faults",
    '從該局面起搜尋開局庫的每一步，並列出有誤的著法',
    '从该局面起搜索开局库的每一步，并列出有误的着法',
  ],
  [
    'records to build a book from, or a book to show; without any, the shipped book',
    '用來建立開局庫的棋譜，或要顯示的開局庫；不指定則顯示內建的開局庫',
    '用来建立开局库的棋谱，或要显示的开局库；不指定则显示内置的开局库',
  ],
  ['draw a picture in black and white, for print', '把棋圖畫成黑白的，以便列印', '把棋图画成黑白的，以便打印'],
  ["draw a picture from the second seat's side", '從後手一方的角度畫棋圖', '从后手一方的角度画棋图'],
  ["draw a picture's pieces in simplified characters", '棋圖的棋子用簡體字', '棋图的棋子用简体字'],
  [
    'arrows and rings on a picture: h3e3,Rb8b1,e5',
    '棋圖上的箭頭和圈：h3e3,Rb8b1,e5',
    '棋图上的箭头和圈：h3e3,Rb8b1,e5',
  ],
  [
    'the line below a picture (default: who is to move)',
    '棋圖下方的文字（預設：輪到哪一方）',
    '棋图下方的文字（默认：轮到哪一方）',
  ],
];
