# yaml-language-server: $schema=../../content/bossroom.schema.json

# A dungeon in one Tiled map, maps/crypt.tmx: a room to clear, a lever beyond a pit, a boss and its vault.
# Shows levels that end by a trigger, regions, doors, a patrol's path, and advice that leads players and bots through.
runs:
  crypt:
    name: The Crypt
    levels:
      - kind: normal
        map: crypt.tmx
        duration: none
        victoryPause: 0
        triggers:
          - when: started
            do: [{ advise: go, at: map.guardroom, radius: 250, text: Find the way in }]
          - when: { entered: guardroom }
            of: ships
            once: true
            do:
              - clear: advice
              - close: guardroom_in
              - wait: 0.5
              - { teleport: { of: ships, where: "not inside(it, map.guardroom)" }, to: map.guardroom }
              - spawn: { enemy: [charger, orb, brute], count: { base: 1, perPlayer: 0.5 }, at: map.guards }
              - { wait: 600, until: not adds }
              - signal: cleared
          - when: { signal: cleared }
            do:
              - open: guardroom_in
              - open: guardroom_out
              - spawn: { enemy: lever, at: map.lever }
              - spawn: { enemy: crypt_archer, at: map.archers }
              - spawn: { enemy: crypt_watchman, count: 2, at: map.rounds }
          - when: { becomes: "isOpen('portcullis')" }
            do: [{ advise: go, at: map.lair, radius: 250, text: On to the lair }]
          - { when: { entered: lair }, of: ships, do: [win] }

      # In the same map, the party stays where it is. The doors round the boss seal, and open when it dies.
      - { kind: boss, boss: sexton, victoryPause: 2 }

      - kind: normal
        map: crypt.tmx
        duration: none
        triggers:
          - { when: started, do: [{ advise: go, at: map.vault, radius: 100, text: Claim the vault }] }
          - { when: { entered: vault }, of: ships, do: [{ award: vaults, to: target }, win] }

enemies:
  lever:
    side: neutral
    health: 1
    radius: 22
    weight: heavy
    behaviour: hold
    usable: 60
    triggers:
      - { when: spawned, do: [{ advise: use, text: Pull the lever beyond the pit }] }
      - { when: used, do: [{ open: portcullis }, { announce: The portcullis rises }, despawn] }
    meta: { color: "#ffd84a" }
  # Its shots cross the pit.
  crypt_archer:
    name: Archer
    health: 70
    behaviour: hold
    abilities: [burst_fire]
    meta: { shape: gunner }
  crypt_watchman:
    name: Watchman
    health: 60
    speed: 110
    behaviour: { behaviour: patrol, path: map.rounds }
    triggers:
      - when: { becomes: "count(ships, distance(self, it) < 350 and sees(self, it)) > 0" }
        once: true
        do: [{ change: self, behaviour: chase }]
    contactDamage: 12
    meta: { shape: orb }
