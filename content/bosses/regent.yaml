# A raid boss, whose decrees come in a fixed order: fill the towers, spread out, gather on the healer, and find the
# gap in the wall. The tank points the sceptre away from the rest. After five minutes the Regent wipes the party.
boss:
  id: regent
  name: The Glass Regent
  assets: { music: music/boss.ogg }
  meta: { color: "#e08cff", blurb: "Fill the towers, spread, stack. Every decree needs the whole party." }
  terrain:
    - { pillars: 4, at: { cardinal: 0.7 }, radius: 70 }

  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 50, max: 140 }, bytesPerSecond: 6000 }

  bodies:
    crown:
      name: The Glass Regent
      health: { base: 3300, perPlayer: 6300 }
      radius: 85
      speed: 60
      contactDamage: 25
      behaviour: { behaviour: orbit, ring: 0.15 }
      assets: { dieSound: boss_death.ogg }
      meta: { shape: crown, color: "#e08cff" }

  enemies:
    courtier:
      health: { base: 110, perPlayer: 40 }
      radius: 30
      speed: 120
      behaviour: { behaviour: orbit, ring: 0.45 }
      abilities: [splinters]
      meta: { shape: crystal, color: "#bfe9ff" }

  abilities:
    # Towers: each one left empty hurts everyone.
    homage:
      pattern: zone
      at: { ring: 0.3 }
      count: { base: 1, perPlayer: 0.7 }
      radius: 150
      telegraph: 5
      needs: 1
      penalty: { damage: 30 }
    # A spread: a ship can take its own marker, but the first hit makes a second one much worse.
    banishment:
      pattern: zone
      target: everyone
      follow: true
      radius: 210
      telegraph: 2.5
      damage: 15
      status: cracked
    # A stack.
    audience:
      pattern: zone
      target: { role: healer }
      follow: true
      radius: 200
      telegraph: 4
      split: true
      damage: 40
      needs: { base: 1, perPlayer: 0.5 }
      penalty: { damage: 45 }
    # Nobody can dodge this. It keeps shields down and the healer busy.
    tithe: { pattern: strike, target: everyone, telegraph: 1.5, damage: 8 }
    sceptre:
      pattern: beam
      telegraph: 1
      sustain: 1
      length: 2000
      width: 110
      damage: 30
      assets: { sound: beam_charge.ogg, impactSound: beam.ogg }
      meta: { color: "#e08cff" }
    procession:
      pattern: wall
      telegraph: 1.5
      gaps: 4
      gapWidth: 240
      bullet: { speed: 270, life: 10.5, radius: 16, damage: 30, meta: { color: "#bfe9ff" } }
    shatter:
      pattern: radial_burst
      telegraph: 0.8
      sustain: 1
      count: 24
      rings: 3
      every: 0.5
      bullet:
        {
          speed: 140,
          acceleration: 220,
          finalSpeed: 520,
          life: 4.5,
          radius: 12,
          damage: 22,
          meta: { color: "#f3ccff" },
        }
    splinters:
      pattern: aimed_volley
      target: random
      mobile: true
      startDelay: 2
      telegraph: 0.6
      cooldown: 2.4
      count: 3
      spread: 20
      bullet: { speed: 480, life: 3, radius: 9, damage: 14, meta: { color: "#bfe9ff" } }

  phases:
    court:
      timeline:
        - wait: 1.5
        - cast: sceptre
        - announce: Fill the towers
        - { cast: homage, wait: false }
        - cast: shatter
        - wait: 3.5
        - announce: Spread out
        - cast: banishment
        - cast: procession
        - cast: sceptre
        - cast: shatter
        - announce: Gather on the marker
        - cast: audience
      until:
        - { health: 0.5, hold: true, next: tyranny }
    tyranny:
      assets: { sound: phase.ogg }
      timeline:
        - cast: tithe
        - cast: procession
        - announce: Spread out
        - cast: banishment
        - cast: shatter
        - cast: sceptre
        - announce: Fill the towers
        - { cast: homage, wait: false }
        - cast: shatter
        - cast: shatter
        - wait: 1.5
        - announce: Gather on the marker
        - { cast: audience, wait: false }
        - cast: sceptre
        - wait: 2.5
    last_word:
      assets: { sound: phase.ogg }
      final: true
      timeline:
        - announce: The Regent's patience ends in ten seconds
        - wait: 10
        - wipe

  interrupts:
    - { after: 290, next: last_word }

  waves:
    - { phase: tyranny, enemy: courtier, count: { base: 2, perPlayer: 0.7 }, at: { ring: 0.45 } }
    - after: 18
      every: 38
      enemy: [mortar_epic, charger_epic]
      elite: true
      followers: { enemy: gunner, count: { base: 1, perPlayer: 0.7 } }

statuses:
  cracked: { duration: 1, maxStacks: 3, damageTaken: 3 }
