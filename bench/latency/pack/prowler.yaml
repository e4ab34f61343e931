# Wanders a little faster than any built-in boss does.
boss:
  id: prowler
  bodies:
    core: { health: 1000000, radius: 70, speed: 160, behaviour: patrol }
