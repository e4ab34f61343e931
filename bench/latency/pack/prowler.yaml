# Wanders at the pace of the quickest built-in boss.
boss:
  id: prowler
  bodies:
    core: { health: 1000000, radius: 70, speed: 160, behaviour: patrol }
