# yaml-language-server: $schema=../../content/bossroom.schema.json

# The default mode draws one of the cookbook's bosses, and none of the built-in ones.
runs:
  boss:
    name: Cookbook
    levels:
      - kind: boss
        boss:
          [
            landslip,
            dynamo,
            mire,
            hoarfrost,
            harrow,
            reliquary,
            castellan,
            delver,
            kaleidoscope,
            bailiff,
            bull,
            carillon,
            watcher,
            conjurer,
            heartwood,
            sexton,
          ]
