# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Lure a charge into a standing stone: only a dazed bull can be hurt much. It shows `touched` during a cast, solid
# bodies, and advice about a point that is worked out.
boss:
  id: bull
  name: Old Ironhide
  meta: { color: "#d9a066", blurb: "Stand behind a stone when it charges you, then hit it while it reels." }
  arena: { radius: 900, startScale: 1 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 30, max: 120 } }

  bodies:
    hide:
      name: Old Ironhide
      health: { base: 1500, perPlayer: 1500 }
      radius: 60
      damageTaken: "self.stacks.dazed ? 1 : 0.05"
      meta: { shape: charger, color: "#d9a066" }

  enemies:
    stone:
      health: 1
      radius: 55
      side: neutral
      solid: true
      behaviour: hold
      meta: { shape: crystal, color: "#9aa7b8" }

  statuses:
    dazed: { duration: 8, disables: [move, cast], meta: { color: "#ffe27a" } }
    seeing_red:
      name: It sees you
      duration: 4.5
      meta: { color: "#ff5a4a" }
      triggers:
        - when: applied
          do:
            - let: { cover: { type: stone, lowest: "distance(it, self) + distance(it, owner)" } }
            - advise: go
              at: pointAt(cover, angleTo(owner, cover), 190)
              to: self
              radius: 30
              text: Put the stone between you and the bull

  abilities:
    charge:
      pattern: lunge
      telegraph: 1.5
      sustain: 1.6
      distance: 1500
      damage: 45
      knockback: 900
      # An ability's triggers last as long as its cast, so a stone that it only walks into does nothing.
      triggers:
        - when: touched
          by: { type: stone }
          do: [interrupt, { despawn: source }, { status: dazed }, { award: dazed }]
    stamp:
      pattern: radial_burst
      telegraph: 1
      count: 30
      rings: 3
      every: 0.3
      bullet: { speed: 380, life: 3, radius: 12, damage: 18, meta: { color: "#d9a066" } }

  phases:
    pasture:
      timeline:
        - { spawn: { enemy: stone, count: 4, at: { ring: 0.5 } }, if: not all('stone') }
        - move: centre
        - cast: stamp
        - let: { victim: random }
        - { status: seeing_red, to: victim }
        - wait: 4
        - { cast: charge, at: victim }
        - { wait: 9, until: not self.stacks.dazed }
    stampede:
      final: true
      timeline: [{ announce: The herd is coming }, { wait: 5 }, wipe]

  interrupts:
    - { after: 200, next: stampede }
