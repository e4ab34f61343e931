# yaml-language-server: $schema=../../content/bossroom.schema.json

# A mode to try a hero in: a dummy that stands still, and neither turns nor hits back.
runs:
  training:
    levels:
      - kind: normal
        duration: 300
        waves:
          - { enemy: training_dummy, at: { x: 300 } }

enemies:
  training_dummy:
    health: 100000
    radius: 40
    weight: heavy
    behaviour: hold
    turnRate: 0
    meta: { color: "#c9a66b" }
