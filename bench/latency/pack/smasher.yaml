# Marks every ship, again and again, with a blow that cannot be dodged.
boss:
  id: smasher
  bodies:
    core: { health: 1000000, abilities: [smash] }
  abilities:
    smash: { pattern: zone, target: everyone, follow: true, radius: 1, telegraph: 0.6, cooldown: 0.1, damage: 1 }
