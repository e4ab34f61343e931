# The five rooms. Each is a Tiled map in maps/, and `map.name` is a place that is marked in it.

runs:
  delve:
    name: The Delve
    meta: { blurb: "Five rooms and three bosses, with a boon after each room." }
    assets: { icon: { file: icons.json, animation: stairs }, music: music/crawl.ogg }
    upgrades:
      choices: 3
      within: 25
      from:
        - troll_heart
        - whetstone
        - thiefs_boots
        - lucky_clover
        - headsmans_due
        - vampire_fang
        - ember_brand
        - thorn_mail
        - shoulder_to_shoulder
        - alchemists_belt
        - hourglass

    levels:
      # Two waves, two levers, and the stairs.
      - name: The Gatehouse
        goal: Beat the guard and raise the portcullis
        kind: normal
        map: gatehouse.tmx
        duration: none # Only `win` ends it.
        triggers:
          - when: started
            do:
              - { advise: go, at: map.hall, radius: 200, text: Enter the great hall }
              - { wait: 30, until: "count(ships, inside(it, map.hall)) > 0" }
              - clear: advice

              - announce: The dead stand to their posts
              - { cast: raise_skeletons, from: centre }
              - wait: 3
              - { cast: loose_bats, from: centre }
              - { wait: 25, until: not adds }

              - announce: Archers on the north wall
              - wait: 2
              - { cast: post_archers, from: centre }
              - { cast: raise_skeletons, from: centre }
              - wait: 4
              - { cast: loose_bats, from: centre }
              - { wait: 40, until: count(adds) < 2 }

              - announce: The captain of the guard wakes
              - wait: 2
              - { cast: wake_captain, from: centre }
              - { cast: post_archers, from: centre }
              - wait: 4
              - { cast: raise_skeletons, from: centre }
              - { wait: 60, until: not adds }

              - announce: Two levers raise the portcullis
              - spawn: { enemy: lever, at: "[map.lever_west, map.lever_east]" }
          - { when: { every: 1 }, if: all('lever'), do: [{ run: { share_out: { posts: all('lever') } } }] }
          - { when: { every: 12 }, if: all('lever'), do: [{ cast: loose_bats, from: centre }] }
          - when: { becomes: count(all('pulled_lever')) == 2 }
            do:
              - open: portcullis
              - { advise: go, at: map.exit, radius: 60, text: Take the stairs }
          - { when: { entered: exit }, of: ships, do: [win] }

      # A boss brings its own map. By now the party has boons, so `health` and `damage` make up for them.
      - { name: The Gaol, goal: Defeat the Gaoler and leave nobody caged, kind: mini_boss, boss: gaoler }
      - { name: The Ossuary, goal: Defeat the Hollow Queen, kind: boss, boss: queen, health: 1.1 }

      # Three runes, one after another, each with its own keepers.
      - name: The Grotto
        goal: Wake the three runes to break the seal
        kind: hard
        map: grotto.tmx
        duration: none
        assets: { music: music/battle.ogg }
        triggers:
          - when: started
            do:
              - announce: Three runes hold the seal
              - each: "[map.rune_west, map.rune_east, map.rune_north]"
                do:
                  - spawn: { enemy: rune, at: it }
                  - { wait: 600, until: not all('rune') }
              - announce: The seal breaks
              - kill: adds
              - open: seal
              - { advise: go, at: map.exit, radius: 60, text: Go down to the forge }
          - when: { every: 5 }
            if: all('rune') and count(adds) < 5 + 3 * count(ships)
            do:
              - let: { woken: count(all('woken_rune')) }
              - { cast: ooze, from: centre, if: woken != 1, wait: false }
              - { cast: loose_bats, from: centre, if: woken < 2, wait: false }
              - { cast: call_cultists, from: centre, if: woken == 1, wait: false }
              - { cast: call_wraiths, from: centre, if: woken == 2, wait: false }
          - { when: { entered: exit }, of: ships, do: [win] }

      # `fixed`: the run ends here, whichever boss is picked in the menu.
      - { name: The Forge, goal: Slay Cindermaw, kind: boss, boss: dragon, fixed: true, health: 1.2, damage: 1.1 }

  # Any one boss, with no boons. `bossroom check` plays this.
  boss:
    name: One Boss
    meta: { blurb: Straight to the boss of your choice. }
    assets: { icon: { file: icons.json, animation: skull } }
    levels: [{ kind: boss }]
