# A boon is a status that lasts the run. run.yaml lists those that anyone may be offered, and each hero adds their own.
x-boon: &boon { duration: run, meta: { good: true, color: "#f0a13c" } }

statuses:
  troll_heart:
    <<: *boon
    description: You have 25% more health, and it slowly grows back.
    maxStacks: 2
    hull: 1.25
    healPerSecond: 0.5
    assets: { icon: { file: icons.json, animation: heart } }

  whetstone:
    <<: *boon
    description: You deal 15% more damage.
    maxStacks: 3
    damageDealt: 1.15
    assets: { icon: { file: icons.json, animation: whetstone } }

  thiefs_boots:
    <<: *boon
    name: Thief's boots
    description: You move 15% faster, and deal 10% more damage while you keep moving.
    speed: 1.15
    damageDealt: "self.speed > 50 ? 1.1 : 1"
    assets: { icon: { file: icons.json, animation: boots } }

  lucky_clover:
    <<: *boon
    description: One hit in ten does triple damage.
    damageDealt: "random() < 0.1 ? 3 : 1"
    assets: { icon: { file: icons.json, animation: clover } }

  headsmans_due:
    <<: *boon
    name: Headsman's due
    description: You deal 60% more damage to foes below a third of their health.
    damageDealt: "target.healthShare < 1 / 3 ? 1.6 : 1"
    assets: { icon: { file: icons.json, animation: skull } }

  vampire_fang:
    <<: *boon
    description: You heal for 3% of the damage that you deal.
    maxStacks: 2
    triggers:
      - { when: dealt, if: kind != 'status', do: [{ heal: amount * 0.03 * stacks }] }
    assets: { icon: { file: icons.json, animation: fang } }

  ember_brand:
    <<: *boon
    description: Your hits set foes burning, once a second.
    triggers:
      - { when: dealt, if: kind != 'status', cooldown: 1, do: [{ status: burning, to: target }] }
    assets: { icon: { file: icons.json, animation: flame } }

  thorn_mail:
    <<: *boon
    description: Whatever hurts you takes three times as much back.
    triggers:
      - { when: damaged, by: opponents, if: kind != 'status', do: [{ damage: amount * 3, to: source }] }
    assets: { icon: { file: icons.json, animation: thorns } }

  shoulder_to_shoulder:
    <<: *boon
    description: You take 10% less damage, or 25% less with a friend close by.
    damageTaken: "count(ships, distance(it, self) < 200) > 1 ? 0.75 : 0.9"
    assets: { icon: { file: icons.json, animation: shield } }

  alchemists_belt:
    <<: *boon
    name: Alchemist's belt
    description: When you are hurt below half health, a potion drops nearby. It takes 20 seconds to brew another.
    triggers:
      - when: damaged
        if: self.healthShare < 0.5
        cooldown: 20
        do: [{ spawn: { enemy: potion, at: "pointAt(self, random(360), 110)" } }]
    assets: { icon: { file: icons.json, animation: potion } }

  hourglass:
    <<: *boon
    name: Cracked hourglass
    description: Once in each room, a blow that would fell you heals you to half instead.
    triggers:
      - { when: spawned, do: [{ status: borrowed_time }] }
    assets: { icon: { file: icons.json, animation: hourglass } }
  borrowed_time:
    description: The next blow that would fell you heals you instead.
    duration: level
    floor: 0.01
    triggers:
      - when: damaged
        if: self.healthShare < 0.02
        do: [{ heal: self.maxHealth / 2 }, { cue: risen, at: self, for: 0.8 }, { remove: borrowed_time }]
    meta: { good: true, color: "#f0a13c" }
    assets: { icon: { file: icons.json, animation: hourglass } }

  # One for each hero. Their abilities ask for these with `self.stacks`.
  maelstrom:
    <<: *boon
    description: Your Whirlwind reaches further, and cuts a third deeper.
    maxStacks: 2
    assets: { icon: { file: icons.json, animation: whirl } }

  forked_arrows:
    <<: *boon
    description: Your Power shot looses three arrows in a fan.
    assets: { icon: { file: icons.json, animation: power_shot } }

  scorched_earth:
    <<: *boon
    description: Your Meteor leaves the ground on fire.
    assets: { icon: { file: icons.json, animation: meteor } }

  holy_ground:
    <<: *boon
    description: Your Sanctuary also sears the foes in it.
    assets: { icon: { file: icons.json, animation: sanctuary } }

abilities:
  crater:
    name: Scorched earth
    pattern: zone
    radius: 120
    linger: 3
    damage: 10
    status: burning
    meta: { color: "#b98cff" }
    assets: { sprite: { file: effects.json, animation: flames, repeat: 56, glow: "#ff9a3c" } }
