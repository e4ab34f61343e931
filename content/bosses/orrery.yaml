# A boss of several bodies. The sun is immune while a moon lives, and each moon has its own bar and its own attack.
# Chase the moons down while the sun's beams turn. Then gather under the flare to share it.
boss:
  id: orrery
  name: The Orrery
  assets: { music: music/boss.ogg }
  meta: { color: "#ffd24a", blurb: A clockwork sun that cannot be hurt until its three moons are down. }

  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 50, max: 140 }, bytesPerSecond: 6000 }

  bodies:
    sun:
      name: Sun
      health: { base: 2200, perPlayer: 3300 }
      radius: 100
      at: { y: -330 }
      contactDamage: 30
      affixes:
        - { affix: gated, group: moons }
      assets: { dieSound: boss_death.ogg }
      meta: { shape: sun, color: "#ffd24a" }
    ember: &moon
      name: Ember
      bar: ember
      group: moons
      health: { base: 550, perPlayer: 900 }
      radius: 52
      speed: 110
      at: { x: -450, y: 100 }
      contactDamage: 15
      behaviour: { behaviour: orbit, ring: 0.35 }
      abilities: [cinders]
      meta: { shape: moon, color: "#ff7847" }
    frost:
      <<: *moon
      name: Frost
      bar: frost
      at: { x: 450, y: 100 }
      behaviour: { behaviour: orbit, ring: 0.5, clockwise: false }
      abilities: [hail]
      meta: { shape: moon, color: "#8fdcff" }
    dusk:
      <<: *moon
      name: Dusk
      bar: dusk
      at: { y: 420 }
      behaviour: { behaviour: orbit, ring: 0.65 }
      abilities: [shadow]
      meta: { shape: moon, color: "#b98cff" }

  abilities:
    # Accelerating bullets: slow to leave, then very fast.
    cinders:
      pattern: aimed_volley
      target: random
      targets: { base: 1, perPlayer: 0.5 }
      mobile: true
      startDelay: 2
      telegraph: 0.6
      cooldown: 2.2
      count: 5
      spread: 34
      bullet:
        { speed: 120, acceleration: 520, finalSpeed: 800, life: 3, radius: 11, damage: 28, meta: { color: "#ff7847" } }
    # Curving bullets.
    hail:
      pattern: radial_burst
      mobile: true
      startDelay: 3
      telegraph: 0.6
      cooldown: 3.5
      count: 24
      bullet: { speed: 300, turn: 30, life: 5, radius: 12, damage: 26, status: slowed, meta: { color: "#8fdcff" } }
    shadow:
      pattern: zone
      target: random
      targets: { base: 1, perPlayer: 0.5 }
      mobile: true
      startDelay: 4
      telegraph: 1.4
      cooldown: 3
      radius: 190
      lead: 0.5
      damage: 40
    # Turn with the beams, or dash through one.
    daybreak:
      pattern: beam
      telegraph: 1.5
      sustain: 5
      count: 4
      sweep: 85
      length: 2000
      width: 50
      damage: 30
      assets: { sound: beam_charge.ogg, impactSound: beam.ogg }
      meta: { color: "#ffd24a" }
    corona:
      pattern: spiral
      telegraph: 0.6
      sustain: 5
      arms: 9
      turn: -40
      every: 0.2
      bullet: { speed: 330, turn: 14, life: 5.5, radius: 14, damage: 36, meta: { color: "#ffe9a3" } }
    # A stack: its damage is divided among those inside, and a larger party must send more of them.
    flare:
      pattern: zone
      target: random
      follow: true
      telegraph: 4
      radius: 200
      split: true
      damage: 48
      needs: { base: 1, perPlayer: 0.5 }
      penalty: { damage: 45 }

  phases:
    wind_up:
      timeline:
        - announce: The moons shield the sun
        - wait: 2
        - { move: centre, over: 3 }
      until:
        - { finished: timeline, next: procession }
    procession:
      timeline:
        - cast: daybreak
        - cast: corona
        - wait: 1
      until:
        - { health: 0.97, body: sun, hold: true, next: nova }
    # The sun takes up the attacks of its moons.
    nova:
      assets: { sound: phase.ogg }
      timeline:
        - cast: corona
        - cast: flare
        - { cast: daybreak, wait: false }
        - wait: 2
        - cast: cinders
        - cast: hail
        - cast: shadow
        - cast: cinders
        - cast: hail
        - wait: 1

  waves:
    - after: 14
      every: 32
      enemy: [sniper_epic, gunner_epic]
      elite: true
      followers: { enemy: racer, count: { base: 1, perPlayer: 0.7 } }
