# The mage sets things alight, and then drops a meteor on them. Frost and Blink are for when that makes them angry.
ships:
  mage:
    description: Frail, and hits hardest. Set a foe burning, then feed the flames to a meteor.
    role: damage
    hull: 100
    shield: 35
    shieldDelay: 5
    shieldPerSecond: 10
    radius: 20
    speed: 275
    dash: none # Blink takes its place.
    weapon: firebolt
    abilities: [meteor, frost_nova, blink]
    meters:
      mana: { max: 100, start: 100, perSecond: 9, shown: true, meta: { color: "#8f7bff" } }
    upgrades: [scorched_earth]
    bots: { distance: 300, collects: [potion] }
    meta: { color: "#b98cff" }
    assets: { sprite: heroes/mage.json }

weapons:
  firebolt:
    description: Each bolt leaves its target burning a little more, up to three times.
    cooldown: 0.5
    bullet:
      speed: 760
      life: 0.9
      radius: 11
      damage: 20
      status: burning
      meta: { color: "#ff9a3c" }
      assets:
        sprite: { file: effects.json, animation: firebolt, glow: "#ff9a3c" }
        sound: { file: firebolt.ogg, volume: 0.6, vary: 0.12 }
        impact: { file: effects.json, animation: spark, glow: "#ff9a3c" }
    assets: { icon: { file: icons.json, animation: firebolt }, animation: attack }

abilities:
  meteor:
    description: Falls where you point, and hits harder for each flame on its target.
    pattern: zone
    aim: point
    range: 650
    radius: 140
    telegraph: 0.8
    cooldown: 3
    cost: { mana: 50 }
    damage: 100 + 30 * target.stacks.burning
    knockback: 300
    triggers:
      - { when: hit, do: [{ remove: burning, from: target }] }
      - { when: landed, if: self.stacks.scorched_earth, do: [{ cast: crater, at: here, from: here }] }
    meta: { color: "#b98cff" }
    assets:
      icon: { file: icons.json, animation: meteor }
      sound: firebolt.ogg
      impact: { file: effects.json, animation: meteor, glow: "#ff9a3c" }
      impactSound: explosion.ogg

  frost_nova:
    description: Freezes the monsters around you, and throws slowing shards at the rest.
    pattern: zone
    aim: self
    on: self
    radius: 190
    linger: 0.4
    cooldown: 8
    cost: { mana: 20 }
    damage: 40
    status: chilled
    triggers:
      - { when: hit, if: not target.isBoss, do: [{ interrupt: target }, { status: stunned, to: target }] }
      - { when: landed, do: [{ cast: frost_shards, from: here }] }
    meta: { color: "#9fe3ff" }
    assets:
      icon: { file: icons.json, animation: frost }
      sound: frost.ogg
      sprite: { file: effects.json, animation: ice_spike, repeat: 70 }
      impact: { file: effects.json, animation: frost_burst, glow: "#9fe3ff" }
  frost_shards:
    name: Frost nova
    pattern: radial_burst
    count: 12
    bullet:
      speed: 620
      life: 0.6
      pierce: 2
      damage: 10
      status: chilled
      meta: { color: "#9fe3ff" }
      assets: { sprite: { file: effects.json, animation: frost_shard, glow: "#9fe3ff" } }

  blink:
    description: Puts you where you point, at once. It stores two.
    pattern: blink
    aim: point
    range: 300
    distance: 300
    charges: 2
    cooldown: 3.5
    meta: { color: "#b98cff" }
    assets: { icon: { file: icons.json, animation: blink }, sound: blink.ogg }

statuses:
  burning:
    duration: 3
    maxStacks: 3
    damagePerSecond: 4
    meta: { color: "#ff9a3c" }
    assets:
      icon: { file: icons.json, animation: flame }
      sprite: { file: effects.json, animation: burning, glow: "#ff9a3c" }
  chilled:
    duration: 4
    speed: 0.6
    meta: { color: "#9fe3ff" }
    assets: { icon: { file: icons.json, animation: frost }, sprite: { file: effects.json, animation: chilled } }
