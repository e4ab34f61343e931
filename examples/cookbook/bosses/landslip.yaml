# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Break the geode round a random ship before it bursts. Get close before each heave, which throws everyone towards an
# edge that crumbles further with each phase. Shows `attach`, a body's own variable, `arena` and a routine's argument.
boss:
  id: landslip
  name: The Landslip
  meta: { color: "#d9a066", blurb: "Free the buried, and stay close: it throws you at an edge that keeps crumbling." }
  arena: { radius: 800, startScale: 1, closing: 1 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    core:
      name: The Landslip
      at: centre
      health: { base: 3000, perPlayer: 3800 }
      abilities: [heave, entomb, scree]
      meta: { shape: crown, color: "#d9a066" }

  variables: { captive: body }

  enemies:
    geode:
      health: { base: 150, perPlayer: 110 }
      radius: 45
      weight: heavy
      behaviour: hold
      meters:
        fuse: { max: 7, perSecond: 1, shown: true }
      triggers:
        - when: spawned
          do:
            - { attach: self.captive, to: self }
            # A ship with nobody to help it keeps its guns.
            - { status: buried, to: self.captive, if: count(ships) > 1 }
            - { advise: attack, text: Break the geode before it bursts }
        - when: { becomes: self.meters.fuse >= 7 }
          do: [{ kill: self.captive }, despawn]
        # Its captive has gone down or left.
        - { when: { becomes: not self.captive }, do: [despawn] }
      meta: { shape: crystal, color: "#c58bff" }

  statuses:
    buried:
      duration: 8
      disables: [fire, cast]
      triggers: [{ when: detached, do: [{ remove: buried }] }]
      meta: { color: "#c58bff" }

  abilities:
    entomb:
      pattern: strike
      target: random
      startDelay: 5
      telegraph: 1
      cooldown: 14
      triggers:
        - when: landed
          if: target.alive
          do:
            - { spawn: { enemy: geode, at: target }, as: prison }
            - { remember: { captive: target }, on: prison }
    # It throws a ship about 250 units, wherever that is.
    heave:
      pattern: strike
      target: everyone
      startDelay: 8
      telegraph: 2.5
      cooldown: 7
      damage: 5
      knockback: 1100
      triggers:
        - { when: started, do: [{ advise: go, radius: 220, text: "Get close, or be thrown over the edge" }] }
    scree: { pattern: zone, target: random, targets: 3, startDelay: 2, telegraph: 1.2, cooldown: 3, damage: 30 }
    # The outer 120 units of the arena, as large as that is when this is cast.
    edge:
      pattern: zone
      shape: ring
      at: centre
      innerRadius: fight.radius - 120
      radius: fight.radius + 50
      telegraph: 2
      linger: 3600
      every: 0.25
      damage: 50

  routines:
    crumble:
      takes: { share: number }
      do:
        - announce: The edge crumbles
        - { arena: share, over: 1 }
        - wait: 1.1
        - { clear: zones, ability: edge }
        # Cast from a point, it holds nobody up and outlives the phase.
        - { cast: edge, from: centre }

  phases:
    whole:
      timeline: [{ run: { crumble: { share: 1 } } }]
      loop: false
      until: [{ health: 0.66, hold: true, next: cracked }]
    cracked:
      timeline: [{ run: { crumble: { share: 0.88 } } }]
      loop: false
      until: [{ health: 0.33, hold: true, next: shattered }]
    shattered:
      timeline: [{ run: { crumble: { share: 0.76 } } }]
      loop: false
