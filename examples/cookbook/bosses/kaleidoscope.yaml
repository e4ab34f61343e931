# yaml-language-server: $schema=../../../content/bossroom.schema.json
# Dodge three kinds of bullet: globes that split, shards that bounce off walls and pillars, and motes that home.
# Shows: a bullet's `triggers` with `cast` `from: here`, `bounces` and `homing`.
boss:
  id: kaleidoscope
  name: The Kaleidoscope
  meta: { color: "#ff8ad8", blurb: "Its bullets split, bounce and follow you. Keep moving." }
  arena: { width: 1800, height: 1400, closing: 3 }
  terrain:
    - { pillars: 6, at: { ring: 0.75 }, radius: 45 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    lens:
      name: The Kaleidoscope
      at: { y: -250 }
      health: { base: 3000, perPlayer: 4200 }
      contactDamage: 20
      meta: { shape: crystal, color: "#ff8ad8" }

  abilities:
    globes:
      pattern: radial_burst
      telegraph: 0.8
      count: 4
      bullet:
        speed: 220
        life: 1.5
        radius: 26
        damage: 40
        meta: { color: "#ff8ad8" }
        # `expired`, and not `ended`: a globe that something stops does not split.
        triggers:
          - { when: expired, do: [{ cast: splinters, from: here }] }
    splinters:
      pattern: radial_burst
      count: 10
      bullet: { speed: 280, life: 3, radius: 9, damage: 20, meta: { color: "#ffc4ec" } }
    shards:
      pattern: aimed_volley
      target: random
      targets: { base: 1, perPlayer: 0.34 }
      telegraph: 0.6
      count: 5
      spread: 60
      bullet: { speed: 400, life: 4, radius: 11, bounces: 2, damage: 25, meta: { color: "#7fe3ff" } }
    motes:
      pattern: aimed_volley
      target: everyone
      telegraph: 0.6
      bullet: { speed: 240, life: 5, radius: 13, homing: 70, damage: 30, meta: { color: "#ffe66b" } }

  phases:
    # One kind at a time, each with its lesson.
    turning:
      timeline:
        - { advise: avoid, radius: 450, for: 4, text: Pink globes burst. Keep back }
        - cast: globes
        - wait: 3
        - announce: Blue shards bounce. Watch your back
        - cast: shards
        - wait: 3
        - announce: Yellow motes follow you. Turn sharply, or lead them into a pillar
        - cast: motes
        - wait: 3
      until: [{ health: 0.5, next: spinning }]
    spinning:
      timeline:
        - cast: globes
        - cast: shards
        - cast: motes
        - wait: 2.5
