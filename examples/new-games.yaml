# Three games that are not built in.
format: 1

night-hunt:
  parent: chess
  name: { en: Night hunt, zh-Hant: 夜獵棋, zh-Hans: 夜猎棋 }
  summary: Chess on ten files with nightriders and grasshoppers, where a king also wins by reaching the centre.
  board: { files: 10 }
  pieces:
    nightrider: { letter: S, glyph: 夜, moves: NN }
    grasshopper: { letter: G, glyph: 蜢, moves: gQ }
    pawn: { promotion: { to: [queen, rook, bishop, knight, nightrider] } }
  start: rsnbqkbngr/pppppppppp/10/10/10/10/PPPPPPPPPP/RSNBQKBNGR w KQkq - 0 1
  mechanics:
    castling:
      king: king
      rook: rook
      wings:
        K: { king: [f1, i1], rook: [j1, h1] }
        Q: { king: [f1, c1], rook: [a1, d1] }
    reach-zone: { zone: e4-f5, pieces: king }

crossroads:
  name: { en: Crossroads, zh-Hant: 十字路棋 }
  summary: Four small armies on a cross. A beaten army passes to its victor.
  board:
    files: 9
    ranks: 9
    style: points
    holes: [a1-b2, h1-i2, a8-b9, h8-i9]
  seats: [Red, Green, Black, Blue]
  pieces:
    king: { letter: K, glyph: 將, moves: W, royal: true }
    chariot: { letter: R, glyph: 車, moves: R }
    horse: { letter: N, glyph: 馬, moves: nN }
    soldier: { letter: P, glyph: 兵, moves: fsW }
  start: >
    **1cNcKcR1**/**1cPcPcP1**/9/dRdP5bPbN/dKdP5bPbK/
    dNdP5bPbR/9/**1aPaPaP1**/**1aRaKaN1** a - - 0 1 abcd
  mechanics:
    elimination: true
    check-first: true
  endings: { repetition: none, no-progress: 120 }

fox-and-geese:
  summary: Four geese, which never go back, must pen the fox in before it reaches their home rank.
  board: { files: 8, ranks: 8 }
  seats:
    - { name: Fox, colour: orange }
    - { name: Geese, colour: white }
  pieces:
    fox: { letter: F, glyph: 狐, moves: mF, seats: Fox }
    goose: { letter: G, glyph: 鵝, simplified: 鹅, moves: mfF, seats: Geese }
  start: 1g1g1g1g/8/8/8/8/8/8/4F3 w - - 0 1
  mechanics:
    reach-zone: { zone: rank 8, pieces: fox }
