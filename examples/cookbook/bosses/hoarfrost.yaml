# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Marked ships freeze into blocks of ice, and the others hide behind them from a blast that hits all that it sees.
# Shows a `solid` body, `needsSight`, `hide` advice, and a status that acts when it runs out.
boss:
  id: hoarfrost
  name: Hoarfrost
  meta: { color: "#9fe3ff", blurb: "It freezes your friends. Hide behind them." }
  arena: { radius: 850, closing: 3, startScale: 1.5 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    core:
      name: Hoarfrost
      at: centre
      health: { base: 4000, perPlayer: 3600 }
      meta: { shape: moon, color: "#9fe3ff" }

  enemies:
    ice:
      name: Block of ice
      health: 100
      radius: 70
      solid: true
      behaviour: hold
      # No stray shot takes the party's cover away.
      damageTaken: 0
      meta: { shape: crystal, color: "#d8f6ff" }

  statuses:
    chilled:
      duration: 3
      triggers:
        - when: applied
          do: [{ advise: go, at: centre, to: self, radius: 450, text: "You will freeze: leave room behind you" }]
        - when: expired
          do:
            - { spawn: { enemy: ice, at: self }, as: block }
            - { attach: self, to: block }
            - status: frozen
      meta: { color: "#9fe3ff" }
    frozen:
      duration: 10
      disables: [fire, cast]
      untargetable: true
      triggers: [{ when: detached, do: [{ remove: frozen }] }]
      meta: { color: "#d8f6ff" }

  abilities:
    shards:
      pattern: aimed_volley
      target: everyone
      telegraph: 0.7
      count: 3
      spread: 30
      bullet: { speed: 450, radius: 10, damage: 20, meta: { color: "#9fe3ff" } }
    hail: { pattern: zone, target: everyone, telegraph: 1.3, radius: 130, damage: 30 }
    whiteout:
      pattern: zone
      on: self
      radius: 1000
      telegraph: 5
      needsSight: true
      damage: 300
      triggers:
        - when: started
          do: [{ advise: hide, to: { of: ships, where: not it.stacks.frozen }, text: Hide behind the ice }]
      meta: { color: "#d8f6ff" }

  phases:
    winter:
      timeline:
        - repeat: 3
          do: [{ wait: 1 }, { cast: shards }, { wait: 1 }, { cast: hail }]
        - announce: The air freezes
        # One ship of two to four, two of five to seven, and three of eight.
        - { status: chilled, to: { of: ships, pick: random, count: floor((count(ships) + 1) / 3) } }
        - wait: 3.5
        # For a lone ship, or if the marked ones have gone down or left.
        - { spawn: { enemy: ice, at: "pointAt(centre, angleTo(centre, pick(ships)), 300)" }, if: not adds }
        - cast: whiteout
        - wait: 0.5
        - despawn: { type: ice }
