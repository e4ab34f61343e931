# yaml-language-server: $schema=../../../content/bossroom.schema.json

# A weapon that is a three-hit combo, a block that is held, and a parry that has to be timed.
ships:
  knight:
    description: Fights up close, behind a shield.
    role: tank
    hull: 200
    shield: 60
    shieldDelay: 5
    shieldPerSecond: 18
    speed: 310
    radius: 22
    weapon: slash
    abilities: [block, parry, shield_rush]
    meters:
      stamina: { max: 100, start: 100, perSecond: 20, shown: true, meta: { color: "#8fe36b" } }
    upgrades: [long_blade]
    meta: { shape: bulwark, color: "#d9dee8" }

abilities:
  slash: &swing
    description: Three swings in a row. The last is the heaviest.
    pattern: zone
    on: self
    follow: true
    shape: cone
    radius: 130 + 30 * self.stacks.long_blade
    arc: 120
    damage: 28
    sustain: 0.3
    cooldown: 0.1
    while: swinging
    combo: { next: backslash, within: 0.6 }
  backslash:
    <<: *swing
    damage: 34
    combo: { next: overhead, within: 0.6 }
  overhead:
    description: The third swing of the combo.
    pattern: zone
    on: self
    follow: true
    shape: line
    length: 180 + 30 * self.stacks.long_blade
    width: 90
    damage: 60
    knockback: 400
    telegraph: 0.15
    sustain: 0.3
    cooldown: 0.2
    while: swinging

  block:
    description: Hold to stop whatever comes from the front. It drains stamina, and so does each hit.
    pattern: stance
    press: hold
    cooldown: 0.3
    drain: { stamina: 35 }
    while: blocking

  parry:
    description: For an instant, stops a hit from any side. If it does, you hit twice as hard for 4 seconds.
    pattern: stance
    sustain: 0.2
    cooldown: 2
    while: parrying

  shield_rush:
    description: Rushes forward, and turns those in the way on you.
    pattern: lunge
    distance: 400
    sustain: 0.3
    cooldown: 6
    cost: { stamina: 30 }
    damage: 40
    status: provoked

statuses:
  swinging: { duration: cast, speed: 0.7 }
  blocking:
    duration: cast
    speed: 0.45
    disables: [fire]
    guard: kind != "status" and inFront(origin, self, 160)
    triggers:
      - { when: blocked, do: [{ add: stamina, amount: -amount / 2 }] }
    meta: { good: true }
  parrying:
    duration: cast
    guard: kind != "status"
    triggers:
      - { when: blocked, once: true, do: [{ status: riposte }, { award: parries, to: self }] }
    meta: { good: true }
  riposte: { duration: 4, damageDealt: 2, meta: { good: true } }
  long_blade: { description: Your swings reach further., duration: run, maxStacks: 2, meta: { good: true } }
