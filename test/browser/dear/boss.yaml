boss:
  id: dear
  bodies:
    core: { health: 1000000, at: { y: -300 }, affixes: [dear] }
