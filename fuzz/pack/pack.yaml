# Goes on top of templates/dungeon. The built-in pack is kept, since it has all that protocol 1 can play.
game: { standalone: false }
rules: { victoryPause: 0.2 }

messages:
  salute: { takes: { style: [solemn, cheerful], loud: flag }, cooldown: 0.1, burst: 30 }
  nudge: { takes: { whom: body, spot: point, power: number }, cooldown: 0.1, burst: 30 }
  parade: { takes: { whom: bodies, spots: points, powers: numbers, rank: { min: 1, max: 5, whole: true } } }

# With these, a case takes its room to the next screen.
signals:
  advance: {}
  give_up: {}

statuses:
  keen: { description: You deal 20% more damage., duration: run, maxStacks: 3, damageDealt: 1.2 }
  stout: { description: You have 25% more hull., duration: run, maxStacks: 3, hull: 1.25 }

runs:
  boss:
    levels:
      - kind: boss
        triggers: &obey
          - { when: { signal: nudge }, do: [{ teleport: whom, to: spot }, { damage: power, to: whom }] }
          - { when: { signal: advance }, do: [win] }
          - { when: { signal: give_up }, do: [wipe] }
  trek:
    upgrades: { from: [keen, stout], within: 2 }
    levels:
      - { kind: normal, duration: none, waves: [{ after: 0.2, enemy: orb, count: 4 }], triggers: *obey }
      - { kind: boss, triggers: *obey }
  # The bystanders' fight, which outlasts any run.
  vigil:
    levels: [{ kind: boss, boss: gaoler, fixed: true, health: 100 }]
