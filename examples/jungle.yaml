# Jungle (鬥獸棋): water, traps and dens. Play it with: bianqi --variants examples/jungle.yaml play jungle
format: 1

jungle:
  name: { en: [Jungle, Dou shou qi], zh-Hant: 鬥獸棋, zh-Hans: 斗兽棋 }
  summary: Eight animals a side capture by rank, and race to the enemy's den.
  board: { files: 7, ranks: 9 }
  seats: [Red, Black]

  # Each is written as Red sees it. A zone that is drawn shows both sides' copies.
  zones:
    water: { cells: [b4-c6, e4-f6], colour: blue }
    traps: { cells: [c1, e1, d2], colour: orange, glyph: 阱 }
    den: { cells: d1, colour: green, glyph: 穴 }
    enemy-den: d9
    land: { not: water }
    dry-ground: { not: [water, den] }

  pieces:
    elephant: { letter: E, glyph: 象, moves: W, area: dry-ground, never-takes: rat }
    lion:
      letter: L
      glyph: 獅
      simplified: 狮
      moves: [W, { betza: R, across: water }]
      area: dry-ground
      never-takes: elephant
    tiger:
      letter: T
      glyph: 虎
      moves: [W, { betza: R, across: water }]
      area: dry-ground
      never-takes: [elephant, lion]
    leopard: { letter: P, glyph: 豹, moves: W, area: dry-ground, never-takes: [elephant, lion, tiger] }
    wolf: { letter: W, glyph: 狼, moves: W, area: dry-ground, takes: [wolf, dog, cat, rat] }
    dog: { letter: D, glyph: 狗, moves: W, area: dry-ground, takes: [dog, cat, rat] }
    cat: { letter: C, glyph: 貓, simplified: 猫, moves: W, area: dry-ground, takes: [cat, rat] }
    rat: { letter: R, glyph: 鼠, moves: W, area: { not: den }, takes: [rat, elephant] }

  start: l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w - - 0 1

  mechanics:
    zone-captures:
      rules:
        # An enemy in one of a side's own traps has lost its rank.
        - { on: traps, allowed: true }
        - { from: water, on: land, allowed: false }
        - { from: land, on: water, allowed: false }
    reach-zone: { zone: enemy-den }
