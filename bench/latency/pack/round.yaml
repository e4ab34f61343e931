# Its wall is still moving in for the first half of a measurement.
boss:
  id: round
  arena: { radius: 500, closing: 15, startScale: 1.5 }
  bodies: { core: { health: 1000000, at: centre } }
