# What the game is called, how it looks and what it sounds like. Every file named here is in art/ or sounds/.
game:
  title: Emberdeep
  tagline: Five rooms down, the forge still burns.
  standalone: true # No spaceships: only what this folder defines.
  mode: delve # What Play starts. See run.yaml.
  ship: knight

  logo: logo.png
  backdrop: title.png
  dashIcon: { file: icons.json, animation: boots }
  music: music/title.ogg
  font: serif
  colors:
    background: "#0b0812"
    panel: "#1f1622"
    line: "#5a4038"
    text: "#f4e6cc"
    dim: "#b09c8c"
    accent: "#f0a13c"
    hull: "#d9483f"
    shield: "#9db4d0"

  # One pixel of a sprite is 3 units, so a tile is 48 and a hero about 54 wide.
  pixelArt: true
  spriteScale: 3
  zoom: 1.1

  words:
    ship: hero
    hull: health
    shield: armour
    pilot: adventurer
    level: room
    levels: rooms
    dash: dodge
    fire: attack
    upgrade: boon

  # For whatever has no sound of its own.
  sounds:
    hit: { file: hit.ogg, volume: 0.5, vary: 0.15 }
    kill: { file: kill.ogg, vary: 0.1 }
    hurt: { file: hurt.ogg, vary: 0.1 }
    down: down.ogg
    revive: revive.ogg
    dash: { file: dash.ogg, vary: 0.1 }
    shot: { file: shot.ogg, volume: 0.6, vary: 0.1 }
    warning: { file: warning.ogg, volume: 0.6 }
    blast: { file: blast.ogg, vary: 0.1 }
    door: door.ogg
    ping: ping.ogg
    upgrade: upgrade.ogg
    level: level.ogg
    cleared: cleared.ogg
    victory: victory.ogg
    defeat: defeat.ogg
    countdown: countdown.ogg
    click: click.ogg

rules:
  # Stand by a fallen friend to get them up again.
  revive: { radius: 120, duration: 3, hull: 0.4 }
  victoryPause: 4
  minWarning: 0.43 # Enough for players with a round trip of 250 ms.
