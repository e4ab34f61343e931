# One boss in three forms, on a floor of molten pads. The armoured press shells the party, the ram hunts whoever is
# nearest (let the tank draw it), and the bare core fills the room with sparks. Each form brings its own abilities.
boss:
  id: slagjaw
  name: Slagjaw
  assets: { music: music/boss.ogg }
  meta: { color: "#ff9a2e", blurb: A foundry engine that gets faster with each shell that you crack. }
  terrain:
    - { pads: 6, at: { ring: 0.5 }, radius: 150, damage: 10 }
    - { pads: 4, at: { cardinal: 0.9 }, radius: 200, damage: 10 }

  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 55, max: 150 }, bytesPerSecond: 6000 }

  bodies:
    engine:
      name: Slagjaw
      health: { base: 2800, perPlayer: 4100 }
      radius: 105
      speed: 55
      contactDamage: 25
      behaviour: { behaviour: chase, stopAt: 300 }
      abilities: [blast_furnace, slag_rain]
      affixes:
        - { affix: armored, damageTaken: 0.6 }
        - affix: respawn_as
          forms:
            - { health: 0.7, enemy: ram }
            - { health: 0.35, enemy: core }
      meta: { shape: gear, color: "#c9853f" }

  enemies:
    # A form keeps the health of the one before it, so its own is not used.
    ram:
      name: Slagjaw, the ram
      health: 1
      radius: 80
      speed: 150
      weight: heavy
      contactDamage: 25
      behaviour: { behaviour: chase, stopAt: 220 }
      abilities: [stampede, shrapnel]
      meta: { shape: charger, color: "#ff9a2e" }
    core:
      name: Slagjaw, the core
      health: 1
      radius: 60
      speed: 130
      weight: heavy
      contactDamage: 25
      behaviour: { behaviour: kite, distance: 450, strafe: 0.6 }
      abilities: [sparks, blast_furnace, slag_rain]
      assets: { dieSound: boss_death.ogg }
      meta: { shape: star, color: "#fff0b3" }

  abilities:
    blast_furnace:
      pattern: cone
      startDelay: 1.5
      telegraph: 1.6
      sustain: 0.4
      cooldown: 2
      arc: 44
      count: 13
      rows: 4
      bullet: { speed: 800, life: 1.1, radius: 14, damage: 24, meta: { color: "#ff9a2e" } }
    slag_rain:
      pattern: zone
      target: everyone
      mobile: true
      startDelay: 3
      telegraph: 1.5
      cooldown: 3.5
      count: 3
      scatter: 280
      radius: 130
      linger: 2
      damage: 26
    stampede:
      pattern: lunge
      range: 900
      telegraph: 1
      sustain: 0.7
      cooldown: 1.8
      distance: 950
      damage: 55
      knockback: 1100
    shrapnel:
      pattern: radial_burst
      telegraph: 0.6
      sustain: 0.6
      cooldown: 2
      count: 30
      rings: 3
      every: 0.3
      bullet:
        { speed: 650, acceleration: -500, finalSpeed: 220, life: 5, radius: 11, damage: 32, meta: { color: "#ffc98a" } }
    sparks:
      pattern: spiral
      telegraph: 0.6
      sustain: 3
      cooldown: 3
      arms: 8
      turn: 95
      every: 0.13
      bullet: { speed: 340, life: 4.5, radius: 10, damage: 32, meta: { color: "#fff0b3" } }
    conveyor:
      pattern: wall
      telegraph: 1.5
      gaps: 4
      gapWidth: 240
      bullet: { speed: 250, life: 11.5, radius: 16, damage: 30, meta: { color: "#ff5f1f" } }

  phases:
    smelting:
      timeline:
        - wait: 6
        - cast: shrapnel
      until:
        - { health: 0.7, next: overrun }
    overrun:
      assets: { sound: phase.ogg }
      timeline:
        - wait: 3
        - cast: conveyor
        - wait: 3

  waves:
    - after: 10
      every: 30
      count: { base: 1, perPlayer: 0.34 }
      enemy: [brute_rare, bombardier_rare]
      elite: true
      followers: { enemy: charger, count: 2 }
