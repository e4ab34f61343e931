# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Do not shoot at the eye while it is open, or it eats your nerve. A ship with none left is turned on its friends,
# who must shoot it back to its senses. It shows a meter on each ship, a ship's buttons in a condition, and
# a change of side.
boss:
  id: watcher
  name: The Sleepless Eye
  meta: { color: "#c58cff", blurb: "Do not shoot while it looks at you. Slap those who did." }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 30, max: 120 } }

  meters:
    nerve: { on: ships, max: 100, start: 100, shown: true, meta: { color: "#c58cff" } }

  bodies:
    eye:
      name: The Sleepless Eye
      health: { base: 2200, perPlayer: 2200 }
      radius: 80
      meta: { shape: eye, color: "#c58cff" }

  statuses:
    staring:
      duration: 4
      damageTaken: 0.2
      meta: { color: "#ffffff" }
      triggers:
        - when: { every: 0.2 }
          do: [{ add: nerve, amount: -10, on: { of: opponents, where: "it.firing and inFront(self, it, 40)" } }]
    thrall:
      duration: 12
      behaviour: { behaviour: kite, distance: 300 }
      # Its friends can wake it, but not kill it.
      floor: 0.1
      meta: { color: "#c58cff" }
      triggers:
        - when: applied
          do:
            - { change: self, side: hostile }
            - { advise: attack, to: ships - self, text: Shoot your friend awake }
        - { when: { becomes: self.meters.nerve >= 40 }, do: [{ remove: thrall }] }
        - { when: damaged, by: ships, do: [{ add: nerve, amount: amount / 2 }] }
        - when: ended
          do: [{ change: self, side: party }, { set: nerve, amount: 60 }]

  abilities:
    tears:
      pattern: aimed_volley
      target: random
      targets: { base: 1, perPlayer: 0.5 }
      telegraph: 0.8
      count: 5
      spread: 50
      bullet: { speed: 380, life: 4, radius: 11, damage: 16, meta: { color: "#c58cff" } }
    # Now and then it takes a ship, whatever that ship did.
    whisper:
      pattern: strike
      target: random
      telegraph: 1.5
      triggers: [{ when: hit, do: [{ set: nerve, amount: 0, on: target }] }]

  triggers:
    - when: { every: 0.2 }
      do: [{ status: thrall, to: { of: ships, where: it.meters.nerve == 0 and not it.stacks.thrall } }]

  phases:
    dozing:
      timeline:
        - { repeat: 4, do: [{ cast: tears }, { wait: 1 }] }
        - announce: The eye is opening
        - { advise: spare, for: 5.5, text: Hold your fire }
        - wait: 1.5
        - status: staring
        - wait: 4
        - { cast: whisper, if: count(ships) > 1 }
