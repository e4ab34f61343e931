game:
  music: music/menu.ogg
  sounds:
    hit: { file: hit.ogg, vary: 0.12 }
    kill: { file: kill.ogg, vary: 0.12 }
    hurt: { file: hurt.ogg, vary: 0.06 }
    down: down.ogg
    revive: revive.ogg
    heal: heal.ogg
    dash: { file: dash.ogg, vary: 0.06 }
    shot: { file: shot.ogg, vary: 0.1 }
    warning: warning.ogg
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
