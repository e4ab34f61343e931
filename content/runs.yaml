# A run is a list of levels. `normal` and `hard` levels are won by surviving for a minute in the open field, and
# `mini_boss` and `boss` levels by killing a boss. `health` and `damage` are factors on every enemy of a level.

# Top-level keys that start with `x-` are ignored, which makes them the place for YAML anchors.
x-terrain:
  - &open { rocks: 220, floaters: 40 }
  - &dense { rocks: 420, floaters: 90 }

x-counts:
  - &few { base: 1, perPlayer: 1 }
  - &some { base: 2, perPlayer: 2 }
  - &many { base: 4, perPlayer: 4 }

x-waves:
  # Things that fly at you: keep moving, and step out of the lanes.
  - &swarm
    - { after: 3, every: 7, enemy: orb, count: *many }
    - { after: 10, every: 12, enemy: wisp, count: *many }
    - { after: 18, every: 12, enemy: [charger, gunner], count: *some }
    - {
        after: 25,
        every: 20,
        enemy: [orb_rare, charger_uncommon],
        elite: true,
        followers: { enemy: orb, count: *some },
      }
  # Things that shoot from afar: go and get them.
  - &siege
    - { after: 1, every: 9, enemy: [orb, orb_uncommon], count: *some }
    - { after: 4, every: 12, enemy: [gunner, gunner_uncommon], count: *some }
    - { after: 10, every: 14, enemy: [mortar, sniper], count: *some }
    - { after: 20, every: 18, enemy: [brute, bombardier], count: *few }
    - { after: 15, every: 22, enemy: [gunner_rare, mortar_rare], elite: true, followers: { enemy: wisp, count: *some } }
  # Things that come from the side and from behind: stay together.
  - &ambush
    - { after: 1, every: 10, enemy: [wisp, wisp_uncommon], count: *many }
    - { after: 4, every: 13, enemy: racer, count: *some, at: { axis: 90, from: { x: -750, y: -500 } } }
    - { after: 8, every: 13, enemy: [lurker, lurker_uncommon], count: *some }
    - { after: 16, every: 16, enemy: [field, charger_uncommon], count: *few }
    - { after: 12, every: 22, enemy: [lurker_epic, field_rare], elite: true, followers: { enemy: orb, count: *some } }
  # Everything at once, led by the rarest elites.
  - &onslaught
    - { after: 1, every: 9, enemy: [orb_uncommon, wisp_rare], count: *many }
    - { after: 3, every: 12, enemy: [racer, lurker, gunner_uncommon, charger_uncommon], count: *some }
    - { after: 8, every: 15, enemy: [sniper_uncommon, mortar, bombardier], count: *few }
    - { after: 14, every: 18, enemy: [brute, field], count: *few }
    - { after: 6, every: 28, enemy: [racer_epic, sniper_epic], elite: true, followers: { enemy: racer, count: *few } }
    - {
        after: 28,
        enemy: [charger_legendary, gunner_legendary],
        elite: true,
        followers: { enemy: lurker, count: *few },
      }

runs:
  boss:
    name: Boss fight
    assets: { music: music/boss.ogg }
    levels:
      - { kind: boss, terrain: { rocks: 200 } }

  normal:
    name: Normal run
    assets: { music: music/level.ogg }
    levels:
      - { kind: normal, health: 0.8, damage: 0.7, terrain: *open, waves: *swarm }
      - { kind: normal, health: 0.9, damage: 0.8, terrain: *dense, waves: *siege }
      - { kind: mini_boss, health: 0.55, damage: 0.8 }
      - { kind: hard, health: 1, damage: 0.9, terrain: *open, waves: *onslaught }
      - { kind: boss, health: 1, damage: 1 }

  challenge:
    name: Challenge run
    assets: { music: music/level.ogg }
    levels:
      - { kind: normal, health: 1, damage: 0.9, terrain: *open, waves: *swarm }
      - { kind: normal, health: 1, damage: 0.9, terrain: *dense, waves: *siege }
      - { kind: mini_boss, health: 0.55, damage: 0.9 }
      - { kind: normal, health: 1.25, damage: 1, terrain: *dense, waves: *ambush }
      - { kind: normal, health: 1.35, damage: 1, terrain: *open, waves: *siege }
      - { kind: mini_boss, health: 0.65, damage: 1 }
      - { kind: hard, health: 1.4, damage: 1.05, terrain: *open, waves: *onslaught }
      - { kind: hard, health: 1.55, damage: 1.1, terrain: *dense, waves: *onslaught }
      - { kind: mini_boss, health: 0.75, damage: 1.1 }
      - { kind: boss, health: 1.15, damage: 1.15 }
