# Each archetype comes in five rarities: `orb` or `orb_common`, up to `orb_legendary`.
enemies:
  # Floats up to a ship and bursts around itself.
  orb:
    health: 36
    radius: 16
    speed: 190
    behaviour: { behaviour: chase, stopAt: 60 }
    abilities: [orb_blast]
    meta: { shape: orb }
  # Frail, fast and weaving. It stings by touch.
  wisp:
    health: 10
    radius: 10
    speed: 300
    contactDamage: 7
    behaviour: { behaviour: chase, weave: 50 }
    meta: { shape: wisp }
  # Marks a lane, then rams down it.
  charger:
    health: 80
    radius: 20
    speed: 160
    abilities: [charge]
    meta: { shape: charger }
  # Slow and tough. Its slam throws a ship far.
  brute:
    health: 200
    radius: 30
    speed: 115
    behaviour: { behaviour: chase, stopAt: 110 }
    abilities: [slam]
    meta: { shape: brute }
  # Faster than any ship, but only in straight passes.
  racer:
    health: 35
    radius: 15
    speed: 430
    weight: ghost
    contactDamage: 14
    behaviour: strafing_run
    meta: { shape: racer }
  # Shells the spot that a ship is flying towards.
  mortar:
    health: 60
    radius: 21
    speed: 70
    behaviour: { behaviour: kite, distance: 600 }
    abilities: [shell]
    meta: { shape: mortar }
  # Sets the ground around a ship on fire.
  bombardier:
    health: 110
    radius: 26
    speed: 55
    behaviour: { behaviour: kite, distance: 500 }
    abilities: [carpet_bomb]
    meta: { shape: bombardier }
  # Fires a thin beam from afar, through any cover.
  sniper:
    health: 40
    radius: 17
    speed: 110
    behaviour: { behaviour: kite, distance: 680 }
    abilities: [snipe]
    meta: { shape: sniper }
  # Circles behind a ship and poisons it.
  lurker:
    health: 55
    radius: 18
    speed: 210
    behaviour: flank
    abilities: [venom]
    meta: { shape: lurker }
  # Strafes at mid range, firing bursts.
  gunner:
    health: 40
    radius: 17
    speed: 140
    behaviour: { behaviour: kite, distance: 420, strafe: 0.7 }
    abilities: [burst_fire]
    meta: { shape: gunner }
  # Plants a wide field that slows ships for the others.
  field:
    health: 90
    radius: 22
    speed: 160
    behaviour: { behaviour: chase, stopAt: 150 }
    abilities: [static_field]
    meta: { shape: field }

abilities:
  orb_blast: { pattern: zone, on: self, range: 110, radius: 115, telegraph: 0.9, cooldown: 1, damage: 14 }
  charge:
    { pattern: lunge, range: 520, distance: 680, telegraph: 1, sustain: 0.6, cooldown: 2.5, damage: 24, knockback: 450 }
  slam:
    pattern: zone
    on: self
    shape: cone
    radius: 280
    arc: 110
    range: 200
    telegraph: 1.2
    cooldown: 2
    damage: 36
    knockback: 900
  shell: { pattern: zone, range: 900, radius: 110, lead: 0.6, telegraph: 1.4, cooldown: 2.5, damage: 22 }
  carpet_bomb:
    pattern: zone
    range: 800
    count: 3
    scatter: 260
    radius: 130
    telegraph: 2
    linger: 3
    cooldown: 6
    damage: 9
  snipe: { pattern: beam, range: 950, length: 1500, width: 14, telegraph: 1.3, sustain: 0.15, cooldown: 3, damage: 30 }
  venom:
    pattern: aimed_volley
    range: 560
    telegraph: 0.6
    cooldown: 3
    bullet: { speed: 480, life: 1.8, radius: 9, damage: 6, status: poisoned, meta: { color: "#a8f04a" } }
  burst_fire:
    pattern: aimed_volley
    range: 700
    telegraph: 0.5
    sustain: 0.4
    cooldown: 2.2
    count: 2
    spread: 7
    bursts: 4
    every: 0.13
    bullet: { speed: 520, life: 1.8, radius: 7, damage: 7, meta: { color: "#ffb347" } }
  static_field:
    pattern: zone
    on: self
    follow: true
    range: 220
    radius: 270
    telegraph: 1.5
    sustain: 3
    linger: 3
    cooldown: 2
    damage: 5
    status: slowed

statuses:
  slowed: { duration: 1.5, speed: 0.6 }
  poisoned: { duration: 4, maxStacks: 3, damagePerSecond: 3 }

# Settings for the elite affixes, wherever they roll.
affixes:
  summoner: { minion: orb_common }
