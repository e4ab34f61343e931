# The Hollow Queen hides behind a veil that lifts only while all four braziers burn. They soon go out, so the party
# must split up and light them together. At half health she flees into her phylacteries, and comes back angrier.
boss:
  id: queen
  name: The Hollow Queen
  meta: { color: "#5ff0b0", blurb: Only the light of four braziers shows her. Light them together. }
  assets: { music: music/queen.ogg, sound: wail.ogg }
  arena: { map: ossuary.tmx }
  # `bossroom check` fails if bots do not play it like this.
  budgets:
    - &party { players: 4, winRate: { min: 0.9 }, duration: { min: 85, max: 135 }, bytesPerSecond: 4000 }
    - { <<: *party, latency: 150 }
    - { players: 1, winRate: { min: 0.6 }, duration: { min: 80, max: 240 } }

  bodies:
    queen:
      name: The Hollow Queen
      health: { base: 6000, perPlayer: 7200 }
      radius: 55
      meta: { color: "#5ff0b0" }
      assets: { sprite: { file: bosses/queen.json, glow: "#3fd9a0" }, dieSound: wail.ogg }

  variables: { reborn: flag }

  triggers:
    - { when: started, do: [{ spawn: { enemy: brazier, at: map.braziers } }] }

  phases:
    veiled:
      name: Veiled
      assets: { sound: wail.ogg }
      timeline:
        - wait: 1.5
        - cast: soul_ring
        - wait: 1.5
        - cast: bone_spikes
        - wait: 1
      triggers:
        - when: started
          do:
            - { announce: Light all four braziers at once to lift her veil, for: 4 }
            - status: veil
            - { transform: all('lit_brazier'), into: brazier }
            - { move: map.circle, over: 1 }
        - { when: { every: 1 }, do: [{ run: { share_out: { posts: all('brazier') } } }] }
        # The dark closes in on a party that dawdles.
        - { when: { every: 2 }, do: [{ status: gloom, to: ships, if: fight.phaseTime > 30 }] }
        - when: { becomes: fight.phaseTime > 0.5 and not all('brazier') }
          do:
            - announce: The veil lifts
            - remove: veil
            - { remove: gloom, from: ships }
            - status: staggered
            - { if: reborn, then: [{ goto: requiem }], else: [{ goto: court }] }

    court:
      name: Holding court
      timeline:
        - wait: 4
        - cast: soul_fan
        - wait: 1
        - cast: bone_spikes
        - { cast: grave_chain, if: count(ships) > 1 } # It takes a friend to cut it, so a lone hero is spared.
        - cast: raise_skeletons
        - { move: pick(map.phylacteries), over: 2 }
        - cast: soul_spiral
        - wait: 1
        - cast: bone_spikes
        - cast: soul_fan
        - wait: 1
        - cast: bone_spikes
        - cast: soul_ring
      until:
        - { health: 0.5, hold: true, next: phylacteries }
        - { after: 45, next: veiled }

    phylacteries:
      name: Undying
      assets: { sound: wail.ogg }
      timeline:
        - { move: map.circle, over: 1 }
        - cast: call_wraiths
        - cast: soul_wheel
        - cast: bone_spikes
        - wait: 2
      triggers:
        - when: started
          do:
            - { announce: Her soul flees. Shatter the phylacteries., for: 4 }
            - status: undying
            - spawn: { enemy: phylactery, at: map.phylacteries }
        - when: { becomes: fight.phaseTime > 0.5 and not all('phylactery') }
          do: [{ remove: undying }, { remember: { reborn: true } }, { goto: veiled }]

    requiem:
      name: Requiem
      timeline:
        - wait: 4
        - announce: Away from her, and then back in
        - cast: knell
        - cast: dirge
        - wait: 0.5
        - { cast: grave_chain, if: count(ships) > 1 }
        - cast: soul_spiral
        - cast: bone_spikes
        - cast: grave_fire
        - cast: call_wraiths
        - { move: pick(map.phylacteries), over: 1.5 }
        - cast: soul_fan
        - cast: soul_ring
        - { move: map.circle, over: 1.5 }
      until: [{ after: 45, next: veiled }]

  enemies:
    brazier:
      side: neutral
      health: 1
      radius: 24
      weight: ghost
      behaviour: hold
      usable: 70
      triggers:
        - { when: { signal: posted }, do: [{ advise: use, to: hero, text: Light all four braziers at once }] }
        - { when: used, do: [{ transform: self, into: lit_brazier }] }
      meta: { color: "#ffd84a" }
      assets: { sprite: { file: props.json, animation: brazier_cold, turn: none } }
    lit_brazier:
      name: Brazier
      side: neutral
      health: 1
      radius: 24
      weight: ghost
      behaviour: hold
      triggers:
        # 14 seconds for one hero, 8 for two, 6 for three, and 5 for more. Once the veil is lifted, they burn on.
        - when: { after: "max(5, 2 + 12 / count(ships))" }
          do: [{ transform: self, into: brazier, if: fight.phase == 'veiled' }]
      meta: { color: "#ff9a3c" }
      assets: { sprite: { file: props.json, animation: brazier_lit, turn: none, glow: "#ff9a3c" }, sound: brazier.ogg }

    phylactery:
      health: { base: 350, perPlayer: 450 }
      radius: 28
      weight: heavy
      behaviour: hold
      triggers:
        - when: spawned
          do: [{ cue: link, at: boss, to: self, for: 600 }, { advise: attack, text: Shatter the phylacteries }]
        - { when: died, do: [{ cast: soul_ring }] }
      meta: { color: "#5ff0b0" }
      assets:
        { sprite: { file: props.json, animation: phylactery, turn: none, glow: "#3fd9a0" }, dieSound: shatter.ogg }

  statuses:
    veil:
      name: Veil of night
      description: She cannot be hurt until all four braziers burn at once.
      duration: level
      damageTaken: 0
      meta: { color: "#8a5ad0" }
      assets: { sprite: { file: effects.json, animation: night_ward, glow: "#8a5ad0" } }
    undying:
      description: She cannot be hurt while a phylactery is whole.
      duration: level
      damageTaken: 0
      meta: { color: "#5ff0b0" }
      assets: { sprite: { file: effects.json, animation: soul_ward, glow: "#3fd9a0" } }
    gloom:
      description: The dark eats at you, more and more, until the braziers are lit.
      duration: level
      maxStacks: 50
      damagePerSecond: 2
      meta: { color: "#8a5ad0" }
      assets: { icon: { file: icons.json, animation: skull } }
    bound:
      name: Grave chain
      description: She holds you and drinks your life, until a friend steps on the chain.
      duration: 8
      speed: 0.3
      disables: [dash]
      damagePerSecond: 10
      meta: { color: "#5ff0b0" }
      assets: { icon: { file: icons.json, animation: trap }, sprite: { file: effects.json, animation: mark } }

  abilities:
    grave_chain:
      pattern: zone
      shape: tether
      target: random
      targets: { base: 1, perPlayer: 0.2 }
      width: 34
      telegraph: 0.8
      linger: 8
      advice: ignore
      # The chain's `target` is its victim. Whoever else is in it cuts it.
      triggers:
        - when: landed
          do:
            - { status: bound, to: target }
            - let: { friend: { of: ships, where: not it.stacks.bound, from: target, pick: nearest } }
            - { advise: go, at: target, to: friend, radius: 60, text: Reach your friend to cut the chain }
        - { when: { every: 1 }, if: target.stacks.bound, do: [{ heal: self.maxHealth * 0.01 }] }
        - when:
            becomes: >-
              target.stacks.bound and
              count(ships, not it.stacks.bound and (inside(it, zone) or distance(it, target) < 70)) > 0
          do: [{ remove: bound, from: target }, { cue: chain_cut, at: target, for: 0.6 }, { clear: zone }]
      meta: { color: "#5ff0b0" }
      assets: { sound: chain.ogg, sprite: { file: effects.json, animation: chain, repeat: 24, glow: "#3fd9a0" } }

    soul_fan:
      pattern: aimed_volley
      target: random
      targets: { base: 1, perPlayer: 0.34 }
      telegraph: 0.7
      sustain: 0.9
      count: 5
      spread: 70
      bursts: 3
      every: 0.45
      bullet: &soul_orb
        speed: 320
        life: 4
        radius: 12
        damage: 24
        meta: { color: "#5ff0b0" }
        assets:
          sprite: { file: effects.json, animation: soul_orb, glow: "#3fd9a0" }
          sound: { file: soul.ogg, volume: 0.5, vary: 0.15 }
      assets: { animation: attack }
    soul_ring:
      { pattern: radial_burst, telegraph: 0.8, sustain: 0.6, count: 16, rings: 2, every: 0.6, bullet: *soul_orb }
    soul_spiral:
      pattern: spiral
      telegraph: 0.8
      sustain: 4
      arms: 5
      turn: 45
      every: 0.3
      bullet: { <<: *soul_orb, speed: 260 }

    bone_spikes:
      pattern: zone
      target: everyone
      radius: 90
      telegraph: 1.1
      linger: 0.4
      damage: 45
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets:
        sprite: { file: effects.json, animation: bone_spike, repeat: 44 }
        impactSound: { file: bones.ogg, vary: 0.15 }

    grave_fire:
      pattern: zone
      target: everyone
      radius: 85
      telegraph: 1.1
      linger: 8
      damage: 12
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets:
        impact: { file: effects.json, animation: soul_burst }
        impactSound: soul.ogg
        sprite: { file: effects.json, animation: soul_flames, repeat: 48, glow: "#3fd9a0" }

    # Three spokes of soul-fire that turn about her. Walk round with them.
    soul_wheel:
      pattern: beam
      count: 3
      length: 800
      width: 44
      telegraph: 1.5
      sustain: 7
      sweep: 120
      every: 0.6
      damage: 27
      meta: { color: "#5ff0b0" }
      assets: { sound: chant.ogg, sprite: { file: effects.json, animation: soul_flames, repeat: 36, glow: "#3fd9a0" } }

    # First all that is near her, and then all that is not.
    knell:
      pattern: zone
      on: self
      radius: 270
      telegraph: 1.7
      damage: 75
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets:
        sound: chant.ogg
        impact: { file: effects.json, animation: soul_burst, glow: "#3fd9a0" }
        impactSound: wail.ogg
    dirge:
      pattern: zone
      on: self
      shape: ring
      innerRadius: 270
      radius: 560
      telegraph: 1.9
      linger: 0.4
      damage: 75
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets: { sprite: { file: effects.json, animation: bone_spike, repeat: 80 }, impactSound: bones.ogg }

cues:
  chain_cut:
    assets: { sprite: { file: effects.json, animation: soul_burst }, sound: shatter.ogg }
