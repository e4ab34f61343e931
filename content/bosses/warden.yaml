boss:
  id: warden
  name: The Warden
  meta: { color: "#ff5a4d" }
  terrain:
    - { pillars: 6, at: { ring: 0.62 }, radius: 60, health: 600 }

  bodies:
    core:
      name: The Warden
      health: { base: 2600, perPlayer: 1900 }
      radius: 80
      speed: 70
      contactDamage: 20
      behaviour: { behaviour: kite, distance: 420 }
      meta: { shape: warden, color: "#ff5a4d" }

  enemies:
    pylon: { health: { base: 90, perPlayer: 60 }, radius: 30, weight: heavy, behaviour: hold, meta: { shape: pylon } }

  abilities:
    fan:
      pattern: aimed_volley
      target: random
      telegraph: 0.8
      count: 7
      spread: 50
      bursts: 2
      every: 0.35
      sustain: 0.4
      bullet: { speed: 360, life: 4, radius: 11, damage: 16 }
    shockwave:
      pattern: radial_burst
      telegraph: 1
      sustain: 1
      count: 28
      rings: 3
      every: 0.5
      bullet: { speed: 280, life: 6, radius: 12, damage: 18 }
    barrage: { pattern: zone, target: everyone, radius: 150, telegraph: 1.4, damage: 40 }
    muster:
      pattern: summon
      telegraph: 1.5
      spawn: { enemy: gunner, count: { base: 2, perPlayer: 1 }, at: { axis: 0, from: { x: -1000, y: -900 } } }

  phases:
    watch:
      timeline:
        - wait: 1.5
        - cast: fan
        - wait: 1
        - cast: barrage
        - wait: 1
        - cast: shockwave
      until:
        - { health: 0.55, next: lockdown }
    lockdown:
      timeline:
        - announce: The Warden raises its pylons
        - addAffix: { affix: shielded, anchor: pylon }
        - move: centre
        - cast: muster
      until:
        - { finished: timeline, next: riot }
    riot:
      timeline:
        - cast: shockwave
        - cast: barrage
        - cast: fan
        - wait: 1

  waves:
    - after: 4
      every: 22
      enemy: [charger_epic, gunner_epic, orb_legendary]
      elite: true
      at: opposite
      followers: { enemy: orb, count: { base: 2, perPlayer: 0.5 } }
