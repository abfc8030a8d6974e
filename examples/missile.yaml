# Missile xiangqi: a wider board, a palace that moves with it, and two mechanics.
format: 1

my-missile:
  parent: xiangqi
  summary: Xiangqi on eleven files, with jets, and missiles that explode.
  board: { files: 11, rivers: 5, palaces: [f2, f9] }
  zones:
    palace: e1-g3 # The parent's king and advisors keep to the zone of this name.
  pieces:
    king: { never-takes: missile }
    missile: { letter: M, glyph: 彈, simplified: 弹, moves: R }
    jet:
      letter: J
      glyph: 機
      simplified: 机
      moves: { betza: C, blocked-by: all }
  start: mrnbakabnrm/11/j1c5c1j/1p1p1p1p1p1/11/11/1P1P1P1P1P1/J1C5C1J/11/MRNBAKABNRM w - - 0 1
  mechanics:
    mutual-destruction: { piece: missile, spares: cannon }
    only-royal-answers: { piece: missile, zone: palace }
