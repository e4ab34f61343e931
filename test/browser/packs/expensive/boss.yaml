boss:
  id: expensive
  bodies:
    core: { health: 1000000, at: { y: -300 }, affixes: [expensive] }
