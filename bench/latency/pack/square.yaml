boss:
  id: square
  bodies: { core: { health: 1000000 } }
