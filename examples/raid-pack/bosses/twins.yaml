# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Two bodies with a bar each. Bring them low together: the survivor revives the other after ten seconds.

# A key that starts with `x-` is ignored, which makes it a place for anchors.
x-twin: &twin
  health: { base: 1000, perPlayer: 700 }
  radius: 60

boss:
  id: twins
  name: Sol and Luna

  # A body's own abilities go on through every phase.
  bodies:
    sol: { <<: *twin, bar: sol, at: { x: -260, y: -450 }, abilities: [flare], meta: { color: "#ffb43c" } }
    luna: { <<: *twin, bar: luna, at: { x: 260, y: -450 }, abilities: [moonfall], meta: { color: "#9cc8ff" } }

  abilities:
    flare:
      pattern: radial_burst
      startDelay: 2
      telegraph: 1
      cooldown: 3
      count: 16
      bullet: { speed: 280, radius: 11, damage: 14 }
    moonfall:
      pattern: zone
      target: everyone
      startDelay: 4
      telegraph: 1.5
      cooldown: 3
      radius: 130
      damage: 24

  # The fight is won once both are dead, which ends these timelines before they revive anyone.
  phases:
    together:
      until:
        - { death: sol, next: luna_alone }
        - { death: luna, next: sol_alone }
    luna_alone:
      timeline:
        - announce: Luna calls Sol back
        - { status: grief, body: luna }
        - wait: 10
        - { revive: sol, health: 0.5 }
      until:
        - { finished: timeline, next: together }
    sol_alone:
      timeline:
        - announce: Sol calls Luna back
        - { status: grief, body: sol }
        - wait: 10
        - { revive: luna, health: 0.5 }
      until:
        - { finished: timeline, next: together }

statuses:
  grief: { duration: 10, damageDealt: 2, meta: { good: true } }
