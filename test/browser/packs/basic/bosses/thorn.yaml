# Wounds everyone once, and then outlasts any test.
boss:
  id: thorn
  name: The Thorn
  bodies:
    core: { health: 900000, speed: 0 }
  abilities:
    prick: { pattern: zone, on: self, radius: 4000, telegraph: 0.5, damage: 90 }
  phases:
    still:
      timeline:
        - cast: prick
        - wait: 600
