# yaml-language-server: $schema=bossroom.schema.json

# `boss` is the mode that players get by default. Without this, it draws from every boss, the built-in ones too.
runs:
  boss:
    name: Boss fight
    levels:
      - { kind: boss, boss: cinder }
