# What lives down here. Each monster has one trick, and shows it before it hurts.
# Write `skeleton_rare` for a tougher one: every monster comes in five rarities.

x-loot:
  - &drops_potion { when: died, chance: 0.08, do: [{ spawn: { enemy: potion, at: here } }] }

enemies:
  # Walks up and swings. Step back, or behind it.
  skeleton:
    health: 190
    radius: 20
    speed: 155
    behaviour: { behaviour: chase, stopAt: 55 }
    abilities: [rusty_blade]
    triggers: [*drops_potion]
    meta: { color: "#e6dcc3" }
    assets: { sprite: monsters/skeleton.json, dieSound: { file: bones.ogg, vary: 0.15 } }

  # A skeleton with a longer reach, and the health to use it.
  captain:
    name: Captain of the guard
    health: { base: 700, perPlayer: 700 }
    radius: 28
    speed: 170
    weight: heavy
    behaviour: { behaviour: chase, stopAt: 80 }
    abilities: [greatsword]
    triggers:
      - { when: died, do: [{ spawn: { enemy: potion, at: here } }] }
    meta: { color: "#ffd84a" }
    assets: { sprite: { file: monsters/skeleton.json, scale: 4.5, glow: "#ffd84a" }, dieSound: bones.ogg }

  # Keeps its distance. Somebody has to go and get it.
  archer:
    name: Skeleton archer
    health: 130
    radius: 20
    speed: 110
    behaviour: { behaviour: kite, distance: 400 }
    abilities: [bone_arrow]
    triggers: [*drops_potion]
    meta: { color: "#e6dcc3" }
    assets: { sprite: monsters/archer.json, dieSound: { file: bones.ogg, vary: 0.15 } }

  # Comes in clouds, over water and lava.
  bat:
    health: 45
    radius: 16
    speed: 230
    weight: ghost
    contactDamage: 9
    behaviour: { behaviour: chase, weave: 50 }
    meta: { color: "#a07ad0" }
    assets: { sprite: monsters/bat.json, dieSound: { file: bat.ogg, vary: 0.2 } }

  # Spits, and bursts into a puddle of poison. Mind where you kill it.
  slime:
    health: 200
    radius: 16
    speed: 105
    contactDamage: 11
    abilities: [slime_spit]
    triggers:
      - *drops_potion
      - { when: died, do: [{ cast: poison_puddle, at: here }] }
    meta: { color: "#7ddc5a" }
    assets: { sprite: monsters/slime.json, dieSound: { file: slime.ogg, vary: 0.2 } }

  # Hangs back, sends orbs after you, and mends the others.
  cultist:
    health: 200
    radius: 20
    speed: 115
    behaviour: { behaviour: kite, distance: 340, strafe: 0.4 }
    abilities: [hex, dark_chant]
    triggers: [*drops_potion]
    meta: { color: "#e0509a" }
    assets: { sprite: monsters/cultist.json }

  # Marks a lane, and then rushes down it.
  wraith:
    health: 170
    radius: 20
    speed: 130
    weight: ghost
    behaviour: { behaviour: chase, stopAt: 160 }
    abilities: [haunt]
    triggers: [*drops_potion]
    meta: { color: "#7af0c0" }
    assets:
      sprite: { file: monsters/wraith.json, glow: "#3fd9a0" }
      sound: { file: wraith.ogg, volume: 0.6, vary: 0.15 }
      dieSound: { file: soul.ogg, vary: 0.15 }

  # Circles, and throws embers.
  imp:
    health: 100
    radius: 16
    speed: 190
    weight: ghost
    behaviour: { behaviour: kite, distance: 240, strafe: 0.7 }
    abilities: [ember_toss]
    triggers: [*drops_potion]
    meta: { color: "#ff7a45" }
    assets: { sprite: { file: monsters/imp.json, glow: "#ff7a45" }, dieSound: { file: imp.ogg, vary: 0.2 } }

