# yaml-language-server: $schema=../../../content/bossroom.schema.json

# It stalks the party round the tombs of its lair, raises the dead, and rings a knell that only a wall keeps off.
# Shows a boss in a map: doors that seal by themselves, named points, and walls as cover.
boss:
  id: sexton
  name: The Sexton
  meta: { color: "#b58cff", blurb: "When it rings the knell, put a tomb between you." }
  arena: { map: crypt.tmx }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    # With no `at`, it starts on the map's point `boss`.
    core:
      name: The Sexton
      health: { base: 3600, perPlayer: 3000 }
      radius: 56
      speed: 130
      behaviour: { behaviour: chase, stopAt: 260 }
      meta: { shape: moon, color: "#b58cff" }

  abilities:
    bones:
      pattern: aimed_volley
      telegraph: 0.7
      count: 5
      spread: 50
      bullet: { speed: 380, radius: 10, life: 2.5, bounces: 1, damage: 18, meta: { color: "#e8e0ff" } }
    raise: { pattern: summon, telegraph: 1.2, spawn: { enemy: orb, at: map.niches } }
    knell:
      pattern: zone
      on: self
      radius: 2000
      telegraph: 4
      needsSight: true
      damage: 90
      triggers: [{ when: started, do: [{ advise: hide, text: Get behind a tomb }] }]
      meta: { color: "#b58cff" }

  phases:
    vigil:
      timeline:
        - repeat: 3
          do: [{ wait: 1.5 }, { cast: bones }]
        - cast: raise
        - repeat: 3
          do: [{ wait: 1.5 }, { cast: bones }]
        - cast: knell
