# The first ship is the one that a player gets by default.
ships:
  lancer:
    role: damage
    hull: 100
    shield: 50
    shieldDelay: 5
    shieldPerSecond: 12
    speed: 320
    weapon: rifle
    abilities: [rail_shot, overdrive]
    meta: { shape: lancer, color: "#5ad1ff", blurb: Hits hard from far away. }
  bulwark:
    role: tank
    hull: 190
    shield: 90
    shieldDelay: 5
    shieldPerSecond: 18
    radius: 22
    speed: 280
    weapon: scattergun
    abilities: [challenge, barrier]
    meta: { shape: bulwark, color: "#ffc145", blurb: "Draws fire, and can take it." }
  mender:
    role: healer
    hull: 110
    shield: 60
    shieldDelay: 5
    shieldPerSecond: 12
    speed: 305
    weapon: pulser
    abilities: [repair_field, snare]
    meta: { shape: mender, color: "#6dffb0", blurb: Keeps the party flying. }

weapons:
  rifle:
    description: One accurate shot at a time, from far away.
    cooldown: 0.333
    bullet:
      speed: 1100
      life: 0.9
      radius: 6
      damage: 20
      assets: { sound: { file: rifle.ogg, vary: 0.05 } }
      meta: { color: "#5ad1ff" }
  scattergun:
    description: A fan of five shots, best up close.
    cooldown: 0.6
    count: 5
    spread: 12
    bullet:
      speed: 900
      life: 0.75
      radius: 6
      damage: 7
      assets: { sound: { file: scattergun.ogg, vary: 0.05 } }
      meta: { color: "#ffc145" }
  pulser:
    description: Quick, light shots.
    cooldown: 0.233
    bullet:
      speed: 950
      life: 0.9
      radius: 8
      damage: 10
      assets: { sound: { file: pulser.ogg, vary: 0.05 } }
      meta: { color: "#6dffb0" }

# `meta.purpose` tells bots what to keep an ability for, and `range` how near that must be.
abilities:
  rail_shot:
    description: A beam that hits everything in a long line.
    pattern: beam
    sustain: 0.2
    cooldown: 7
    length: 1100
    width: 36
    damage: 110
    assets: { sound: rail_shot.ogg }
  overdrive:
    description: Deal 60% more damage for 5 seconds.
    pattern: strike
    target: self
    cooldown: 18
    status: overdrive
    assets: { sound: overdrive.ogg }
  challenge:
    description: Every enemy nearby turns on you for 6 seconds.
    pattern: zone
    on: self
    radius: 700
    byEdge: false
    cooldown: 10
    range: 500
    damage: 25
    status: provoked
    assets: { sound: challenge.ogg }
    meta: { purpose: taunt }
  barrier:
    description: Shields you and the allies near you from 40 damage.
    pattern: zone
    on: self
    affects: allies
    radius: 320
    cooldown: 16
    range: 320
    status: barrier
    assets: { sound: barrier.ogg }
    meta: { purpose: guard }
  repair_field:
    description: Repairs you and the allies near you for 3 seconds.
    pattern: zone
    on: self
    follow: true
    affects: allies
    radius: 380
    linger: 3
    cooldown: 12
    range: 300
    heal: 6
    assets: { sound: repair_field.ogg }
    meta: { purpose: heal }
  snare:
    description: Slows the nearest enemy and those around it, and makes them take more damage.
    pattern: zone
    radius: 220
    byEdge: false
    cooldown: 9
    range: 700
    damage: 15
    status: snared
    assets: { sound: snare.ogg }

statuses:
  overdrive: { duration: 5, damageDealt: 1.6, meta: { good: true } }
  barrier: { duration: 6, shield: 40, meta: { good: true } }
  provoked: { duration: 6, taunt: true }
  snared: { duration: 4, speed: 0.45, damageTaken: 1.15 }
