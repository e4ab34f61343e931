# yaml-language-server: $schema=../../../content/bossroom.schema.json
# A duel. The knight picks a combo by how far off its foe is, and parries from the front. Get behind it, where hits
# count double, and break its poise. Shows: `if` and `choose`, `guard` and `blocked`, `turnRate`, `behind`, a meter.
boss:
  id: castellan
  name: The Castellan
  meta: { color: "#b9c6dd", blurb: "Strike its back, and never its raised blade. Enough blows will stagger it." }
  arena: { radius: 900, closing: 3 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    knight:
      name: The Castellan
      health: { base: 4000, perPlayer: 8000 }
      radius: 55
      speed: 110
      turnRate: 70
      behaviour: { behaviour: chase, stopAt: 160 }
      damageTaken: "behind(source, self, 120) ? 2 : 1"
      meters:
        strain: { max: 100, perSecond: -2, shown: true, meta: { color: "#ffd24a" } }
      meta: { shape: charger, color: "#b9c6dd" }
      triggers:
        # The meter is a percentage, so that it still fits when ships join or leave.
        - { when: damaged, if: not self.stacks.staggered, do: [{ add: strain, amount: amount / (10 * fight.players) }] }
        - when: { becomes: self.meters.strain >= 100 }
          do: [{ set: strain, amount: 0 }, { goto: reeling }]
        # It turns to its foe, so its back is for the others. Advice about a point has to be kept current.
        - when: { every: 0.5 }
          do:
            - advise: go
              at: pointAt(self, self.facing + 180, 330)
              to: ships - self.target
              radius: 220
              for: 0.6
              text: Get behind the knight

  statuses:
    on_guard:
      duration: 3.5
      meta: { color: "#dfe8f7", good: true }
      triggers:
        - when: { every: 0.1 }
          do:
            - { advise: spare, to: { of: ships, where: "not behind(it, self)" }, for: 0.3, text: "Parry: hold fire" }
    parrying:
      duration: 2.5
      guard: inFront(source, self, 120)
      meta: { color: "#ffffff", good: true }
      triggers:
        - { when: blocked, cooldown: 0.6, do: [{ cast: riposte, at: source }] }
    staggered: { duration: 4, disables: [move, cast], damageTaken: 1.5, meta: { color: "#ffd24a" } }

  abilities:
    slash: { pattern: zone, shape: cone, on: self, telegraph: 0.8, radius: 320, arc: 100, damage: 30 }
    whirl: { pattern: zone, on: self, telegraph: 1.1, radius: 260, damage: 35, knockback: 700 }
    thrust: { pattern: zone, shape: line, on: self, telegraph: 0.7, length: 520, width: 90, damage: 40 }
    charge: { pattern: lunge, telegraph: 0.9, sustain: 0.5, distance: 600, damage: 40, knockback: 600 }
    daggers:
      pattern: aimed_volley
      telegraph: 0.5
      sustain: 0.4
      count: 5
      spread: 40
      bursts: 2
      every: 0.4
      bullet: { speed: 520, life: 3, damage: 18, meta: { color: "#dfe8f7" } }
    riposte: { pattern: strike, telegraph: 0.3, damage: 25 }

  phases:
    duelling:
      timeline:
        - wait: 1
        - if: distance(self, self.target) < 350
          then:
            - choose:
                - { weight: 2, do: [{ cast: slash }, { cast: slash }, { cast: thrust }] }
                - do: [{ cast: slash }, { cast: whirl }]
          else: [{ cast: daggers }, { cast: charge }, { cast: slash }]
        # The warning comes a second early, so that shots in flight land before the blade is up.
        - status: on_guard
        - wait: 1
        - status: parrying
        - wait: 2.5
    # A phase of its own, since leaving `duelling` drops what is left of the combo.
    reeling:
      timeline:
        - remove: on_guard
        - remove: parrying
        - status: staggered
        - { advise: attack, text: It is staggered }
        - wait: 4
      until: [{ finished: timeline, next: duelling }]
