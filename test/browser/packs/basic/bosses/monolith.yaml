# Outlasts any test, in a colour that nothing else has.
boss:
  id: monolith
  name: The Monolith
  bodies:
    core: { name: The Monolith, health: 900000, radius: 120, speed: 0, meta: { shape: hive, color: "#00ff00" } }
  phases:
    asleep:
      timeline:
        - wait: 60
      until:
        - { health: 0.5, next: awake }
    awake:
      timeline:
        - wait: 60
