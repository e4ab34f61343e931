# yaml-language-server: $schema=../../../content/bossroom.schema.json

# A heal for the ally that the player picks, and a resurrection that has to be held to its end.
ships:
  cleric:
    description: Heals one ally at a time, and raises the fallen from afar.
    role: healer
    hull: 110
    shield: 60
    shieldDelay: 5
    shieldPerSecond: 12
    weapon: censer
    abilities: [mend, resurrect]
    passives: [grace]
    meters:
      faith: { max: 100, start: 100, perSecond: 8, shown: true, meta: { color: "#ffe08a" } }
    meta: { shape: mender, color: "#ffe08a" }

weapons:
  censer:
    description: An orb of light.
    cooldown: 0.4
    bullet: { speed: 900, life: 1, radius: 10, damage: 19, meta: { color: "#ffe08a" } }

abilities:
  mend:
    description: Heals the ally that you point at, or yourself.
    pattern: strike
    aim: ally
    range: 700
    cooldown: 1.5
    cost: { faith: 25 }
    heal: 35

  # Letting go during the telegraph calls it off. With `sustain: 0` it is over as soon as it lands.
  resurrect:
    description: Hold for 2 seconds, standing still, to raise a fallen ally.
    pattern: stance
    aim: downed
    press: hold
    range: 600
    telegraph: 2
    sustain: 0
    cooldown: 20
    drain: { faith: 20 }
    while: praying
    triggers:
      - { when: landed, do: [{ revive: target, health: 0.7 }] }

statuses:
  praying: { duration: cast, disables: [move, fire, cast], meta: { good: true } }
  grace:
    description: Healing another heals you for a third as much.
    duration: run
    triggers:
      - { when: healed, of: allies, by: self, if: target != self, do: [{ heal: amount / 3 }] }
    meta: { good: true }
