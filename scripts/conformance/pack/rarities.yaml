# What neither game shows in a short fight, so that the kit has it too.
ships:
  adept:
    weapon: jab
    abilities: [ray, breath, burst, hop]
    meters: { mana: { min: 10, max: 100, start: 100, perSecond: 25, shown: true } }

abilities:
  jab:
    {
      pattern: zone,
      on: self,
      follow: true,
      shape: cone,
      radius: 200,
      arc: 90,
      damage: 5,
      telegraph: 0.8,
      cooldown: 0.2,
      combo: { next: hook, within: 1 },
    }
  hook: { pattern: zone, on: self, follow: true, shape: line, length: 200, width: 40, damage: 5, telegraph: 0.2 }
  ray: { pattern: beam, press: hold, sustain: 2, length: 600, width: 20, damage: 1, cooldown: 0.3, drain: { mana: 60 } }
  breath:
    {
      pattern: zone,
      press: hold,
      on: self,
      follow: true,
      shape: cone,
      radius: 160,
      arc: 60,
      sustain: 2,
      damage: 1,
      cooldown: 0.3,
    }
  burst:
    {
      pattern: zone,
      aim: point,
      range: 400,
      radius: 40 + self.meters.mana,
      damage: 5,
      cooldown: 0.5,
      cost: { mana: 30 },
    }
  hop: { pattern: blink, aim: point, range: 200, distance: 200, charges: 2, cooldown: 3 }

statuses:
  charmed: { duration: 1.5, behaviour: chase }
  rooted: { duration: 1, disables: [move] }

runs:
  boss:
    levels: [{ kind: boss }]

boss:
  id: curator
  bodies:
    core: { health: 100000, radius: 60, at: { y: -200 } }
  enemies:
    urn: { health: 20, side: neutral, behaviour: hold }
    shade: { health: 20, untargetable: true, usable: 60, behaviour: chase }
  abilities:
    wave: { pattern: zone, shape: ring, radius: 90, innerRadius: 50, growth: 200, linger: 2, damage: 1 }
    boulder: { pattern: zone, radius: 60, on: self, speed: 250, linger: 2, damage: 1 }
    sweep: { pattern: zone, shape: line, length: 500, width: 40, on: self, turn: 90, linger: 2, damage: 1 }
    fence: { pattern: wall, from: north, bullet: { speed: 250, damage: 1 } }
  triggers:
    - when: started
      do:
        - { spawn: { enemy: urn, at: { x: 150 } }, as: urns }
        - { spawn: { enemy: shade, at: { x: -400 } } }
        - { advise: spare, at: urns, for: 1 }
        - { advise: heal, at: urns, for: 1 }
        - { cast: wave }
        - { cast: boulder, angle: 40 }
        - { cast: sweep }
        - { cast: fence }
        - { damage: 5, to: urns }
        - wait: 1
        - { kill: urns }
        - { status: rooted, to: ships }
        - wait: 2
        - { change: ships, side: hostile }
        - { status: charmed, to: ships }
        - wait: 2
        - { change: ships, side: party }
        - wait: 1
        - { kill: { of: ships, pick: nearest } }
        - wait: 7
        - { revive: downed }
        - wait: 10
        - wipe
