# The cleric keeps everyone standing. Faith comes back slowly by itself, and quickly by smiting.
ships:
  cleric:
    description: Heals, wards and raises the fallen. Smiting restores the faith that it takes.
    role: healer
    hull: 125
    shield: 35
    shieldDelay: 5
    shieldPerSecond: 10
    radius: 20
    speed: 280
    dash: { speed: 760, duration: 0.2, cooldown: 2.5 }
    weapon: smite
    abilities: [healing_light, sanctuary, ward, resurrect]
    meters:
      faith: { max: 100, start: 100, perSecond: 3, shown: true, meta: { color: "#ffe08a" } }
    upgrades: [holy_ground]
    bots: { distance: 280, collects: [potion] }
    meta: { color: "#ffe08a" }
    assets: { sprite: heroes/cleric.json }

weapons:
  smite:
    description: A bolt of light. Each hit restores faith.
    cooldown: 0.45
    bullet:
      speed: 800
      life: 0.8
      radius: 11
      damage: 29
      triggers:
        - { when: hit, do: [{ add: faith, amount: 2 }] }
      meta: { color: "#ffe08a" }
      assets:
        sprite: { file: effects.json, animation: holy_bolt, glow: "#ffe08a" }
        sound: { file: smite.ogg, volume: 0.6, vary: 0.1 }
        impact: { file: effects.json, animation: spark, glow: "#ffe08a" }
    assets: { icon: { file: icons.json, animation: smite }, animation: attack }

abilities:
  healing_light:
    description: Heals the friend that you point at, or yourself.
    pattern: strike
    aim: ally
    range: 600
    cooldown: 2
    cost: { faith: 25 }
    heal: 25
    status: blessed
    meta: { color: "#ffe08a" }
    assets: { icon: { file: icons.json, animation: heal }, sound: heal.ogg }

  sanctuary:
    description: Blesses the ground where you point. For 5 seconds it heals all who stand there.
    pattern: zone
    aim: point
    range: 500
    radius: 150
    linger: 5
    every: 0.5
    cooldown: 14
    cost: { faith: 35 }
    affects: allies
    heal: 5
    triggers:
      - when: { every: 0.5 }
        if: self.stacks.holy_ground
        do: [{ damage: 18, to: { of: opponents, where: "distance(it, zone) < zone.radius + it.radius" } }]
    meta: { color: "#ffe08a" }
    assets:
      icon: { file: icons.json, animation: sanctuary }
      sound: heal.ogg
      impact: { file: effects.json, animation: holy_burst, glow: "#ffe08a" }
      sprite: { file: effects.json, animation: holy_motes, repeat: 60, glow: "#ffe08a" }

  ward:
    description: Wraps a friend, or yourself, in a bubble that takes the next 45 damage.
    pattern: strike
    aim: ally
    range: 600
    cooldown: 10
    status: warded
    meta: { color: "#ffe08a" }
    assets: { icon: { file: icons.json, animation: ward }, sound: ward.ogg }

  resurrect:
    description: Pray for a moment to raise a fallen friend from afar, at full health.
    pattern: stance
    aim: downed
    range: 650
    telegraph: 1.2
    cooldown: 40
    while: praying
    triggers:
      - { when: landed, do: [{ revive: target }, { cue: risen, at: target, for: 0.8 }] }
    assets: { icon: { file: icons.json, animation: resurrect }, sound: chant.ogg }

statuses:
  blessed:
    description: Heals a little more over time.
    duration: 2
    healPerSecond: 6
    meta: { good: true, color: "#ffe08a" }
    assets:
      icon: { file: icons.json, animation: heal }
      sprite: { file: effects.json, animation: blessing, glow: "#ffe08a" }
  warded:
    duration: 6
    shield: 45
    meta: { good: true, color: "#ffe08a" }
    assets: { icon: { file: icons.json, animation: ward }, sprite: { file: effects.json, animation: ward } }
  praying:
    duration: cast
    speed: 0.3
    disables: [fire, cast]
    meta: { good: true, color: "#ffe08a" }
    assets: { icon: { file: icons.json, animation: resurrect } }

cues:
  risen:
    assets: { sprite: { file: effects.json, animation: holy_burst, glow: "#ffe08a" }, sound: resurrect.ogg }
