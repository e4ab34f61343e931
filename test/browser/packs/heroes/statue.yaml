# Harmless, and outlasts any test.
boss:
  id: statue
  name: The Statue
  bodies:
    core: { health: 900000, radius: 90, speed: 0, at: { y: -400 } }
