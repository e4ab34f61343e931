runs:
  maze: { levels: [{ kind: normal, duration: none, map: maze.tmx }] }
  # The door never rests, so ships run into it, slip through it and have it closed on them.
  doors:
    levels:
      - kind: normal
        duration: none
        map: doors.tmx
        triggers:
          - { when: { every: 3 }, do: [{ close: gate }, { wait: 1 }, { open: gate }] }
