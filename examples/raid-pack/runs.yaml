# yaml-language-server: $schema=../../content/bossroom.schema.json

# The default mode draws one of these three. The Arbiter comes up only for four ships or more.
runs:
  boss:
    name: Raid pack
    levels:
      - { kind: boss, boss: [arbiter, prism, twins] }
