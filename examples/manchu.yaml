# Manchu chess: a parent, one new piece and a set-up.
format: 1

my-manchu:
  parent: xiangqi
  name: { en: My Manchu chess, zh-Hant: 自訂滿洲棋, zh-Hans: 自订满洲棋 }
  summary: Red has no horses or cannons, and one banner that moves as chariot, horse and cannon.
  pieces:
    banner:
      letter: M
      glyph: 俥
      simplified: 车
      # The same as RnNcpR, except that a house rule for the horse or the cannon changes the banner too.
      moves: { as: [chariot, horse, cannon] }
  start: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1
