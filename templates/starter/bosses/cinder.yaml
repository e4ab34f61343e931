# yaml-language-server: $schema=../bossroom.schema.json

# Times are in seconds, angles in degrees, and distances in units: a ship is about 40 across.
boss:
  id: cinder
  name: Cinder
  # `meta` goes to clients unread. The built-in game knows `color`.
  meta: { color: "#ff8a3c" }

  # Four pillars to hide behind, halfway out from the centre.
  terrain:
    - { pillars: 4, at: { ring: 0.5 }, radius: 60 }

  # The party wins when every body is dead.
  bodies:
    core:
      name: Cinder
      # For one ship, and what each further ship adds.
      health: { base: 1800, perPlayer: 1400 }
      speed: 60
      behaviour: { behaviour: kite, distance: 450 }
      affixes:
        # This one is yours: see mechanics/backdraft.ts.
        - { affix: backdraft, threshold: 500 }
      meta: { color: "#ff8a3c" }

  # An ability is a pattern and its figures. `telegraph` is the warning that players get.
  abilities:
    sparks:
      pattern: aimed_volley
      target: random
      telegraph: 0.8
      count: 5
      spread: 40
      bullet: { speed: 340, radius: 10, damage: 14 }
    flare:
      pattern: radial_burst
      telegraph: 1
      count: 20
      bullet: { speed: 260, radius: 12, damage: 16 }
    scorch:
      pattern: zone
      target: everyone
      telegraph: 1.5
      radius: 140
      damage: 30

  # The fight opens with the first phase. A timeline runs from the top, and then starts again.
  phases:
    smoulder:
      timeline:
        - wait: 1.5
        - cast: sparks
        - wait: 1
        - cast: scorch
      until:
        - { health: 0.5, next: ignite }
    ignite:
      timeline:
        - announce: Cinder catches fire
        - move: centre
        # `orb` comes from the built-in pack.
        - spawn: { enemy: orb, count: { base: 2, perPlayer: 1 } }
      until:
        - { finished: timeline, next: blaze }
    blaze:
      timeline:
        - cast: flare
        - cast: sparks
        - wait: 1
        - cast: scorch
