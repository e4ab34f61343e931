# The first fight to learn, and the one to copy. Slip between the bullets or hide behind a pillar, spread out when
# everyone is marked, and shoot the pylons once the Warden hides behind them.
boss:
  id: warden
  name: The Warden
  assets: { music: music/boss.ogg }
  meta: { color: "#ff5a4d", blurb: "A jailer with heavy guns. Use the pillars, and break its pylons." }
  terrain:
    - { pillars: 6, at: { ring: 0.55 }, radius: 60, health: 600 }

  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 50, max: 140 }, bytesPerSecond: 6000 }

  bodies:
    core:
      name: The Warden
      health: { base: 3200, perPlayer: 4500 }
      radius: 80
      speed: 70
      contactDamage: 20
      behaviour: { behaviour: kite, distance: 420 }
      assets: { dieSound: boss_death.ogg }
      meta: { shape: warden, color: "#ff5a4d" }

  enemies:
    pylon:
      health: { base: 90, perPlayer: 80 }
      radius: 30
      weight: heavy
      behaviour: hold
      abilities: [searchlight]
      meta: { shape: pylon, color: "#ffb199" }

  abilities:
    # At the nearest ship, or at the one that taunts.
    fan:
      pattern: aimed_volley
      telegraph: 0.7
      sustain: 0.6
      count: 7
      spread: 50
      bursts: 3
      every: 0.3
      bullet: { speed: 520, life: 4, radius: 11, damage: 28, meta: { color: "#ff8a5c" } }
    crossfire:
      pattern: aimed_volley
      target: everyone
      telegraph: 0.7
      sustain: 0.6
      count: 5
      spread: 44
      bursts: 3
      every: 0.3
      bullet: { speed: 420, life: 4, radius: 11, damage: 26, meta: { color: "#ffd0a8" } }
    shockwave:
      pattern: radial_burst
      telegraph: 0.9
      sustain: 1.2
      count: 36
      rings: 4
      every: 0.4
      bullet: { speed: 300, life: 6, radius: 13, damage: 32, meta: { color: "#ff5a4d" } }
    # One blast under each ship: keep moving, and not into a friend's.
    barrage: { pattern: zone, target: everyone, radius: 170, telegraph: 1.3, damage: 45 }
    searchlight:
      pattern: beam
      target: random
      startDelay: 2
      telegraph: 1.2
      sustain: 0.3
      cooldown: 3.5
      length: 1600
      width: 24
      damage: 22
      assets: { impactSound: { file: beam.ogg, volume: 0.4 } }
      meta: { color: "#ffb199" }
    muster:
      pattern: summon
      telegraph: 1.5
      spawn: { enemy: gunner, count: { base: 2, perPlayer: 1 }, at: { axis: 0, from: { x: -1000, y: -900 } } }

  phases:
    watch:
      timeline:
        - wait: 1.5
        - cast: fan
        - cast: shockwave
        - cast: barrage
        - cast: fan
        - cast: barrage
      until:
        - { health: 0.55, hold: true, next: lockdown }
    lockdown:
      assets: { sound: phase.ogg }
      timeline:
        - announce: The Warden raises its pylons
        - addAffix: { affix: shielded, anchor: pylon }
        - move: centre
        - cast: muster
      until:
        - { finished: timeline, next: riot }
    riot:
      timeline:
        - { cast: shockwave, wait: false }
        - wait: 1.5
        - cast: barrage
        - cast: crossfire
        - cast: fan
        - wait: 0.8

  waves:
    - after: 4
      every: 28
      count: { base: 1, perPlayer: 0.34 }
      enemy: [charger_epic, gunner_epic, orb_legendary]
      elite: true
      at: opposite
      followers: { enemy: orb, count: { base: 2, perPlayer: 0.5 } }
