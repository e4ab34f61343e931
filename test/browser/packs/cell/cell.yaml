# Two maps with one plan: a wall east of the start, and in its south end a gate that a plate before the wall opens.
ships:
  dart: { weapon: popgun }

weapons:
  popgun:
    cooldown: 0.2
    bullet: { speed: 1100, life: 2, radius: 6, damage: 20 }

runs:
  boss:
    name: Tiled
    levels:
      - kind: normal
        map: tiled.tmx
        duration: none
        triggers:
          - { when: { entered: plate }, of: ships, do: [{ open: gate }] }
      - kind: boss
  bare:
    name: Bare
    levels:
      - kind: normal
        map: bare.tmx
        duration: none
        triggers:
          - { when: { entered: plate }, of: ships, do: [{ open: gate }] }
      - kind: boss
