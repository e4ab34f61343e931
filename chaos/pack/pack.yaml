# Runs of a few seconds on top of the built-in pack, so that many faults land on a start, a change of level or a win.
rules: { victoryPause: 1 }

statuses:
  keen: { description: You deal 20% more damage., duration: run, maxStacks: 3, damageDealt: 1.2 }
  stout: { description: You have 25% more hull., duration: run, maxStacks: 3, hull: 1.25 }

runs:
  boss:
    levels: [{ kind: boss, boss: sparrer, terrain: { rocks: 60 } }]
  # A built-in boss, with little health.
  duel:
    levels: [{ kind: boss, boss: warden, health: 0.06 }]
  # Won by the first shot.
  flash:
    levels: [{ kind: boss, boss: sparrer, health: 0.05 }]
  # One that the party loses.
  rout:
    levels: [{ kind: boss, boss: sparrer, health: 100, triggers: [{ when: { every: 4 }, do: [wipe] }] }]
  trek:
    upgrades: { from: [keen, stout], within: 2 }
    levels:
      - kind: normal
        duration: 2
        terrain: { rocks: 60, floaters: 10 }
        waves: [{ after: 0.5, enemy: [orb, gunner], count: 4 }]
      - { kind: mini_boss, boss: sparrer, health: 0.5 }
      - { kind: boss, boss: sparrer }

boss:
  id: sparrer
  bodies:
    core:
      health: { base: 450, perPlayer: 200 }
      radius: 70
      speed: 70
      behaviour: { behaviour: kite, distance: 300 }
  abilities:
    ring: { pattern: radial_burst, telegraph: 0.4, count: 20, bullet: { speed: 300, damage: 10 } }
    mark: { pattern: zone, target: random, radius: 120, telegraph: 0.6, damage: 10 }
  phases:
    only: { timeline: [{ cast: ring }, { cast: mark }] }
  waves: [{ after: 0.5, every: 3, enemy: orb, count: 2 }]
