# One ship for each thing that is measured. The swing is a small one, since a large one would forgive more.
ships:
  lunger: &hero { weapon: probe_gun, hull: 1000000, shield: 0, speed: 320, abilities: [probe_lunge] }
  blinker: { <<: *hero, abilities: [probe_blink], meters: { mana: { max: 100, perSecond: 40, shown: true } } }
  archer: { <<: *hero, abilities: [probe_draw] }
  blocker: { <<: *hero, abilities: [probe_block] }
  parrier: { <<: *hero, abilities: [probe_parry] }
  swinger: { <<: *hero, abilities: [probe_swing] }

abilities:
  probe_lunge: { pattern: lunge, distance: 400, sustain: 0.3, cooldown: 0.5 }
  probe_blink: { pattern: blink, aim: point, range: 350, distance: 350, cooldown: 0.3, cost: { mana: 30 } }
  probe_draw:
    {
      pattern: aimed_volley,
      press: charge,
      telegraph: 1,
      cooldown: 0.1,
      while: probe_slow,
      bullet: { speed: 1200, life: 0.5 },
    }
  probe_block: { pattern: stance, press: hold, cooldown: 0.1, while: probe_slow }
  probe_parry: { pattern: stance, sustain: 0.2, cooldown: 0.1, while: probe_guard }
  probe_swing: { pattern: zone, on: self, follow: true, shape: cone, radius: 90, arc: 120, cooldown: 0.3, damage: 1 }

statuses:
  probe_slow: { duration: cast, speed: 0.4 }
  probe_guard: { duration: cast, guard: true }

enemies:
  weaver: { health: 1000000, radius: 16, speed: 220, behaviour: { behaviour: chase, weave: 40, stopAt: 90 } }

runs:
  weaver: { levels: [{ kind: normal, duration: 600, waves: [{ enemy: weaver }] }] }
  rover: { levels: [{ kind: normal, duration: 600, waves: [{ enemy: rover }] }] }
  strafer: { levels: [{ kind: normal, duration: 600, waves: [{ enemy: strafer }] }] }
