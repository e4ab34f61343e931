# Doors that close on the ships in each way that there is, and what no other fight's ship can aim at.
ships:
  usher:
    weapon: jab
    abilities: [darts, hop, rush, raise]

abilities:
  darts: { pattern: aimed_volley, count: 2, cooldown: 1, bullet: { speed: 500, damage: 1 } }
  rush: { pattern: lunge, aim: ally, range: 600, distance: 300, sustain: 0.3, cooldown: 3 }
  raise: { pattern: stance, aim: downed, range: 900, telegraph: 0.2, cooldown: 3 }

boss:
  id: porter
  arena: { map: doors.tmx, doors: [] }
  bodies:
    core: { health: 100000, radius: 40 }
  enemies:
    lever: { health: 20, side: neutral, untargetable: true, usable: 600, behaviour: hold }
    wisp: { health: 20, side: party, untargetable: true, behaviour: hold }
  abilities:
    glare: { pattern: zone, on: self, radius: 900, needsSight: true, telegraph: 14, damage: 1 }
  triggers:
    - when: started
      do:
        - { spawn: { enemy: lever, at: map.levers } }
        - { spawn: { enemy: wisp, at: map.start } }
        - { cast: glare }
    # The first ship is put 60 to the right of a place. At all but the first, its nearest way out is barred.
    - when: started
      do:
        - { status: rooted, to: ships }
        - { teleport: ships, to: map.deep }
        - close: gates
        - wait: 0.6
        - open: gates
        - wait: 0.5
        - { status: rooted, to: ships }
        - { teleport: ships, to: map.backed }
        - close: gates
        - wait: 0.6
        - open: gates
        - wait: 0.5
        - { status: rooted, to: ships }
        - { teleport: ships, to: map.paired }
        - close: gates
        - wait: 0.6
        - open: gates
        - wait: 0.5
        - { status: rooted, to: ships }
        - { teleport: ships, to: map.split }
        - close: gates
        - wait: 0.6
        - open: gates
        - wait: 0.5
    # Then on ships that are under way.
    - when: started
      do:
        - wait: 4.5
        - repeat: 4
          do:
            - { teleport: ships, to: map.middle }
            - close: gates
            - wait: 0.5
            - open: gates
            - wait: 0.5
        - { kill: { of: ships, pick: nearest } }
        - wait: 0.5
        - { change: ships, side: hostile }
