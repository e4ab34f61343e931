# yaml-language-server: $schema=../../../content/bossroom.schema.json

# She hides among copies of herself and serves a ball of light. Find the one who served, and shoot the ball back at her:
# nothing else gets through her ward. It shows a body as a projectile, tags, `shuffle` and `change` of target.
boss:
  id: conjurer
  name: The Hall of Mirrors
  meta: { color: "#7affd4", blurb: "Shoot the ball back at her, and leave her copies alone." }
  arena: { width: 1800, height: 1400, startScale: 1 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 30, max: 120 } }

  bodies:
    conjurer:
      name: The Conjurer
      health: { base: 2200, perPlayer: 2400 }
      radius: 45
      guard: not (tags.returned or self.stacks.dazzled)
      meta: &look { shape: crystal, color: "#7affd4" }
      triggers:
        - when: damaged
          if: tags.returned
          do: [{ status: dazzled }, { despawn: { type: copy } }, { goto: exposed }]

  enemies:
    copy:
      name: The Conjurer
      health: 1
      radius: 45
      weight: heavy
      behaviour: hold
      meta: *look
      triggers:
        - { when: died, do: [{ cast: shards }] }
    ball:
      health: 1
      guard: true
      radius: 30
      speed: 170
      weight: ghost
      lifetime: 20
      meta: { shape: orb, color: "#fff6b0" }
      triggers:
        - { when: { after: 1 }, do: [{ advise: attack, text: Shoot the ball back }] }
        # Its guard blocks every shot, so that it cannot be killed, and hears each of them.
        - when: blocked
          if: self.age > 1
          once: true
          do: [{ change: self, side: neutral, target: owner }, { status: smashed }, { clear: advice, at: self }]
        - when: touched
          by: ships
          if: not self.stacks.smashed
          do: [{ damage: 60, to: everyone }, despawn]
        - when: { becomes: "self.stacks.smashed and distance(self, owner) < 70" }
          do: [{ damage: 100, to: owner, tags: [returned] }, despawn]

  statuses:
    dazzled: { duration: 9, meta: { color: "#fff6b0" } }
    smashed: { duration: level, speed: 3 }

  abilities:
    shards:
      pattern: radial_burst
      count: 18
      bullet: { speed: 340, life: 4, radius: 10, damage: 22, meta: { color: "#7affd4" } }
    glint:
      pattern: aimed_volley
      target: random
      telegraph: 0.8
      count: 3
      spread: 24
      bullet: { speed: 420, life: 4, radius: 9, damage: 14, meta: { color: "#7affd4" } }

  phases:
    hiding:
      loop: false
      timeline:
        - let: { spots: "shuffle(around(centre, 4, 520, 45))" }
        - { teleport: self, to: "spots[0]" }
        - { spawn: { enemy: copy, at: "spots - spots[0]" }, as: copies }
        - { advise: spare, at: copies, text: Leave her copies alone }
        - repeat: 999
          do:
            - wait: 2
            - { cast: glint, by: [self, copies] }
            - { spawn: { enemy: ball, at: self }, if: not all('ball') }
    exposed:
      until: [{ if: not self.stacks.dazzled, next: hiding }]
