# Things to pick up, pull and stand on. A prop with two looks is two bodies, and `transform` turns one into the other.

x-prop: &prop { side: neutral, health: 1, radius: 22, weight: ghost, behaviour: hold }

enemies:
  potion:
    <<: *prop
    name: Healing potion
    lifetime: 20
    triggers:
      - when: touched
        by: ships
        do: [{ heal: 40, to: source }, { cue: drunk, at: source, for: 0.6 }, despawn]
    meta: { color: "#ff5a6e" }
    assets: { sprite: { file: props.json, animation: potion, glow: "#ff5a6e" } }

  # The gatehouse's. It springs back, so two must be pulled together. A lone hero has time to run between them.
  lever:
    <<: *prop
    usable: 70
    triggers:
      - { when: { signal: posted }, do: [{ advise: use, to: hero, text: Pull both levers together }] }
      - { when: used, do: [{ transform: self, into: pulled_lever }] }
    meta: { color: "#ffd84a" }
    assets: { sprite: { file: props.json, animation: lever_off, turn: none, glow: "#ffd84a" } }
  pulled_lever:
    <<: *prop
    name: Lever
    triggers:
      - when: { after: "count(ships) > 1 ? 3 : 10" }
        if: not isOpen('portcullis')
        do: [{ transform: self, into: lever }]
    meta: { color: "#8fe36b" }
    assets: { sprite: { file: props.json, animation: lever_on, turn: none }, sound: lever.ogg }

  # The grotto's. It wakes in 20 seconds with half the party on it, more slowly with fewer, and fades with none.
  rune:
    <<: *prop
    radius: 96
    meters:
      waking: { max: 100, shown: true, meta: { color: "#6fe3ff" } }
    triggers:
      - { when: spawned, do: [{ advise: go, radius: 130, text: Stand on the rune until it wakes }] }
      - when: { every: 0.25 }
        do:
          - let: { share: "count(ships, distance(it, self) < 130) / count(ships)" }
          - { set: waking, perSecond: "share ? 5 * min(1, 2 * share) : -2" }
      - when: { becomes: self.meterShare.waking >= 1 }
        do: [{ transform: self, into: woken_rune }]
    meta: { color: "#6fe3ff" }
    assets: { sprite: { file: props.json, animation: rune_off, turn: none, layer: floor } }
  woken_rune:
    <<: *prop
    name: Rune
    radius: 96
    triggers:
      - { when: spawned, do: [{ heal: 40, to: ships }, { cue: risen, at: self, for: 0.8 }] }
    meta: { color: "#6fe3ff" }
    assets:
      sprite: { file: props.json, animation: rune_on, turn: none, layer: floor, glow: "#6fe3ff" }
      sound: rune.ogg

routines:
  # Splits the party between levers, braziers or ballistas: each hero gets the nearest that is not yet taken.
  # The prop hears `posted`, and tells that hero what to do. Run it every second, for as long as it matters.
  share_out:
    takes: { posts: bodies }
    do:
      - let: { free: posts }
      - each: ships
        as: hero
        do:
          - let: { post: { of: free, from: hero, pick: nearest } }
          - { clear: advice, from: hero, at: posts - post }
          - { signal: { posted: { hero: hero } }, to: post }
          - let: { free: "count(free) > 1 ? free - post : posts" }

signals:
  posted: { takes: { hero: body } }

cues:
  drunk:
    assets: { sprite: { file: effects.json, animation: blessing }, sound: potion.ogg }
