# Straight, curving, waving and accelerating bullets. Each does 1 damage, so damage taken counts hits.
boss:
  id: gunner
  bodies: { core: { health: 1000000, at: centre } }
  abilities:
    fan: { pattern: aimed_volley, target: everyone, count: 9, spread: 40, bullet: { speed: 600, life: 2, damage: 1 } }
    ring: { pattern: radial_burst, count: 64, bullet: { speed: 320, life: 3, damage: 1, turn: 20 } }
    waves: { pattern: radial_burst, count: 48, bullet: { speed: 280, life: 3, damage: 1, wave: { amplitude: 30 } } }
    darts: { pattern: radial_burst, count: 48, bullet: { speed: 150, life: 2, damage: 1, acceleration: 350 } }
  phases:
    only:
      timeline: [{ cast: fan }, { cast: ring }, { cast: fan }, { cast: waves }, { cast: fan }, { cast: darts }]
