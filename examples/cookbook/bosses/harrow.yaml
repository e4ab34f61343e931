# yaml-language-server: $schema=../../../content/bossroom.schema.json

# It hunts the ship with the most threat, and each blow leaves a wound that makes the next one worse. At three wounds,
# another ship takes over, with a taunt or the use button. Shows a `perBody` meter, an enemy's `target` and `usable`.
boss:
  id: harrow
  name: The Harrow
  meta: { color: "#e0525f", blurb: "It hunts whoever angers it most. Take turns, before the wounds add up." }
  minPlayers: 2
  arena: { radius: 850, closing: 3, startScale: 1.5 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    core:
      name: The Harrow
      health: { base: 1000, perPlayer: 4000 }
      speed: 150
      behaviour: { behaviour: chase, stopAt: 260 }
      usable: 350
      meters:
        threat: { perBody: true }
      target: { of: ships, highest: "self.meters.threat[it]" }
      abilities: [rend, furrow]
      triggers:
        - when: damaged
          by: ships
          do: [{ add: threat, for: source, amount: "source.role == 'tank' ? 3 * amount : amount" }]
        # `provoked` is what the Bulwark's taunt applies.
        - { when: { applied: provoked }, do: [{ run: { take_over: { ship: source } } }] }
        - { when: used, do: [{ run: { take_over: { ship: source } } }] }
        - { when: died, of: ships, do: [{ set: threat, for: target, amount: 0 }] }
        - when: { every: 0.5 }
          if: self.target
          do:
            - { cue: hunted, to: self.target, at: self, for: 0.5 }
            - if: self.target.stacks.wound >= 3
              then:
                # The least wounded, and of those the sturdiest.
                - let: { relief: { of: ships - self.target, highest: it.maxHealth - 1000 * it.stacks.wound } }
                - { advise: use, to: relief, text: "Take over: taunt it, or press use near it", for: 0.6 }
      meta: { shape: brute, color: "#e0525f" }

  routines:
    take_over:
      takes: { ship: body }
      do:
        - let: { leader: { of: ships, highest: "self.meters.threat[it]" } }
        - { set: threat, for: ship, amount: "self.meters.threat[leader] + 1500" }

  statuses:
    wound:
      duration: 6
      maxStacks: 20
      triggers:
        - when: applied
          if: stacks >= 3 and count(ships) > 1
          do: [{ advise: spare, at: owner, to: self, text: Hold your fire until the wounds close }]
      meta: { color: "#e0525f" }

  abilities:
    # An ability's default target, `nearest`, means the caster's own `target` when it has one.
    rend:
      pattern: strike
      startDelay: 3
      telegraph: 0.5
      cooldown: 2
      damage: 4 + 6 * target.stacks.wound
      status: wound
    furrow:
      pattern: zone
      shape: line
      on: self
      target: random
      startDelay: 6
      telegraph: 1.2
      cooldown: 6
      length: 1200
      width: 140
      damage: 35

cues:
  hunted: { meta: { color: "#e0525f" } }