abilities:
  rusty_blade: &blade
    pattern: zone
    on: self
    shape: cone
    radius: 105
    arc: 100
    range: 90
    telegraph: 0.7
    cooldown: 1
    damage: 27
    meta: { color: "#ff5a48" }
    assets:
      animation: attack
      sound: { file: bones.ogg, volume: 0.4, vary: 0.2 }
      impact: { file: effects.json, animation: slash }
      impactSound: { file: sword.ogg, volume: 0.5, vary: 0.2 }
  greatsword: { <<: *blade, radius: 190, arc: 140, range: 150, telegraph: 1, damage: 40, knockback: 400 }

  bone_arrow:
    pattern: aimed_volley
    range: 650
    startDelay: 1
    telegraph: 0.6
    cooldown: 1.8
    bullet:
      speed: 480
      life: 1.8
      damage: 20
      meta: { color: "#ff8a70" }
      assets:
        sprite: { file: effects.json, animation: bone_arrow }
        sound: { file: bow.ogg, volume: 0.5, vary: 0.2 }
        impact: { file: effects.json, animation: dust }
    assets: { animation: attack }

  slime_spit:
    pattern: aimed_volley
    range: 420
    startDelay: 1
    telegraph: 0.6
    cooldown: 3.5
    count: 3
    spread: 40
    bullet:
      speed: 260
      life: 1.8
      radius: 11
      damage: 14
      meta: { color: "#7ddc5a" }
      assets:
        sprite: { file: effects.json, animation: slime_glob }
        sound: { file: slime.ogg, volume: 0.5, vary: 0.2 }
    assets: { animation: attack }
  poison_puddle:
    pattern: zone
    radius: 60
    telegraph: 0.7
    linger: 4
    damage: 7
    tags: [unblockable]
    meta: { color: "#a6d93a" }
    assets:
      impact: { file: effects.json, animation: splash }
      impactSound: { file: slime.ogg, volume: 0.5 }
      sprite: { file: effects.json, animation: poison, repeat: 40 }

  hex:
    pattern: aimed_volley
    range: 600
    startDelay: 1
    telegraph: 0.8
    cooldown: 3
    bullet:
      speed: 230
      life: 3
      radius: 13
      homing: 45
      damage: 24
      meta: { color: "#ff5ab4" }
      assets:
        sprite: { file: effects.json, animation: hex_orb, glow: "#ff5ab4" }
        sound: { file: soul.ogg, volume: 0.5, vary: 0.15 }
  dark_chant:
    pattern: zone
    on: self
    target: self
    if: count(adds, it.healthShare < 0.7 and distance(it, self) < 260) > 0
    radius: 260
    telegraph: 1.2
    cooldown: 7
    affects: allies
    heal: 40
    meta: { color: "#8a5ad0" }
    assets: { sound: chant.ogg, impact: { file: effects.json, animation: soul_burst } }

  haunt:
    pattern: lunge
    range: 330
    startDelay: 1
    telegraph: 0.9
    sustain: 0.45
    cooldown: 2.5
    distance: 420
    damage: 27
    status: chilled
    meta: { color: "#ff5a48" }
    assets: { animation: attack, sound: { file: wraith.ogg, volume: 0.6, vary: 0.15 } }

  ember_toss:
    pattern: aimed_volley
    range: 450
    startDelay: 1
    telegraph: 0.5
    cooldown: 2.2
    bullet:
      speed: 340
      life: 1.8
      radius: 9
      damage: 15
      meta: { color: "#ff7a45" }
      assets:
        sprite: { file: effects.json, animation: ember, glow: "#ff7a45" }
        sound: { file: imp.ogg, volume: 0.4, vary: 0.2 }
    assets: { animation: attack }

  # How they arrive: rooms and bosses cast these, which mark the spots first.
  # `count` come at each spot: `base` for one hero, and `perPlayer` more for each further one.
  raise_skeletons: &arrival
    pattern: summon
    telegraph: 1
    spawn: { enemy: skeleton, count: { base: 1, perPlayer: 0.67 }, at: "first(shuffle(map.adds), 3)" }
    meta: { color: "#8a5ad0" }
    assets: { sound: bones.ogg, impact: { file: effects.json, animation: dust } }
  wake_captain:
    <<: *arrival
    spawn: { enemy: captain, at: pick(map.archers) }
  post_archers:
    <<: *arrival
    spawn: { enemy: archer, count: { base: 1, perPlayer: 0.34 }, at: "first(shuffle(map.archers), 2)" }
  loose_bats:
    <<: *arrival
    spawn: { enemy: bat, count: { base: 2, perPlayer: 1.34 }, at: pick(map.adds) }
    assets: { sound: bat.ogg, impact: { file: effects.json, animation: dust } }
  ooze:
    <<: *arrival
    spawn: { enemy: slime, count: { base: 1, perPlayer: 1 }, at: pick(map.adds) }
    assets: { sound: slime.ogg, impact: { file: effects.json, animation: splash } }
  call_cultists:
    <<: *arrival
    spawn: { enemy: cultist, count: { base: 1, perPlayer: 0.67 }, at: pick(map.adds) }
    assets: { sound: chant.ogg, impact: { file: effects.json, animation: soul_burst } }
  call_wraiths:
    <<: *arrival
    spawn: { enemy: wraith, count: { base: 1, perPlayer: 0.67 }, at: pick(map.adds) }
    assets: { sound: soul.ogg, impact: { file: effects.json, animation: soul_burst } }
  call_imps:
    <<: *arrival
    spawn: { enemy: imp, count: { base: 1, perPlayer: 1 }, at: pick(map.adds) }
    assets: { sound: imp.ogg, impact: { file: effects.json, animation: explosion, glow: "#ff7a45" } }

statuses:
  stunned:
    duration: 1.5
    disables: [move, cast]
    meta: { color: "#ffd84a" }
    assets: { sprite: { file: effects.json, animation: stars } }

  # What a boss gets when the party has beaten its trick.
  staggered:
    description: Helpless, and takes 50% more damage.
    duration: 4
    disables: [move, cast]
    damageTaken: 1.5
    triggers:
      - { when: applied, do: [interrupt] }
    meta: { color: "#ffd84a" }
    assets: { sprite: { file: effects.json, animation: great_stars }, animation: stunned }
