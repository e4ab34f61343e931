runs:
  boss:
    name: Boss fight
    levels:
      - kind: boss
        terrain: { rocks: 200 }
