# One of each thing that a script can show, each in a colour of its own. Pulling the lever wins.
ships:
  scout:
    weapon: gun
    meters: { faith: { max: 100, start: 40, shown: true } }
weapons:
  gun: { cooldown: 0.2, bullet: { speed: 1500, damage: 10 } }
rules: { victoryPause: 1 }
runs:
  boss:
    levels: [{ kind: normal, duration: 0.2 }, { kind: boss }]
boss:
  id: idol
  meters: { tide: { max: 100, perSecond: 2, shown: true } }
  bodies:
    core:
      health: 100000
      radius: 70
      at: { y: -330 }
      meters: { poise: { max: 100, start: 70, shown: true } }
  enemies:
    acolyte: { health: 60, radius: 30, side: party, behaviour: hold, meta: { color: "#00ff00" } }
    ice: { health: 100, radius: 60, side: neutral, behaviour: hold, solid: true, meta: { color: "#ff00ff" } }
    lever:
      health: 100
      side: neutral
      behaviour: hold
      usable: 1200
      triggers:
        - { when: used, do: [{ award: pulled_the_lever, to: source }, { award: idols_toppled, amount: 2 }, win] }
  abilities:
    chain:
      { pattern: zone, shape: tether, width: 30, telegraph: 0.5, linger: 600, damage: 0, meta: { color: "#0000ff" } }
    flood:
      {
        pattern: zone,
        shape: ring,
        radius: 90,
        innerRadius: 50,
        at: { x: 520, y: -200 },
        telegraph: 0.5,
        growth: 8,
        linger: 600,
        damage: 0,
      }
  triggers:
    - when: started
      do:
        - { spawn: { enemy: acolyte, at: { x: -420, y: 60 } }, as: friend }
        - { spawn: { enemy: ice, at: { x: 260, y: 60 } } }
        - { spawn: { enemy: lever, at: { x: -200, y: 220 } }, as: handle }
        - { cast: chain, at: friend }
        - { cast: flood }
        - { advise: go, at: "point(1250, 1250)", text: Reach the altar }
        - { advise: use, at: handle, text: "<b>Pull</b> it" }
