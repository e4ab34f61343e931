# yaml-language-server: $schema=../../../content/bossroom.schema.json
# Stretch the chain until it snaps, break the verdict with damage, and keep the witness alive: she fights beside you.
# Shows: a `tether` zone with triggers, a cast that listens to its caster, `interrupt`, `side: party`, and `lose`.
boss:
  id: bailiff
  name: The Bailiff
  meta: { color: "#9d8cff", blurb: "Snap its chain, break its verdict, and keep the witness alive." }
  arena: { radius: 1100, closing: 3 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    bailiff:
      name: The Bailiff
      at: { y: -200 }
      health: { base: 3400, perPlayer: 4600 }
      meters:
        focus: { max: 100, shown: true, meta: { color: "#ffd24a" } }
      meta: { shape: crown, color: "#9d8cff" }

  lose: not all('witness')
  triggers:
    - { when: started, do: [{ spawn: { enemy: witness, at: { y: 250 } } }] }

  enemies:
    witness:
      name: The Witness
      side: party
      health: 400
      radius: 24
      behaviour: { behaviour: kite, distance: 450 }
      abilities: [testify]
      meta: { shape: mender, color: "#6dffb0" }
      triggers:
        - { when: damaged, cooldown: 2, do: [{ advise: heal, for: 4, text: Keep the witness alive }] }
    hound:
      health: 70
      speed: 130
      contactDamage: 15
      target: { type: witness }
      meta: { shape: racer, color: "#c3b8ff" }
      triggers:
        - { when: spawned, do: [{ advise: attack, text: Keep the hounds off the witness }] }

  statuses:
    silenced: { duration: 3, disables: [cast], damageTaken: 1.5, meta: { color: "#ffd24a" } }

  abilities:
    testify:
      pattern: aimed_volley
      mobile: true
      cooldown: 1
      bullet: { speed: 800, life: 1.5, damage: 15, meta: { color: "#6dffb0" } }
    chain:
      pattern: zone
      shape: tether
      target: { of: ships, pick: nearest }
      telegraph: 0.5
      linger: 6
      width: 24
      advice: ignore
      # A zone's `target` is the ship at its far end. It goes with that ship, and takes its advice along.
      triggers:
        - { when: started, do: [{ advise: avoid, to: target, radius: 800, text: Fly away to snap the chain }] }
        - { when: { every: 1 }, do: [{ damage: 6, to: target }] }
        - when: { becomes: "distance(self, target) > 800" }
          do: [{ award: chain_snapped, to: target }, { clear: zone }]
        - { when: expired, do: [{ damage: 90, to: target }] }
    verdict:
      pattern: strike
      target: opponents
      telegraph: 6
      damage: 80
      # These last only as long as the cast.
      triggers:
        - when: started
          do:
            - { set: focus, amount: 100 }
            - { advise: attack, text: Hit it hard to break the verdict }
        - when: damaged
          by: ships
          do:
            - { add: focus, amount: -amount / (1.5 * count(ships)) }
            - { if: self.meters.focus <= 0, then: [interrupt, { status: silenced }] }
        - { when: ended, do: [{ set: focus, amount: 0 }] }
    release:
      pattern: summon
      telegraph: 1
      spawn: { enemy: hound, count: { base: 1, perPlayer: 0.7 }, at: { ring: 0.8 } }

  phases:
    hearing:
      timeline:
        - wait: 3
        - cast: chain
        - wait: 6
        - cast: release
        - wait: 7
        - cast: verdict
