# yaml-language-server: $schema=../../../content/bossroom.schema.json

# There is nobody to kill: heal the tree to full before the blight eats it. Carry dew to it, and keep off the grubs.
# It shows a boss on the party's side, `win` and `lose`, enemies with a target of their own, and pick-ups.
boss:
  id: heartwood
  name: The Heartwood
  meta: { color: "#8ee06a", blurb: "Gather dew and bring it to the tree. Keep the grubs off it." }
  arena: { radius: 1000, startScale: 1 }
  win: tree.healthShare == 1
  lose: not tree
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 30, max: 120 } }

  bodies:
    tree:
      name: The Heartwood
      health: { base: 1200, perPlayer: 900 }
      side: party
      solid: true
      at: centre
      meta: { shape: hive, color: "#8ee06a" }
      triggers:
        - when: spawned
          do: [{ set: health, amount: 0.4 * self.maxHealth }, { advise: heal, text: Heal the tree }]
        - { when: { every: 1 }, do: [{ damage: 0.002 * self.maxHealth, to: self }] }

  enemies:
    grub:
      health: 40
      radius: 20
      speed: 90
      contactDamage: 25
      target: tree
      meta: { shape: orb, color: "#b0714a" }
    dew:
      health: 1
      radius: 26
      side: neutral
      weight: ghost
      behaviour: hold
      lifetime: 20
      meta: { shape: crystal, color: "#9fe8ff" }
      triggers:
        - when: { every: 0.5 }
          do: [{ advise: go, to: { of: ships, where: not it.stacks.laden }, radius: 10, for: 0.6, text: Gather dew }]
        - when: touched
          by: { of: ships, where: not it.stacks.laden }
          once: true
          do: [{ status: laden, to: source }, despawn]

  statuses:
    laden:
      duration: 60
      speed: 0.8
      meta: { good: true, color: "#9fe8ff" }
      triggers:
        - when: applied
          do:
            [{ clear: advice, from: self }, { advise: go, at: tree, to: self, radius: 130, text: Take it to the tree }]
        - when: { becomes: "distance(self, tree) < 160" }
          do: [{ heal: 110, to: tree }, { award: dew, to: self }, { remove: laden }]

  waves:
    - { enemy: dew, after: 2, every: 7, count: { base: 1, perPlayer: 0.8 }, at: { ring: 0.55 } }
    - { enemy: grub, after: 4, every: 8, count: { base: 2, perPlayer: 1.5 }, at: edge }
    - { enemy: gunner_rare, after: 10, every: 15, count: { base: 1, perPlayer: 0.7 }, at: edge }
