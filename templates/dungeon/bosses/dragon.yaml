# Cindermaw tests all that the party has learned. Hide from its breath, stand together under its meteors, and when it
# takes to the air, split up: it takes a harpoon from each ballista to drag it down.
boss:
  id: dragon
  name: Cindermaw
  meta: { color: "#ff6a3c", blurb: "Hide from its breath, share its meteors, and harpoon it out of the air." }
  assets: { music: music/dragon.ogg, sound: roar.ogg }
  arena: { map: forge.tmx }
  # `bossroom check` fails if bots do not play it like this.
  budgets:
    - &party { players: 4, winRate: { min: 0.9 }, duration: { min: 95, max: 150 }, bytesPerSecond: 4000 }
    - { <<: *party, latency: 150 }
    - { players: 1, winRate: { min: 0.6 }, duration: { min: 90, max: 260 } }

  bodies:
    dragon:
      name: Cindermaw
      health: { base: 7000, perPlayer: 8200 }
      radius: 105
      meta: { color: "#ff6a3c" }
      assets: { sprite: { file: bosses/dragon.json, glow: "#ff6a3c" }, dieSound: roar.ogg }

  triggers:
    - { when: started, do: [{ spawn: { enemy: ballista, at: "[map.ballista_west, map.ballista_east]" } }] }

  phases:
    hoard:
      name: On its hoard
      timeline:
        - wait: 2.5
        - cast: ember_spray
        - wait: 1
        - cast: claw
        - move: map.middle
        - run: breathe
        - wait: 2.5
        - cast: cinders
        - cast: claw
        - move: map.boss
        - run: call_meteor
      until: [{ health: 0.7, hold: true, next: aloft }]

    aloft:
      name: Aloft
      assets: { sound: wings.ogg }
      timeline:
        - wait: 1.5
        - cast: call_imps
        - cast: fire_lanes
        - wait: 1.5
        - cast: ember_storm
        - cast: cinders
        - wait: 1.5
        - cast: fire_lanes
      triggers:
        - when: started
          do:
            - { announce: Cindermaw takes wing. Man both ballistas!, for: 4 }
            - status: flying
            - move: map.middle
        - { when: { every: 1 }, do: [{ run: { share_out: { posts: all('ballista') + all('loaded_ballista') } } }] }
        # The forge grows too hot for a party that leaves it up there.
        - { when: { every: 2 }, do: [{ status: swelter, to: ships, if: fight.phaseTime > 40 }] }
        - when: { becomes: count(all('spent_ballista')) == 2 }
          do:
            - cast: crash
            - announce: Cindermaw crashes down
            - clear: advice
            - remove: flying
            - { remove: swelter, from: ships }
            - { status: staggered, for: 6 }
            - { if: self.healthShare > 0.5, then: [{ goto: grounded }], else: [{ goto: inferno }] }

    grounded:
      name: Grounded
      timeline:
        - wait: 6
        - cast: tail_sweep
        - cast: ember_spray
        - wait: 1
        - run: call_meteor
        - cast: claw
        - wait: 1
        - run: breathe
        - wait: 2
        - cast: cinders
        - cast: ember_storm
      until: [{ health: 0.35, hold: true, next: aloft }]

    inferno:
      name: Inferno
      timeline:
        - wait: 6
        - announce: The forge erupts
        - { cast: vents, wait: false }
        - cast: ember_storm
        - run: breathe
        - wait: 1.5
        - cast: tail_sweep
        - run: call_meteor
        - cast: fire_lanes
        - cast: ember_spray
        - cast: call_imps
      triggers:
        - { when: { every: 2 }, do: [{ status: swelter, to: ships, if: fight.phaseTime > 80 }] }

  routines:
    breathe:
      do:
        - announce: Cindermaw draws a deep breath
        - { advise: hide, for: 5, text: Hide behind a pillar or a knight's shield }
        - cast: breath
    call_meteor:
      do:
        - { announce: A meteor falls. Stand together to share it., if: count(ships) > 1 }
        - cast: great_meteor

  # A ballista is wound by standing at it, and then fired. Its harpoon holds for a while, and then it must be wound again.
  enemies:
    ballista: &ballista
      name: Ballista
      side: neutral
      health: 1
      radius: 36
      weight: ghost
      behaviour: hold
      target: boss
      meters:
        winding: { max: 100, shown: true, meta: { color: "#ffd84a" } }
      triggers:
        - when: { signal: posted }
          do: [{ advise: go, to: hero, radius: 130, text: Stand by the ballista to wind it }]
        - when: { every: 0.25 }
          do:
            - let: { crew: "boss.stacks.flying ? count(ships, distance(it, self) < 140) : 0" }
            - { set: winding, perSecond: "crew ? 6 + 8 * crew / ceil(count(ships) / 2) : 0" }
        - when: { becomes: self.meterShare.winding >= 1 }
          do: [{ transform: self, into: loaded_ballista }]
      meta: { color: "#ffd84a" }
      assets: { sprite: { file: props.json, animation: ballista } }
    loaded_ballista:
      <<: *ballista
      usable: 80
      triggers:
        - { when: { signal: posted }, do: [{ advise: use, to: hero, text: Fire the ballista }] }
        - when: used
          do:
            - { cast: harpoon, by: source, from: self, at: boss, wait: false }
            - { award: harpoons, to: source }
            - { transform: self, into: spent_ballista }
      assets: { sprite: { file: props.json, animation: ballista_loaded, glow: "#ffd84a" }, sound: lever.ogg }
    spent_ballista:
      <<: *ballista
      triggers:
        - when: spawned
          do:
            - { set: winding, amount: 0, perSecond: 0 }
            - { cast: harpoon_chain, at: boss }
            # Long enough for a lone hero to cross the room and fire the other. A party has no time for that.
            - { wait: "count(ships) > 1 ? 7 : 22", until: not boss.stacks.flying }
            - { announce: Cindermaw tears the harpoon loose, if: boss.stacks.flying }
            - { transform: self, into: ballista }

  statuses:
    flying:
      name: Out of reach
      description: It cannot be hurt until both ballistas have a harpoon in it.
      duration: level
      damageTaken: 0
      meta: { color: "#ffd84a" }
      assets: { animation: fly }
    swelter:
      description: The heat of the forge burns you, more and more.
      duration: level
      maxStacks: 50
      damagePerSecond: 2
      meta: { color: "#ff6a3c" }
      assets: { icon: { file: icons.json, animation: flame } }

  abilities:
    # It fills half the room, but for the shadows of the pillars. A knight's shield stops it too.
    breath:
      name: Dragonfire
      pattern: zone
      on: self
      shape: cone
      radius: 1000
      arc: 150
      needsSight: true
      telegraph: 3.2
      sustain: 1.6
      linger: 1.6
      every: 0.4
      damage: 30
      meta: { color: "#ff6a3c" }
      assets:
        sound: growl.ogg
        impactSound: breath.ogg
        sprite: { file: effects.json, animation: explosion, repeat: 90, scale: 2, glow: "#ff6a3c" }

    # It would fell one hero, and is a scratch to a party that shares it.
    great_meteor:
      name: Meteor
      pattern: zone
      target: random
      follow: true
      radius: 150
      telegraph: 4
      split: true
      damage: 50 * count(ships)
      tags: [unblockable]
      meta: { color: "#ffd84a" }
      assets:
        sound: roar.ogg
        impact: { file: effects.json, animation: meteor, glow: "#ff6a3c" }
        impactSound: explosion.ogg

    claw:
      pattern: zone
      on: self
      shape: cone
      radius: 300
      arc: 100
      telegraph: 1.2
      damage: 70
      knockback: 500
      meta: { color: "#ff5a48" }
      assets: { animation: attack, impact: { file: effects.json, animation: slash }, impactSound: slam.ogg }

    tail_sweep:
      pattern: zone
      on: self
      radius: 280
      telegraph: 1.5
      damage: 60
      knockback: 800
      meta: { color: "#ff5a48" }
      assets: { animation: attack, impact: { file: effects.json, animation: shockwave }, impactSound: slam.ogg }

    ember_spray:
      pattern: aimed_volley
      target: random
      targets: { base: 1, perPlayer: 0.34 }
      telegraph: 0.8
      sustain: 0.8
      count: 6
      spread: 80
      bursts: 3
      every: 0.4
      bullet: &ember
        speed: 370
        life: 3.5
        radius: 11
        damage: 24
        meta: { color: "#ff9a3c" }
        assets:
          sprite: { file: effects.json, animation: ember, glow: "#ff7a45" }
          sound: { file: firebolt.ogg, volume: 0.5, vary: 0.2 }
      assets: { animation: attack }
    ember_storm:
      pattern: radial_burst
      telegraph: 0.8
      sustain: 1.4
      count: 20
      rings: 3
      every: 0.7
      bullet: { <<: *ember, speed: 290, turn: 10 }
      assets: { sound: wings.ogg }

    cinders:
      pattern: zone
      target: everyone
      radius: 90
      telegraph: 1.1
      damage: 45
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets:
        impact: { file: effects.json, animation: explosion, glow: "#ff6a3c" }
        impactSound: { file: explosion.ogg, volume: 0.6, vary: 0.15 }

    fire_lanes:
      pattern: zone
      on: self
      target: random
      targets: { base: 1, perPlayer: 0.5 }
      shape: line
      length: 900
      width: 90
      telegraph: 1.2
      linger: 2
      damage: 22
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets:
        impactSound: { file: breath.ogg, volume: 0.6 }
        sprite: { file: effects.json, animation: flames, repeat: 44, glow: "#ff6a3c" }

    vents:
      pattern: zone
      at: map.vents
      radius: 85
      telegraph: 1.5
      linger: 18
      damage: 16
      tags: [unblockable]
      meta: { color: "#ff5a48" }
      assets:
        impact: { file: effects.json, animation: explosion, glow: "#ff6a3c" }
        impactSound: explosion.ogg
        sprite: { file: effects.json, animation: flames, repeat: 48, glow: "#ff6a3c" }

    # These three are only for show.
    harpoon:
      pattern: aimed_volley
      bullet:
        speed: 1400
        life: 1
        radius: 14
        meta: { color: "#ffd84a" }
        assets:
          sprite: { file: effects.json, animation: ballista_bolt }
          sound: ballista.ogg
          impact: { file: effects.json, animation: explosion }
          impactSound: roar.ogg
    harpoon_chain:
      pattern: zone
      shape: tether
      width: 16
      telegraph: 0.4
      linger: 22
      advice: ignore
      meta: { color: "#c9b48a" }
      assets: { sprite: { file: effects.json, animation: chain, repeat: 24 } }
    crash:
      pattern: zone
      on: self
      target: self
      radius: 300
      telegraph: 0.6
      advice: ignore
      meta: { color: "#ffd84a" }
      assets: { impact: { file: effects.json, animation: shockwave }, impactSound: slam.ogg }
