# yaml-language-server: $schema=../../../content/bossroom.schema.json
# Carry the orb to the altar to open the boss. Its carrier is slow and unarmed, and drops it on going down.
# Shows: `usable`, the `used`, `pressed` and `detached` events, `attach`, `disables`, and a signal that ends a phase.
boss:
  id: reliquary
  name: The Reliquary
  meta: { color: "#f2c96b", blurb: Nothing harms it until the orb is on the altar. Guard whoever carries it. }
  arena: { radius: 1000, closing: 3 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 40, max: 120 } }

  bodies:
    casket:
      name: The Reliquary
      at: { y: -500 }
      health: { base: 2200, perPlayer: 2400 }
      radius: 90
      abilities: [censer]
      meta: { shape: warden, color: "#f2c96b" }

  triggers:
    - { when: started, do: [{ spawn: { enemy: altar, at: { y: -150 } } }] }

  enemies:
    altar: { health: 1, radius: 60, side: neutral, weight: ghost, behaviour: hold, meta: { shape: pylon } }
    relic:
      name: Orb
      health: 1
      radius: 22
      side: neutral
      weight: ghost
      behaviour: hold
      usable: 60
      meta: { shape: sun, color: "#fff3c4" }
      triggers:
        - when: { becomes: not self.attachedTo }
          do: [{ advise: use, text: Pick up the orb }]
        - when: used
          if: not self.attachedTo
          do:
            - { attach: self, to: source, gap: 45 }
            - { clear: advice, at: self }
            - { status: burdened, to: source }
        # It comes loose by itself when its carrier goes down or leaves, or when it despawns.
        - { when: detached, do: [{ remove: burdened, from: source }] }
        - when: { becomes: "distance(self, all('altar')) <= 110" }
          do: [{ award: orb_carried, to: self.attachedTo }, { signal: offered }, despawn]
    sexton:
      health: 60
      speed: 190
      contactDamage: 15
      target: { of: ships, highest: it.stacks.burdened }
      meta: { shape: wisp, color: "#c79a4a" }

  statuses:
    sealed: { duration: level, damageTaken: 0, meta: { color: "#f2c96b" } }
    burdened:
      duration: level
      speed: 0.55
      disables: [fire, cast, dash]
      meta: { color: "#fff3c4" }
      triggers:
        - when: applied
          do: [{ advise: go, at: all('altar'), to: self, radius: 60, text: Carry the orb to the altar }]
        # `owner` is the orb, which applied this status.
        - { when: pressed, do: [{ detach: owner }] }

  abilities:
    censer:
      pattern: radial_burst
      telegraph: 0.8
      cooldown: 2.5
      count: 18
      bullet: { speed: 280, radius: 11, damage: 15 + fight.time / 6, meta: { color: "#f2c96b" } }
    vigil:
      pattern: summon
      telegraph: 1
      spawn: { enemy: sexton, count: { base: 1, perPlayer: 0.7 }, at: edge }

  phases:
    shut:
      timeline:
        - cast: vigil
        - wait: 9
      triggers:
        - when: started
          do:
            - status: sealed
            - spawn: { enemy: relic, at: "pointAt(centre, random(30, 150), 750)" }
        - { when: ended, do: [{ remove: sealed }] }
      until: [{ signal: offered, next: open }]
    open:
      loop: false
      timeline: [{ advise: attack, text: The Reliquary is open }]
      until: [{ after: 15, next: shut }]
