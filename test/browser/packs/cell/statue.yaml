boss:
  id: statue
  name: The Statue
  bodies:
    core: { health: 400, radius: 60, speed: 0 }
