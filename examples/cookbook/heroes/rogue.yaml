# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Stealth that is toggled, hits that count double from behind, and points that a finisher spends.
ships:
  rogue:
    description: Slips behind its foe, and builds up to a finishing blow.
    hull: 120
    shield: 60
    shieldDelay: 5
    shieldPerSecond: 18
    speed: 350
    dash: { cooldown: 1.5 }
    weapon: stab
    abilities: [eviscerate, vanish]
    passives: [backstab]
    meters:
      energy: { max: 100, start: 100, perSecond: 10, shown: true, meta: { color: "#ffd84a" } }
      points: { name: Combo points, max: 5, shown: true, meta: { color: "#ff5a5a" } }
    bots: { behind: true }
    meta: { shape: lancer, color: "#ff5a7a" }

abilities:
  stab:
    description: A quick jab. Each one that hits gives a combo point.
    pattern: zone
    on: self
    follow: true
    shape: cone
    radius: 110
    arc: 80
    damage: 16
    cooldown: 0.3
    triggers:
      - { when: hit, once: true, do: [{ add: points }] }

  # The cost is the least that it takes. Its damage is worked out for the hit, from the points that are left by then.
  eviscerate:
    description: Needs 3 combo points, and spends them all on one blow.
    pattern: zone
    on: self
    follow: true
    shape: cone
    radius: 120
    arc: 80
    damage: 25 * (3 + self.meters.points)
    cooldown: 1
    cost: { points: 3 }
    triggers:
      - { when: ended, do: [{ set: points, amount: 0 }] }

  vanish:
    description: Nothing can find you until you strike, press again or run out of energy. That strike counts double.
    pattern: stance
    press: toggle
    cooldown: 6
    drain: { energy: 35 }
    while: hidden
    purpose: boost

statuses:
  # Taking it off ends the cast that gave it.
  hidden:
    duration: cast
    untargetable: true
    speed: 1.25
    damageDealt: 2
    triggers:
      - { when: dealt, do: [{ remove: hidden }] }
    meta: { good: true }
  backstab:
    description: Your hits from behind count double.
    duration: run
    damageDealt: "behind(self, target, 150) ? 2 : 1"
    meta: { good: true }
