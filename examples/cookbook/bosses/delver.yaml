# yaml-language-server: $schema=../../../content/bossroom.schema.json
# A worm of 12 segments with one health. Its plates turn most damage until a segment is cut, and then it is two worms.
# Shows: `healthPool`, a chain made with `attach` in a loop, a meter on each body, and `transform`.
x-head: &head
  health: { base: 4000, perPlayer: 5100 }
  healthPool: worm
  radius: 48
  speed: 170
  weight: heavy
  contactDamage: 25
  behaviour: { behaviour: chase, weave: 50 }
  abilities: [spit, surge]
  meta: { shape: lurker, color: "#e0885a" }

boss:
  id: delver
  name: The Delver
  meta: { color: "#e0885a", blurb: "Cut the worm to loosen its plates, then face both halves." }
  arena: { radius: 1100, closing: 3 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    head: { <<: *head, name: The Delver, at: { x: 350, y: -550 } }

  enemies:
    second_head: { <<: *head, name: The Delver's tail, target: { of: ships, pick: farthest } }
    segment:
      # A body that joins a pool takes the health that the pool has.
      health: 1
      healthPool: worm
      radius: 36
      weight: ghost
      contactDamage: 12
      behaviour: hold
      meters:
        gash: { max: 100, shown: true, meta: { color: "#ff5a4d" } }
      meta: { shape: orb, color: "#b8683f" }
      triggers:
        - { when: damaged, if: self.stacks.plated, do: [{ add: gash, amount: amount / fight.players }] }
        # Those behind it are still attached to it, so they follow the new head.
        - when: { becomes: self.meters.gash >= 100 }
          if: self.stacks.plated
          do:
            - { remove: plated, from: enemies }
            - { set: gash, amount: 0, on: { type: segment } }
            - detach
            - { transform: self, into: second_head }
            - signal: cut

  statuses:
    plated: { duration: level, damageTaken: 0.25, meta: { color: "#9aa3ad", good: true } }

  abilities:
    spit:
      pattern: aimed_volley
      mobile: true
      telegraph: 0.6
      cooldown: 2.5
      count: 7
      spread: 60
      bullet: { speed: 480, life: 3.5, radius: 11, damage: 20, meta: { color: "#c6e05a" } }
    surge: { pattern: lunge, startDelay: 5, telegraph: 0.8, sustain: 1.2, cooldown: 5, distance: 900, damage: 40 }
    tremor: { pattern: zone, target: everyone, mobile: true, telegraph: 1.3, cooldown: 6, radius: 130, damage: 25 }

  variables: { last: body }
  phases:
    whole:
      loop: false
      abilities: [tremor]
      timeline:
        - remember: { last: head }
        - repeat: 11
          do:
            - { spawn: { enemy: segment, at: "pointAt(last, 180, 70)" }, as: link }
            - { attach: link, to: last, gap: 70 }
            - { advise: attack, at: link, if: index == 5, text: Cut the worm here }
            - remember: { last: link }
        - { status: plated, to: enemies }
      until: [{ signal: cut, next: halved }]
    halved:
      loop: false
      abilities: [tremor]
      timeline: [{ announce: "The worm splits, and its plates fall away" }]
