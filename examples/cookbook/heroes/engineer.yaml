# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Turrets with charges, paid for with scrap that has to be picked up.
ships:
  engineer:
    description: Builds turrets from the scrap that its shots knock loose.
    hull: 120
    shield: 60
    shieldDelay: 5
    shieldPerSecond: 12
    speed: 295
    weapon: rivet_gun
    abilities: [build_turret]
    meters:
      scrap: { max: 6, start: 2, shown: true, meta: { color: "#ffb347" } }
    triggers:
      - when: dealt
        cooldown: 5
        do:
          - spawn: { enemy: scrap_heap, at: "pointAt(target, angleTo(target, self), target.radius + 220)" }
    upgrades: [spare_parts]
    bots: { collects: [scrap_heap] }
    meta: { shape: bulwark, color: "#ffb347" }

weapons:
  rivet_gun:
    description: Now and then, a hit knocks a heap of scrap loose.
    cooldown: 0.3
    bullet: { speed: 1000, life: 0.8, radius: 6, damage: 12, meta: { color: "#ffb347" } }

abilities:
  build_turret:
    description: Builds a turret where you point, which fires for 15 seconds.
    pattern: summon
    aim: point
    range: 300
    charges: 2 + self.stacks.spare_parts
    cooldown: 6
    cost: { scrap: 1 }
    spawn: { enemy: turret }
    purpose: boost
  turret_shot:
    pattern: aimed_volley
    range: 900
    cooldown: 0.5
    bullet: { speed: 1000, life: 1, radius: 5, damage: 9, meta: { color: "#ffb347" } }

enemies:
  turret:
    health: 240
    radius: 20
    weight: heavy
    behaviour: hold
    lifetime: 15
    abilities: [turret_shot]
    meta: { color: "#ffb347" }
  # A pick-up is a neutral body that gives something to whoever touches it.
  scrap_heap:
    name: Scrap
    side: neutral
    health: 1
    radius: 22
    weight: ghost
    behaviour: hold
    lifetime: 20
    triggers:
      - when: touched
        by: { type: engineer }
        do: [{ add: scrap, on: source }, despawn]
    meta: { color: "#ffb347" }

statuses:
  spare_parts: { description: You can store one more turret., duration: run, maxStacks: 2, meta: { good: true } }
