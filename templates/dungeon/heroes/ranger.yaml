# The ranger is quick, reaches furthest, and picks the party's target.
ships:
  ranger:
    description: Quick and far-sighted. Marks the prey, and makes the ground a bad place to stand.
    role: damage
    hull: 110
    shield: 30
    shieldDelay: 5
    shieldPerSecond: 10
    radius: 20
    speed: 300
    dash: { speed: 860, duration: 0.2, cooldown: 1.6 }
    weapon: bow
    abilities: [power_shot, arrow_rain, bramble_trap]
    upgrades: [forked_arrows]
    bots: { distance: 340, collects: [potion] }
    meta: { color: "#7fd35f" }
    assets: { sprite: heroes/ranger.json }

weapons:
  bow:
    description: A steady stream of arrows.
    cooldown: 0.3
    bullet:
      speed: 1000
      life: 0.8
      radius: 7
      damage: 16
      meta: { color: "#d8f0b0" }
      assets:
        sprite: { file: effects.json, animation: arrow }
        sound: { file: bow.ogg, volume: 0.6, vary: 0.12 }
        impact: { file: effects.json, animation: spark }
        impactSound: { file: arrow_hit.ogg, volume: 0.5, vary: 0.15 }
    assets: { icon: { file: icons.json, animation: bow }, animation: attack }

abilities:
  power_shot:
    description: Hold to draw, and let go. It goes through a whole line of foes, and marks them for the party.
    pattern: aimed_volley
    press: charge
    telegraph: 0.8
    cooldown: 4
    while: drawing
    count: 1 + 2 * self.stacks.forked_arrows
    spread: 24
    bullet:
      speed: 1500
      life: 0.7
      radius: 12
      pierce: 8
      damage: 30 + 100 * charge # `charge` is how far the bow was drawn, from 0 to 1.
      knockback: 250
      status: marked
      meta: { color: "#b6ff7a" }
      assets:
        sprite: { file: effects.json, animation: power_arrow, glow: "#b6ff7a" }
        sound: power_shot.ogg
        impact: { file: effects.json, animation: spark }
        impactSound: arrow_hit.ogg
    assets: { icon: { file: icons.json, animation: power_shot } }

  arrow_rain:
    name: Rain of arrows
    description: Arrows fall where you point for 3 seconds.
    pattern: zone
    aim: point
    range: 650
    radius: 130
    telegraph: 0.4
    linger: 3
    every: 0.5
    cooldown: 9
    damage: 20
    meta: { color: "#7fd35f" }
    assets:
      icon: { file: icons.json, animation: volley }
      sound: volley.ogg
      sprite: { file: effects.json, animation: arrow_fall, repeat: 52 }

  bramble_trap:
    description: Thorns spring up where you point, and all but stop whatever walks in. You carry two.
    pattern: zone
    aim: point
    range: 450
    radius: 90
    linger: 5
    every: 0.5
    charges: 2
    cooldown: 12
    damage: 5
    status: snared
    meta: { color: "#4f9a45" }
    assets:
      icon: { file: icons.json, animation: trap }
      sound: trap.ogg
      sprite: { file: effects.json, animation: brambles, repeat: 44 }

statuses:
  drawing:
    duration: cast
    speed: 0.6
    disables: [fire]
    meta: { good: true, color: "#b6ff7a" }
    assets: { icon: { file: icons.json, animation: power_shot } }
  marked:
    description: Takes 15% more damage from everyone.
    duration: 4
    damageTaken: 1.15
    meta: { color: "#b6ff7a" }
    assets: { icon: { file: icons.json, animation: power_shot }, sprite: { file: effects.json, animation: mark } }
  snared:
    duration: 0.7
    speed: "self.isBoss ? 0.7 : 0.15"
    meta: { color: "#4f9a45" }
    assets: { icon: { file: icons.json, animation: trap } }
