# Harmless, and fills every line that the HUD has. It goes on top of the heroes' pack.
boss:
  id: colossus
  name: The Gilded Colossus
  bodies:
    core:
      health: 900000
      radius: 90
      speed: 0
      at: { x: -1300, y: -600 }
      abilities: [glare]
      affixes: [{ affix: shielded, anchor: idol, count: 1 }]
      meters:
        poise: { max: 100, start: 60, shown: true }
        wrath: { max: 100, start: 20, shown: true }
      meta: { color: "#ff00ff" }
  phases:
    awakening:
      loop: false
      timeline:
        - { spawn: { enemy: lever, at: { x: -700 } } }
        - { status: mended, to: ships, for: 600 }
        - { advise: go, at: { x: 900 }, radius: 90, for: 600, text: Reach the far altar }
        - { advise: avoid, at: { y: 700 }, radius: 90, for: 600, text: The pit }
  abilities:
    glare: { pattern: zone, on: self, radius: 200, advice: stand, telegraph: 50, cooldown: 0.1, damage: 0 }
  enemies:
    idol: { health: 900000, radius: 20, behaviour: hold }

runs:
  siege:
    levels:
      - { kind: mini_boss, boss: colossus, fixed: true, name: The Vault, goal: Topple the Colossus }
      - { kind: boss, boss: statue }
