# Enough for a round trip of 250 ms. Like any of this pack's rules, it does not reach a pack on top.
rules:
  minWarning: 0.43
