# yaml-language-server: $schema=../../content/bossroom.schema.json

# A mode for the heroes: upgrades between its levels, a chest to open, a message for players and a signal for a backend.
runs:
  expedition:
    upgrades: { from: [whetstone, light_boots, thick_hide], choices: 3, within: 20 }
    triggers:
      - when: { signal: rally }
        do: [{ advise: go, at: spot, radius: 250, text: Rally here, for: 4 }]
      - when: { signal: blessing }
        do: [{ announce: The party is blessed }, { heal: health, to: ships }]
    levels:
      - kind: normal
        duration: 20
        waves:
          - { enemy: chest, at: { x: 300 } }
          - { enemy: [charger, gunner], count: { base: 2, perPlayer: 1 }, every: 6 }
      - { kind: mini_boss, boss: slagjaw, health: 0.5 }
      - { kind: boss, boss: warden }

# session.send("rally", { spot: { x, y } })
messages:
  rally: { takes: { spot: point }, cooldown: 10, burst: 1 }

# POST /api/rooms/:id/signals, with { "name": "blessing", "fields": { "health": 50 } }
signals:
  blessing: { takes: { health: number } }

enemies:
  chest:
    side: neutral
    health: 1
    radius: 28
    weight: heavy
    behaviour: hold
    usable: 60
    triggers:
      - { when: spawned, do: [{ advise: use, text: Open the chest }] }
      - when: used
        do: [{ status: whetstone, to: source }, { award: chests, to: source }, despawn]
    meta: { color: "#ffd84a" }

statuses:
  whetstone:
    { description: You deal 15% more damage., duration: run, maxStacks: 5, damageDealt: 1.15, meta: { good: true } }
  light_boots: { description: You move 10% faster., duration: run, maxStacks: 3, speed: 1.1, meta: { good: true } }
  thick_hide:
    { description: You take 12% less damage., duration: run, maxStacks: 3, damageTaken: 0.88, meta: { good: true } }
