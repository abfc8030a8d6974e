# Combination chess, written out with no parent.
format: 1

my-zuhe:
  summary: Chess with cannons, in which sliding pieces pass through an enemy or capture a whole string.
  board: { files: 8, ranks: 8 }
  seats: [White, Black]
  pieces:
    king: { letter: K, glyph: 王, moves: K, royal: true }
    queen: { letter: Q, glyph: 后, moves: [Q, { betza: Q, over: enemy }] }
    rook: { letter: R, glyph: 車, moves: [R, { betza: R, over: enemy }] }
    bishop: { letter: B, glyph: 象, moves: [B, { betza: B, over: enemy }] }
    knight: { letter: N, glyph: 馬, moves: N }
    cannon: { letter: C, glyph: 炮, moves: [mRcpR, { betza: R, over: enemy }] }
    pawn: { letter: P, glyph: 兵, moves: mWcfFmpR2 }
    amazon: { letter: A, glyph: 皇, moves: { as: [queen, knight] } }
  start: rnbqkbnr/pcppppcp/1p4p1/8/8/1P4P1/PCPPPPCP/RNBQKBNR w - - 0 1
  facing: { along: all }
  mechanics:
    string-capture: { pieces: [queen, rook, bishop, amazon] }
    facing-promotion: { pieces: [queen, rook, bishop, knight, cannon, pawn], zone: rank 8, to: amazon }
  endings:
    stalemate: loses
    repetition: checker-must-vary
    no-progress: 100
    promotion-is-progress: false
