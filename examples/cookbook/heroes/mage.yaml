# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Spells that cost mana, one that is aimed at the ground, and a blink in place of the dash.
ships:
  mage:
    description: Spends mana on fire, and blinks out of trouble.
    hull: 90
    shield: 60
    shieldDelay: 5
    shieldPerSecond: 12
    dash: none
    weapon: spark
    abilities: [meteor, blink]
    meters:
      mana: { max: 100, start: 100, perSecond: 10, shown: true, meta: { color: "#6aa8ff" } }
    upgrades: [wide_crater]
    meta: { shape: lancer, color: "#b98cff" }

weapons:
  spark:
    description: A small bolt that costs nothing.
    cooldown: 0.4
    bullet: { speed: 900, life: 1, radius: 8, damage: 16, meta: { color: "#b98cff" } }

abilities:
  meteor:
    description: Falls where you point, a second later.
    pattern: zone
    aim: point
    range: 800
    radius: 160 + 40 * self.stacks.wide_crater
    telegraph: 1
    cooldown: 2
    cost: { mana: 40 }
    damage: 150
    meta: { color: "#ff8a3c" }

  blink:
    description: Puts you where you point, at once.
    pattern: blink
    aim: point
    range: 350
    distance: 350
    cooldown: 2.5
    cost: { mana: 15 }

statuses:
  wide_crater: { description: Your meteor covers more ground., duration: run, maxStacks: 2, meta: { good: true } }
