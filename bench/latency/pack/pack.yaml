# Goes on top of the built-in pack. Nothing here can die, so every sample is of the same situation.
rules:
  minWarning: 0.43 # As in both games.

ships:
  probe: { weapon: probe_gun, hull: 1000000, shield: 0, speed: 320 }

# The lancer's rifle at three times the rate, for three times the samples.
weapons:
  probe_gun: { cooldown: 0.1, bullet: { speed: 1100, life: 0.9, radius: 6, damage: 1 } }

enemies:
  strafer: { health: 1000000, radius: 15, speed: 430, weight: ghost, behaviour: strafing_run }
  circler: { health: 1000000, radius: 12, speed: 190, behaviour: { behaviour: kite, distance: 450, strafe: 1 } }
  rover: { health: 1000000, radius: 10, speed: 300, behaviour: patrol }

runs:
  field:
    levels: [{ kind: normal, duration: 600, terrain: { rocks: 420, floaters: 90 } }]
  range:
    levels:
      - { kind: normal, duration: 600, waves: [{ enemy: strafer }, { enemy: circler }, { enemy: rover, count: 2 }] }
  arena:
    levels: [{ kind: boss }]
