# yaml-language-server: $schema=../../../content/bossroom.schema.json

# A raid boss: spread, stack, soak the towers, and beat the enrage.
boss:
  id: arbiter
  name: The Arbiter
  minPlayers: 4
  meta: { color: "#ffd24d" }

  bodies:
    core:
      name: The Arbiter
      health: { base: 3000, perPlayer: 2500 }
      radius: 90
      meta: { color: "#ffd24d" }

  abilities:
    # Everyone carries a marker, and is hit once by each marker that covers them.
    spread:
      pattern: zone
      target: everyone
      follow: true
      telegraph: 4
      radius: 170
      damage: 35
    # Too much for the healer alone, and little when four share it.
    stack:
      pattern: zone
      target: { role: healer }
      follow: true
      split: true
      telegraph: 5
      radius: 190
      damage: 200
    # A tower with fewer than two ships in it hits the whole party.
    towers:
      pattern: zone
      at: { ring: 0.3 }
      count: 2
      needs: 2
      telegraph: 6
      radius: 150
      damage: 15
      status: exposed
      penalty: { damage: 60 }

  phases:
    trial:
      timeline:
        - wait: 2
        - cast: spread
        - wait: 2
        - cast: stack
        - wait: 2
        - cast: towers
        - wait: 4
    enrage:
      final: true
      loop: false
      timeline:
        - announce: The verdict is in
        - wait: 5
        - wipe

  # An interrupt applies in every phase, and its time counts from the start of the fight.
  interrupts:
    - { after: 175, next: enrage }

statuses:
  exposed: { duration: 12, damageTaken: 1.5, meta: { color: "#ff5a4d" } }
