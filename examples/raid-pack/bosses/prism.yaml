# yaml-language-server: $schema=../../../content/bossroom.schema.json

# A bullet boss: after an intermission, it fights in one of three ways.
boss:
  id: prism
  name: Prism
  meta: { color: "#b48cff" }

  bodies:
    core:
      name: Prism
      health: { base: 2400, perPlayer: 1800 }
      meta: { color: "#b48cff" }

  abilities:
    glint:
      pattern: aimed_volley
      target: random
      telegraph: 0.8
      count: 5
      spread: 45
      bullet: { speed: 340, radius: 10, damage: 14 }
    waving:
      pattern: radial_burst
      telegraph: 1
      count: 16
      rings: 2
      bullet: { speed: 260, radius: 11, damage: 14, wave: { amplitude: 50, frequency: 0.8 } }
    # They stop after two seconds, 520 units out, and come back.
    returning:
      pattern: radial_burst
      telegraph: 1
      count: 20
      bullet: { speed: 520, acceleration: -260, finalSpeed: -520, life: 4, radius: 11, damage: 14 }
    # Fast at first, then a crawl, so that the rings pile up.
    slowing:
      pattern: radial_burst
      telegraph: 1
      count: 18
      bullet: { speed: 600, acceleration: -400, finalSpeed: 80, life: 7, radius: 11, damage: 14 }

  phases:
    opening:
      timeline:
        - wait: 1
        - cast: glint
      until:
        - { health: 0.6667, next: refraction }
    refraction:
      timeline:
        - announce: Prism splits the light
        # Two seconds of flight and three at the centre: as long as the status lasts.
        - status: radiant
        - { move: centre, over: 2 }
        - wait: 3
      until:
        - { finished: timeline, next: [waves, echoes, embers] }
    waves:
      timeline: [{ cast: waving }, { wait: 1.5 }, { cast: glint }]
    echoes:
      timeline: [{ cast: returning }, { wait: 1.5 }, { cast: glint }]
    embers:
      timeline: [{ cast: slowing }, { wait: 1.5 }, { cast: glint }]

statuses:
  radiant: { duration: 5, damageTaken: 0, meta: { good: true } }
