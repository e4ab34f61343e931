# yaml-language-server: $schema=../../../content/bossroom.schema.json

# Watch the bells ring, then ring them in the same order. Each round is one note longer. It shows lists in variables,
# the use button, a routine, and a wait that ends early.
boss:
  id: carillon
  name: The Carillon
  meta: { color: "#8fd3ff", blurb: "Watch the bells, then ring them back in order." }
  arena: { radius: 800, startScale: 1 }
  budgets:
    - { players: 4, skill: competent, winRate: { min: 0.6 }, duration: { min: 30, max: 120 } }

  bodies:
    frame:
      name: The Carillon
      health: { base: 2000, perPlayer: 2400 }
      at: centre
      guard: fight.phase != 'ringing'
      abilities: [clangour]
      meta: { shape: crown, color: "#8fd3ff" }

  enemies:
    bell:
      health: 1
      radius: 36
      side: neutral
      weight: heavy
      behaviour: hold
      usable: 70
      meta: { shape: crystal, color: "#ffe9a3" }

  variables: { bells: bodies, tune: bodies, rung: number }

  abilities:
    chime: { pattern: zone, radius: 110, telegraph: 0.8, advice: ignore, meta: { color: "#ffe9a3" } }
    clangour:
      pattern: radial_burst
      startDelay: 3
      telegraph: 1
      cooldown: 3
      count: 14
      bullet: { speed: 220, life: 4, radius: 11, damage: 14, meta: { color: "#8fd3ff" } }

  triggers:
    - when: started
      do:
        - { spawn: { enemy: bell, count: 4, at: { cardinal: 0.5 } }, as: hung }
        - remember: { bells: hung, tune: pick(hung) }

  routines:
    jar:
      do:
        - announce: Out of tune
        - { damage: 45, to: ships }
        - remember: { tune: "first(tune, count(tune) - 1)" }
        - goto: playing

  phases:
    playing:
      timeline:
        - announce: Listen
        - wait: 2
        # Never the same bell twice in a row, which two players would ring at once.
        - remember: { tune: "tune + pick(bells - tune[-1])" }
        - { each: tune, do: [{ cast: chime, at: it }, { wait: 0.3 }] }
        - goto: answering
    answering:
      loop: false
      timeline:
        - remember: { rung: 0 }
        - each: tune
          do:
            # A kinder fight than most: it points at the next bell, and so bots can play it too.
            - { advise: use, at: it, text: Ring the bells in order }
            - { wait: 6, until: rung > index }
            - clear: advice
            - { run: jar, if: rung <= index }
        - goto: ringing
      triggers:
        - when: used
          of: bells
          # Several players may ring the right bell, one after the other.
          if: rung == 0 or target != tune[rung - 1]
          do:
            - if: target == tune[rung]
              then: [{ remember: { rung: rung + 1 } }, { cue: note, at: target, text: "♪", for: 1 }]
              else: [{ run: jar }]
    ringing:
      timeline: [{ announce: It cracks open }, { wait: 10 }, { goto: playing }]
