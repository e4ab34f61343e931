# The paladin has every button, and each way of pressing and aiming. The extras only fill the picker.
ships:
  paladin:
    description: <b>Does</b> it all.
    weapon: bow
    abilities: [block, meteor, mend, veil, hop, jab]
    passives: [calm]
    meters:
      mana: { max: 100, start: 100, shown: true }
  walker: { dash: none, weapon: jab, meta: { blurb: Has no dash. } }
  extra_a: &extra { weapon: jab }
  extra_b: *extra
  extra_c: *extra
  extra_d: *extra
  extra_e: *extra
  extra_f: *extra
  extra_g: *extra

abilities:
  bow:
    description: Draw and loose.
    pattern: aimed_volley
    press: charge
    telegraph: 0.3
    cooldown: 0.1
    bullet: { speed: 300, life: 3, radius: 6, damage: 50 }
  block: { description: <img src=x onerror=a()>, pattern: stance, press: hold, cooldown: 0.1, while: blocking }
  meteor:
    description: Falls where you point.
    pattern: zone
    aim: point
    range: 600
    radius: 80
    telegraph: 0.2
    linger: 20
    cooldown: 0.1
    cost: { mana: 40 }
    damage: 1
  mend: { pattern: strike, aim: ally, range: 2000, cooldown: 0.1, status: mended }
  veil: { pattern: stance, press: toggle, cooldown: 0.1, while: veiled }
  hop: { pattern: blink, aim: point, range: 200, distance: 200, charges: 2, cooldown: 60 }
  jab:
    pattern: zone
    on: self
    follow: true
    shape: cone
    radius: 100
    arc: 90
    damage: 1
    cooldown: 0.1
    combo: { next: hook, within: 30 }
  hook: { pattern: zone, on: self, follow: true, shape: line, length: 100, width: 40, damage: 1, cooldown: 0.1 }

statuses:
  blocking: { duration: cast, disables: [fire], guard: kind != "status" }
  veiled: { duration: cast, untargetable: true }
  mended: { duration: 60, meta: { good: true } }
  calm: { description: Never flinches., duration: run }
  keen: { description: <i>Sharper</i>., duration: run, maxStacks: 5 }
  tough: { description: Harder., duration: run, maxStacks: 5 }

enemies:
  lever: { side: neutral, health: 1, radius: 20, weight: ghost, behaviour: hold, usable: 40 }

rules: { victoryPause: 1 }

runs:
  boss:
    levels:
      - kind: boss
        triggers:
          - { when: started, do: [{ spawn: { enemy: lever, at: { x: -700 } } }] }
  trek:
    upgrades: { from: [keen, tough], choices: 2, within: 60 }
    levels:
      - { kind: normal, duration: 0.5, waves: [{ enemy: lever }] }
      - { kind: normal, duration: 0.5, waves: [{ enemy: lever }] }
