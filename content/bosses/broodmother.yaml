# A fight about choosing targets. She is immune while an egg sac lives and regrows them on a beat, so split up, burst
# the sacs and pour damage in before the next clutch. Her acid stays on the floor: leave it where nobody needs to be.
boss:
  id: broodmother
  name: The Broodmother
  assets: { music: music/boss.ogg }
  meta: { color: "#a8f04a", blurb: "Burst her egg sacs, then hurt her before they grow back." }

  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 60, max: 170 }, bytesPerSecond: 6000 }

  bodies:
    mother:
      name: The Broodmother
      health: { base: 1700, perPlayer: 3000 }
      radius: 95
      speed: 80
      contactDamage: 20
      behaviour: { behaviour: patrol, margin: 950 }
      affixes:
        - { affix: shielded_respawn, anchor: egg_sac, count: 3, ring: 0.33, every: 30 }
      assets: { dieSound: boss_death.ogg }
      meta: { shape: hive, color: "#a8f04a" }

  enemies:
    egg_sac:
      health: { base: 50, perPlayer: 90 }
      radius: 36
      weight: heavy
      behaviour: hold
      abilities: [spores]
      meta: { shape: hive, color: "#e4ff9c" }

  abilities:
    # Waving bullets: they are wider than they look.
    spit:
      pattern: aimed_volley
      target: random
      targets: { base: 1, perPlayer: 0.5 }
      mobile: true
      telegraph: 0.7
      sustain: 0.8
      count: 5
      spread: 56
      bursts: 5
      every: 0.2
      bullet:
        speed: 430
        life: 4
        radius: 11
        damage: 12
        status: poisoned
        wave: { amplitude: 55, frequency: 0.9 }
        meta: { color: "#a8f04a" }
    # Slowing bullets, which stop and hang in the air as mines.
    spores:
      pattern: radial_burst
      startDelay: 2
      telegraph: 0.8
      cooldown: 5
      count: 16
      bullet: { speed: 420, acceleration: -200, life: 6, radius: 14, damage: 24, meta: { color: "#e4ff9c" } }
    acid:
      pattern: zone
      target: everyone
      mobile: true
      radius: 150
      telegraph: 1.3
      linger: 10
      damage: 14
      status: slowed
    screech:
      pattern: radial_burst
      telegraph: 1
      sustain: 1
      count: 38
      rings: 3
      every: 0.5
      bullet:
        speed: 270
        life: 7
        radius: 13
        damage: 30
        wave: { amplitude: 40, frequency: 0.6 }
        meta: { color: "#5fd66b" }
    hatch:
      pattern: summon
      mobile: true
      telegraph: 1.5
      spawn:
        enemy: wisp_uncommon
        count: { base: 1, perPlayer: 1 }
        at: random
        followers: { enemy: wisp, count: 2 }

  phases:
    nesting:
      timeline:
        - wait: 1.5
        - cast: spit
        - cast: acid
        - cast: hatch
        - { cast: screech, wait: false }
        - wait: 1.5
        - cast: spit
      until:
        - { health: 0.45, hold: true, next: frenzy }
    frenzy:
      assets: { sound: phase.ogg }
      timeline:
        - { cast: acid, wait: false }
        - cast: screech
        - cast: spit
        - cast: hatch
        - cast: spit

  waves:
    - after: 12
      every: 45
      count: { base: 1, perPlayer: 0.34 }
      enemy: [lurker_rare, field_rare]
      elite: true
      followers: { enemy: wisp, count: 3 }
    - { phase: frenzy, enemy: lurker_uncommon, count: { base: 1, perPlayer: 1 }, at: cardinal }
