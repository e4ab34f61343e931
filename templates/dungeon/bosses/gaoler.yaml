# The Gaoler locks heroes in cages, and cannot be hurt while he has a prisoner. The others must break them out.
# Times are in seconds, angles in degrees, and distances in units: a tile is 48.
boss:
  id: gaoler
  name: The Gaoler
  meta: { color: "#e0913c", blurb: He has a cage for each of you. Break your friends out. }
  assets: { music: music/battle.ogg, sound: growl.ogg }
  arena: { map: gaol.tmx }
  # `bossroom check` fails if bots do not play it like this.
  budgets:
    - &party { players: 4, winRate: { min: 0.9 }, duration: { min: 50, max: 85 }, bytesPerSecond: 4000 }
    - { <<: *party, latency: 150 }
    - { players: 1, winRate: { min: 0.6 }, duration: { min: 40, max: 160 } }

  bodies:
    gaoler:
      name: The Gaoler
      health: { base: 4400, perPlayer: 5000 }
      radius: 62
      speed: 125
      behaviour: { behaviour: chase, stopAt: 140 }
      meta: { color: "#e0913c" }
      assets: { sprite: bosses/gaoler.json, dieSound: growl.ogg }

  # The fight, from top to bottom. A timeline starts again when it ends.
  phases:
    rounds:
      name: On his rounds
      timeline:
        - wait: 2.5
        - cast: ball_throw
        - wait: 1.5
        - cast: ball_swing
        - wait: 1
        - cast: shackles
        - wait: 1
        - run: lock_up
        - cast: ball_swing
        - wait: 1.5
        - cast: ball_throw
        - wait: 1.5
        - cast: shackles
        - wait: 1.5
        - cast: ball_swing
        - cast: loose_bats
      until: [{ health: 0.55, hold: true, next: riot }]

    riot:
      name: Riot
      assets: { sound: growl.ogg }
      timeline:
        - announce: The Gaoler brings the roof down
        - cast: stamp
        - { repeat: 3, do: [{ cast: falling_rocks }] }
        - { cast: raise_skeletons, if: not adds }
        - wait: 2
        - announce: Keep clear of the chain
        - cast: windmill
        - wait: 4.5
        - run: lock_up
        - cast: ball_throw
        - wait: 1.5
        - cast: shackles
        - wait: 1.5
        - cast: ball_swing
        - wait: 1.5

    lights_out:
      name: Lights out
      final: true
      timeline: [{ announce: "Lights out. You have 10 seconds.", for: 5 }, { cast: stamp }, { wait: 9 }, wipe]

  interrupts: [{ after: 200, next: lights_out }]

  routines:
    # One prisoner from up to four heroes, and two from more.
    lock_up:
      do:
        - if: not all('cage')
          then:
            - announce: The Gaoler reaches for his keys
            - let: { chosen: { of: ships, pick: random, count: ceil(count(ships) / 4) } }
            - { status: sentenced, to: chosen }
            - cast: rattle_keys
            - let: { cells: shuffle(map.cells) }
            - each: filter(chosen, it.alive)
              do:
                - { spawn: { enemy: cage, at: "cells[index]" }, as: cage }
                - { remember: { prisoner: it }, on: cage }
            - wait: 2

  variables: { prisoner: body }

  enemies:
    cage:
      health: 160 + 220 * (count(ships) - 1) / ceil(count(ships) / 4)
      radius: 40
      weight: ghost
      behaviour: hold
      # It opens only from outside, unless nobody is left out there.
      damageTaken: "source.attachedTo and count(ships, not it.attachedTo) > 0 ? 0 : 1"
      triggers:
        - when: spawned
          do:
            - { teleport: self.prisoner, to: self }
            - { attach: self.prisoner, to: self }
            - { status: caged, to: self.prisoner }
            - { status: lantern, to: boss }
            - { cue: link, at: boss, to: self, for: 600 }
            - { advise: attack, text: Break the cage to free the prisoner }
            - { wait: 600, until: not self.alive or not self.prisoner.alive }
            # If the cage still stands, the party was too late, and he is the stronger for it.
            - if: self.alive
              then:
                - announce: The lantern drinks its fill
                - { heal: boss.maxHealth * 0.15, to: boss }
                - { status: well_fed, to: boss }
                - { damage: 60 * boss.stacks.well_fed, to: ships, tags: [unblockable] }
                - { cue: flare, at: boss + ships, for: 0.6 }
                - despawn
            - { remove: lantern, from: boss, if: not all('cage') }
        - when: died
          do:
            - { award: prisoners_freed, to: source }
            - { status: staggered, to: boss, if: not all('cage') }
      meta: { color: "#c9b48a" }
      assets:
        sprite: { file: props.json, animation: cage, turn: none, layer: top }
        sound: cage.ogg
        hurtSound: { file: block.ogg, volume: 0.5, vary: 0.2 }
        dieSound: shatter.ogg

  statuses:
    sentenced:
      description: You are about to be caged.
      duration: 1.5
      meta: { color: "#e0913c" }
      assets: { icon: { file: icons.json, animation: skull }, sprite: { file: effects.json, animation: mark } }
    caged:
      description: The lantern drains you, faster and faster, until the cage is broken.
      duration: 600
      guard: kind != 'status' # The bars keep everything else out.
      damagePerSecond: 2 * self.attachedTo.age
      triggers: [{ when: detached, do: [{ remove: caged }] }]
      meta: { color: "#e0913c" }
      assets: { icon: { file: icons.json, animation: trap } }
    lantern:
      name: Prisoner's lantern
      description: He cannot be hurt while a cage holds a prisoner.
      duration: level
      damageTaken: 0
      meta: { color: "#ffd84a" }
      assets: { sprite: { file: effects.json, animation: gold_ward, glow: "#ffd84a" } }
    well_fed:
      description: Each prisoner who is left to die makes him hit harder, and his lantern burn the party worse.
      duration: level
      maxStacks: 8
      damageDealt: 1.25
      meta: { color: "#ff5a48" }
      assets: { icon: { file: icons.json, animation: fang } }
    shackled:
      duration: 2.5
      speed: 0.65
      meta: { color: "#c9b48a" }
      assets: { icon: { file: icons.json, animation: boots }, sound: chain.ogg }
    planted:
      name: Whirling the chain
      duration: 4
      disables: [move]
      meta: { color: "#e0913c" }
      assets: { animation: attack }

  abilities:
    ball_swing:
      pattern: zone
      on: self
      shape: cone
      radius: 250
      arc: 120
      telegraph: 1.2
      damage: 60
      knockback: 500
      meta: { color: "#ff5a48" }
      assets:
        animation: attack
        sound: chain.ogg
        impact: { file: effects.json, animation: slash }
        impactSound: slam.ogg

    # At whoever feels safest.
    ball_throw:
      pattern: zone
      on: self
      target: farthest
      shape: line
      length: 900
      width: 80
      telegraph: 1.1
      linger: 0.3
      damage: 55
      knockback: 300
      meta: { color: "#ff5a48" }
      assets:
        animation: attack
        sound: chain.ogg
        sprite: { file: effects.json, animation: chain, repeat: 24 }
        impactSound: slam.ogg

    shackles:
      pattern: aimed_volley
      target: everyone
      telegraph: 0.7
      count: 3
      spread: 40
      bursts: 2
      every: 0.5
      sustain: 0.5
      bullet:
        speed: 400
        life: 3
        radius: 13
        damage: 22
        status: shackled
        meta: { color: "#ffb060" }
        assets:
          sprite: { file: effects.json, animation: shackle }
          sound: { file: chain.ogg, vary: 0.1 }
          impact: { file: effects.json, animation: spark }

    rattle_keys: { pattern: stance, telegraph: 1.5, assets: { sound: growl.ogg } }

    stamp:
      pattern: zone
      on: self
      radius: 220
      telegraph: 1.5
      damage: 55
      knockback: 700
      meta: { color: "#ff5a48" }
      assets: { animation: attack, impact: { file: effects.json, animation: shockwave }, impactSound: slam.ogg }

    falling_rocks:
      pattern: zone
      target: everyone
      count: 2
      scatter: 130
      radius: 85
      telegraph: 1.1
      linger: 0.4
      damage: 35
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets:
        sprite: { file: effects.json, animation: rock_fall, repeat: 56 }
        impact: { file: effects.json, animation: dust }
        impactSound: { file: slam.ogg, volume: 0.6, vary: 0.2 }

    # The chain goes once round him. Stay out of its reach, or run ahead of it.
    windmill:
      pattern: zone
      on: self
      shape: line
      length: 380
      width: 35
      telegraph: 1.2
      linger: 4
      turn: 100
      every: 1
      damage: 45
      knockback: 400
      triggers: [{ when: landed, do: [{ status: planted }] }]
      meta: { color: "#ff5a48" }
      assets: { sound: chain.ogg, sprite: { file: effects.json, animation: chain, repeat: 24 }, impactSound: chain.ogg }

cues:
  flare:
    assets: { sprite: { file: effects.json, animation: explosion, glow: "#ffd84a" }, sound: explosion.ogg }
