# Neither ship names a shape that the game knows, and one has nonsense for its meta.
ships:
  dart:
    weapon: popgun
    abilities: [focus, brace]
  brick:
    weapon: popgun
    meta: { shape: [1], color: 7, blurb: { a: b } }

weapons:
  popgun:
    cooldown: 0.2
    bullet: { speed: 1100, life: 2, radius: 6, damage: 20 }

abilities:
  focus: { pattern: strike, target: self, cooldown: 60, status: focused }
  brace: { pattern: strike, target: self, cooldown: 60, status: braced }

statuses:
  focused: { duration: 60, meta: { good: true } }
  braced: { duration: 60 }

rules: { victoryPause: 2 }

runs:
  boss:
    levels:
      - kind: boss
  twice:
    name: Twice
    levels:
      - kind: boss
      - kind: boss
