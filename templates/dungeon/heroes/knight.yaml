# The knight stands between the party and whatever wants to eat it. Sword blows build fury, and Whirlwind spends it.
ships:
  knight:
    description: Holds the line. Friends who stand behind the raised shield are safe too.
    role: tank
    hull: 190
    shield: 50
    shieldDelay: 5
    shieldPerSecond: 10
    radius: 20
    speed: 275
    dash: { speed: 760, duration: 0.2, cooldown: 2.5 }
    weapon: sword
    abilities: [shield_wall, shield_charge, war_cry, whirlwind]
    meters:
      fury: { max: 100, shown: true, meta: { color: "#f0a13c" } }
    upgrades: [maelstrom]
    bots: { collects: [potion] }
    meta: { color: "#6fa8ff" }
    assets: { sprite: heroes/knight.json }

abilities:
  sword:
    description: A wide cut. Each foe that it hits builds fury.
    pattern: zone
    on: self
    follow: true
    shape: cone
    radius: 135
    arc: 130
    damage: 34
    knockback: 60
    cooldown: 0.45
    triggers:
      - { when: hit, do: [{ add: fury, amount: 6 }] }
    meta: { color: "#dfe9ff" }
    assets:
      icon: { file: icons.json, animation: sword }
      animation: attack
      sound: { file: sword.ogg, vary: 0.12 }
      impact: { file: effects.json, animation: slash }

  shield_wall:
    description: Hold for up to 4 seconds to stop what comes from the front, for you and for those behind you.
    pattern: stance
    press: hold
    sustain: 4
    cooldown: 2
    while: shield_raised
    assets: { icon: { file: icons.json, animation: shield }, animation: block, sound: block.ogg }

  shield_charge:
    name: Charge
    description: Rush to where you point, and stun the monsters on the way.
    pattern: lunge
    aim: point
    range: 420
    distance: 420
    sustain: 0.3
    cooldown: 7
    damage: 45
    triggers:
      - { when: hit, if: not target.isBoss, do: [{ interrupt: target }, { status: stunned, to: target }] }
    meta: { color: "#6fa8ff" }
    assets: { icon: { file: icons.json, animation: charge }, animation: block, sound: charge.ogg }

  war_cry:
    description: Turns nearby foes on you, and friends deal 20% more damage for 5 seconds.
    pattern: zone
    aim: self
    on: self
    radius: 320
    cooldown: 14
    status: taunted
    purpose: taunt
    triggers:
      - { when: landed, do: [{ status: emboldened, to: { of: ships, within: 450 } }] }
    meta: { color: "#f0a13c" }
    assets:
      icon: { file: icons.json, animation: shout }
      sound: shout.ogg
      impact: { file: effects.json, animation: shockwave }

  whirlwind:
    description: Spend 60 fury to spin for 2 seconds, cutting everything around you.
    pattern: stance
    aim: self
    range: 150
    sustain: 2
    cooldown: 3
    cost: { fury: 60 }
    while: whirling
    triggers:
      # Each cut is a third of a turn further round.
      - { when: { every: 0.13 }, do: [{ cast: whirlwind_cut, angle: fight.time * 900, from: self }] }
    assets: { icon: { file: icons.json, animation: whirl }, animation: attack, sound: charge.ogg }
  whirlwind_cut:
    name: Whirlwind
    pattern: zone
    on: self
    shape: cone
    arc: 150
    radius: 160 + 50 * self.stacks.maelstrom
    damage: 30 + 10 * self.stacks.maelstrom
    meta: { color: "#dfe9ff" }
    assets:
      impact: { file: effects.json, animation: slash }
      impactSound: { file: sword.ogg, volume: 0.5, vary: 0.2 }

statuses:
  # An attack with the tag `unblockable` goes through both of these.
  shield_raised:
    duration: cast
    speed: 0.5
    disables: [fire]
    guard: kind != 'status' and not tags.unblockable and inFront(origin, self, 150)
    triggers:
      - { when: blocked, cooldown: 0.3, do: [{ add: fury, amount: 10 }, { cue: clang, at: self, for: 0.3 }] }
      - when: { every: 0.1 }
        do: [{ status: sheltered, to: { of: ships - self, within: 240, where: "behind(it, self, 120)" } }]
    meta: { good: true, color: "#6fa8ff" }
    assets: { icon: { file: icons.json, animation: shield }, animation: block }
  sheltered:
    description: A knight's shield covers you.
    duration: 0.3
    guard: kind != 'status' and not tags.unblockable and inFront(origin, owner, 150)
    meta: { good: true, color: "#6fa8ff" }
    assets: { icon: { file: icons.json, animation: shield }, sprite: { file: effects.json, animation: ward } }
  whirling:
    duration: cast
    disables: [fire]
    damageTaken: 0.7
    meta: { good: true, color: "#dfe9ff" }
    assets: { icon: { file: icons.json, animation: whirl } }
  taunted: { duration: 5, taunt: true, meta: { color: "#f0a13c" } }
  emboldened:
    description: You deal 20% more damage.
    duration: 5
    damageDealt: 1.2
    meta: { good: true, color: "#f0a13c" }
    assets: { icon: { file: icons.json, animation: shout } }

cues:
  clang:
    assets: { sprite: { file: effects.json, animation: spark }, sound: { file: block.ogg, vary: 0.15 } }
