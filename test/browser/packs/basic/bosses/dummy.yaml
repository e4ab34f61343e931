# Large, harmless and frail.
boss:
  id: dummy
  name: The Dummy
  bodies:
    core: { name: The Dummy, health: 400, radius: 260, speed: 0, at: { y: -500 } }
