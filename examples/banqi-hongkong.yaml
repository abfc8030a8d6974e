# Hong Kong banqi, written out with no parent: face-down pieces, and an order of rank.
format: 1

my-banqi-hongkong:
  summary: Banqi in which chariot, horse and cannon outrank advisor and elephant, and the cannon does not hop.
  board: { files: 8, ranks: 4 }
  pieces:
    king: { letter: K, glyph: [帥, 將], moves: W, never-takes: soldier }
    advisor: { letter: A, glyph: [仕, 士], moves: W, takes: [advisor, elephant, soldier] }
    elephant: { letter: B, glyph: [相, 象], moves: W, takes: [elephant, soldier] }
    chariot: { letter: R, glyph: [俥, 車], moves: W, never-takes: king }
    horse: { letter: N, glyph: [傌, 馬], moves: W, never-takes: [king, chariot] }
    cannon: { letter: C, glyph: [炮, 砲], moves: W, never-takes: [king, chariot, horse] }
    soldier: { letter: P, glyph: [兵, 卒], moves: W, takes: [soldier, king] }
    face-down piece: { letter: X, glyph: ●, moves: none, seats: none }
  start: XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX w K1A2B2R2N2C2P5k1a2b2r2n2c2p5 -- 0 1
  mechanics:
    pool:
      set: { king: 1, advisor: 2, elephant: 2, chariot: 2, horse: 2, cannon: 2, soldier: 5 }
      face-down: face-down piece
    flip: true
    army-by-reveal: true
    extinction: { result: loses }
  endings: { no-progress: 60 }
