# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Every 20 seconds each ship is dealt a charge. Like charges near each other deal more damage, and unlike ones hurt.
# Shows exclusive statuses, `each` with its `index`, and selectors in `let`.
boss:
  id: dynamo
  name: The Dynamo
  meta: { color: "#ffe14d", blurb: "Gather with your own charge, and keep away from the other." }
  arena: { width: 1600, height: 1200, closing: 3, startScale: 1.5 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 100 } }

  bodies:
    core:
      name: The Dynamo
      at: centre
      health: { base: 3400, perPlayer: 6500 }
      abilities: [sparks, bolt]
      meta: { shape: gear, color: "#ffe14d" }

  statuses:
    # A status's advice goes when the status does.
    positive:
      duration: 21
      group: charge
      exclusive: true
      triggers:
        - when: applied
          do: [{ advise: go, at: "point(380, 0)", to: self, radius: 140, text: "Positive: gather in the east" }]
      meta: { color: "#ff6a5c" }
    negative:
      duration: 21
      group: charge
      exclusive: true
      triggers:
        - when: applied
          do: [{ advise: go, at: "point(-380, 0)", to: self, radius: 140, text: "Negative: gather in the west" }]
      meta: { color: "#5c9dff" }
    # Time to cross the room.
    insulated: { duration: 4, meta: { good: true } }
    resonance: { duration: 1.5, damageDealt: 1.5, meta: { good: true } }

  abilities:
    sparks:
      pattern: radial_burst
      startDelay: 5
      telegraph: 0.8
      cooldown: 4
      count: 14
      bullet: { speed: 280, radius: 11, damage: 18, meta: { color: "#ffe14d" } }
    bolt: { pattern: beam, target: random, startDelay: 7, telegraph: 1.2, sustain: 0.2, cooldown: 5, damage: 25 }

  routines:
    # In turn, and not by a coin, so that the two sides come out even.
    deal:
      do:
        - announce: The charges change
        - let: { offset: floor(random(2)) }
        - each: shuffle(ships)
          do:
            - { status: insulated, to: it }
            - if: (index + offset) % 2 == 0
              then: [{ status: positive, to: it }]
              else: [{ status: negative, to: it }]

  triggers:
    - when: { every: 1 }
      do:
        - each: { of: ships, where: it.stacks.charge }
          as: ship
          do:
            - let: { near: { of: ships - ship, from: ship, within: 300, where: it.stacks.charge } }
            - let: { unlike: "count(near, it.stacks.positive != ship.stacks.positive)" }
            - { status: resonance, to: ship, if: count(near) > unlike }
            - { damage: 20 * unlike, to: ship, if: unlike and not ship.stacks.insulated }

  phases:
    running:
      timeline: [{ run: deal }, { wait: 20 }]
      until: [{ after: 100, next: overload }]
    overload:
      final: true
      timeline: [{ announce: The Dynamo overloads }, { wait: 5 }, wipe]
