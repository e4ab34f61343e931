# A fight about position, in a circle that closes. The tide goes out and comes in: fly away from the eye, then hug it.
# Its bullets come back, and while it blinks it is immune, which is the time to clear adds and revive.
boss:
  id: undertow
  name: The Undertow
  assets: { music: music/boss.ogg }
  meta: { color: "#35d6d0", blurb: "The walls close in, and whatever it throws comes back." }
  arena: { radius: 800, startScale: 1.75, closing: 30 }

  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 45, max: 130 }, bytesPerSecond: 6000 }

  bodies:
    eye:
      name: The Undertow
      health: { base: 3400, perPlayer: 5400 }
      radius: 85
      at: { y: -380 }
      contactDamage: 25
      affixes:
        - { affix: periodic_invuln, open: 14, immune: 4 }
      assets: { dieSound: boss_death.ogg }
      meta: { shape: eye, color: "#35d6d0" }

  abilities:
    # Returning bullets: a final speed below 0 brings them back.
    backwash:
      pattern: radial_burst
      telegraph: 0.8
      sustain: 0.8
      count: 24
      rings: 3
      bullet:
        {
          speed: 560,
          acceleration: -240,
          finalSpeed: -560,
          life: 4.6,
          radius: 13,
          damage: 31,
          meta: { color: "#35d6d0" },
        }
    whirlpool:
      pattern: spiral
      telegraph: 0.6
      sustain: 4
      arms: 6
      turn: 50
      every: 0.2
      bullet: { speed: 260, turn: -22, life: 5, radius: 12, damage: 31, meta: { color: "#7aa8ff" } }
    ebb: { pattern: zone, on: self, radius: 480, telegraph: 2.3, damage: 55, knockback: 900 }
    flood: { pattern: zone, on: self, shape: ring, innerRadius: 330, radius: 900, telegraph: 2.6, damage: 55 }
    riptide:
      pattern: zone
      on: self
      target: everyone
      shape: line
      length: 1500
      width: 150
      telegraph: 1.1
      damage: 35
      status: slowed

  phases:
    gathering:
      timeline:
        - wait: 1.5
        - cast: riptide
        - { move: centre, over: 2.5 }
      until:
        - { finished: timeline, next: tides }
    tides:
      timeline:
        - cast: backwash
        - cast: riptide
        - cast: ebb
        - cast: flood
        - cast: whirlpool
      until:
        - { health: 0.5, hold: true, next: [spring_tide, storm_surge] }
    # The last two take turns, and either may come first.
    spring_tide:
      assets: { sound: { file: phase.ogg, volume: 0.5 } }
      timeline:
        - announce: Out, then in
        - { cast: whirlpool, wait: false }
        - cast: ebb
        - cast: flood
        - cast: riptide
      until:
        - { finished: timeline, next: storm_surge }
    storm_surge:
      assets: { sound: { file: phase.ogg, volume: 0.5 } }
      timeline:
        - cast: backwash
        - cast: riptide
        - cast: backwash
        - cast: riptide
        - wait: 1
      until:
        - { finished: timeline, next: spring_tide }

  waves:
    - after: 13
      every: 36
      enemy: [field_rare, orb_epic]
      elite: true
      followers: { enemy: orb, count: { base: 1, perPlayer: 1 } }
