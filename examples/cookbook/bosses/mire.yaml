# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Leave the puddle, which grows each time it hurts someone. Take the plague to a toadstool, or it jumps to a friend and
# gets worse. Shoot down the carrier before it drops a ship over the edge. Shows `resize`, `touched` and `attach`.
boss:
  id: mire
  name: The Mire
  meta: { color: "#9bd14b", blurb: "Starve its puddles, pass on its plague, and shoot down what carries you off." }
  arena: { radius: 900, closing: 3, startScale: 1.5 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    core:
      name: The Mire
      at: centre
      health: { base: 3200, perPlayer: 4000 }
      abilities: [infect, hatch, puddle]
      meta: { shape: hive, color: "#9bd14b" }

  waves:
    - { enemy: toadstool, count: 3, at: { ring: 0.55 } }

  enemies:
    toadstool:
      side: neutral
      health: 100
      radius: 30
      weight: ghost
      behaviour: hold
      triggers:
        - { when: { applied: plague }, do: [{ remove: plague }] }
      meta: { shape: star, color: "#e6ffb0" }
    carrier:
      health: { base: 160, perPlayer: 120 }
      radius: 34
      speed: 520
      weight: heavy
      target: { of: ships, pick: farthest, from: centre }
      triggers:
        - when: touched
          by: ships
          once: true
          do:
            - { attach: source, to: self }
            - { advise: attack, text: Shoot down the carrier }
            - { move: "pointAt(centre, angleTo(centre, self), fight.radius - 40)", over: 7 }
            # This list goes on if the carrier is shot down, but the ship has then come loose.
            - { kill: source, if: source.attachedTo == self }
            - despawn
      meta: { shape: lurker, color: "#d6a5ff" }

  statuses:
    plague:
      duration: 5
      maxStacks: 10
      damagePerSecond: 3
      triggers:
        - when: applied
          if: self.isShip
          do:
            - { advise: go, at: neutrals, to: self, radius: 110, text: Take the plague to a toadstool }
            - { advise: avoid, to: ships - self, radius: 200, text: Keep away from the plague }
        # With nobody near, it starts again on its bearer.
        - when: expired
          do:
            - let: { next: { of: ships + neutrals - self, within: 200, pick: nearest } }
            - { status: plague, to: "next ? next : self", stacks: stacks + 1 }
      meta: { color: "#c8ff3d" }

  abilities:
    puddle:
      pattern: zone
      target: random
      startDelay: 3
      telegraph: 1.2
      cooldown: 6
      radius: 110
      linger: 14
      damage: 10
      triggers:
        - { when: hit, do: [{ resize: zone, by: 15 }] }
      meta: { color: "#9bd14b" }
    infect: { pattern: strike, target: random, startDelay: 6, telegraph: 1, cooldown: 17, status: plague }
    hatch: { pattern: summon, startDelay: 14, telegraph: 1, cooldown: 17, spawn: { enemy: carrier, at: centre } }
