# Enough for a round trip of 250 ms. This file is left out under another pack, whose bosses keep their own timing.
rules:
  minWarning: 0.43
