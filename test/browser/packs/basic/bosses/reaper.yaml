# Downs everyone at once.
boss:
  id: reaper
  name: The Reaper
  bodies:
    core: { health: 900000 }
  abilities:
    reap: { name: Last Harvest, pattern: zone, on: self, radius: 4000, telegraph: 1.5, damage: 5000 }
  phases:
    harvest:
      timeline:
        - cast: reap
        - wait: 1
