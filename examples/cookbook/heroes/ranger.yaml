# yaml-language-server: $schema=../../../content/bossroom.schema.json

# A shot that is charged, a pet that comes with its owner, and traps that are bodies.
ships:
  ranger:
    description: Draws a heavy bow, with a hound at heel.
    shieldDelay: 5
    shieldPerSecond: 12
    speed: 320
    weapon: longbow
    abilities: [lay_trap, whistle]
    triggers:
      - { when: spawned, do: [{ spawn: { enemy: hound } }] }
    upgrades: [barbs]
    # Near enough to lay a trap under its target.
    bots: { distance: 400 }
    meta: { shape: lancer, color: "#8fd16a" }

abilities:
  longbow:
    description: Hold to draw, and let go to shoot. The arrow passes through three enemies.
    pattern: aimed_volley
    press: charge
    telegraph: 0.9
    cooldown: 0.1
    while: drawing
    bullet:
      speed: 1500
      life: 0.7
      radius: 7
      pierce: 3
      damage: 8 + (52 + 15 * self.stacks.barbs) * charge * charge
      meta: { color: "#8fd16a" }

  lay_trap:
    description: Lays a trap where you point. It hurts and holds the first enemy to step on it.
    pattern: summon
    aim: point
    range: 450
    charges: 2
    cooldown: 7
    spawn: { enemy: trap }

  whistle:
    description: Calls a new hound, once yours has fallen.
    pattern: summon
    if: count(all("hound"), it.owner == self) == 0
    cooldown: 12
    spawn: { enemy: hound }
    purpose: boost

enemies:
  hound:
    health: 160
    radius: 15
    speed: 380
    contactDamage: 12
    behaviour: { behaviour: escort, leash: 700 }
    meta: { color: "#8fd16a" }
  trap:
    health: 1
    radius: 30
    weight: ghost
    behaviour: hold
    untargetable: true
    lifetime: 30
    triggers:
      - when: touched
        by: opponents
        do:
          - { damage: 60, to: source }
          - { status: trapped, to: source, if: not source.isBoss }
          - despawn
    meta: { color: "#8fd16a" }

statuses:
  drawing: { duration: cast, speed: 0.6 }
  trapped: { duration: 3, speed: 0 }
  barbs: { description: A full draw hits harder., duration: run, maxStacks: 3, meta: { good: true } }
