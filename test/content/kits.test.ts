import { describe, expect, test } from "vitest";
import { load } from "../sim/script/play.ts";
import { problemsOf } from "./packs.ts";

const withKit = (ability: string, ship = "", rest = "") => `
ships: { hero: { weapon: gun, abilities: [act], ${ship} } }
abilities: { act: { ${ability} } }
${rest}`;

function problemsIn(yaml: string) {
  try {
    load(yaml);
    return [];
  } catch (error) {
    return problemsOf(error).map(({ field, message }) => `${field}: ${message}`);
  }
}

const STANCE = "pattern: stance";

test.each([
  [withKit(`${STANCE}, press: held`), /^abilities.act.press: "held" is not allowed here.*"hold"/],
  [withKit(`${STANCE}, press: charge`), /^abilities.act.press: Give it a `telegraph`/],
  [withKit("pattern: strike, aim: point"), /^abilities.act.aim: This lands on a body, and a point has none/],
  [withKit("pattern: zone, shape: tether, aim: point"), /^abilities.act.aim: This lands on a body/],
  [
    withKit(`${STANCE}, cost: { manna: 5 }`, "meters: { mana: {} }"),
    /^abilities.act.cost.manna: Unknown meter "manna". Did you mean "mana"/,
  ],
  [withKit(`${STANCE}, cost: 5`), /^abilities.act.cost: Say which meter/],
  [withKit(`${STANCE}, drain: { mana: -1 }`, "meters: { mana: {} }"), /^abilities.act.drain.mana: -1 is out of range/],
  [
    withKit(`${STANCE}, cost: { rage: 5 }`, "", "enemies: { orc: { health: 1, meters: { rage: {} } } }"),
    /^ships.hero: The ability "act" costs "rage", and the ship "hero" has no such meter/,
  ],
  [withKit(`${STANCE}, combo: { next: act }`), /^abilities.act.combo: This combo never ends: act -> act/],
  [withKit(`${STANCE}, combo: { next: akt }`), /^abilities.act.combo.next: Unknown ability "akt"/],
  [withKit(`${STANCE}, charges: 0`), /^abilities.act.charges: 0 is out of range/],
  [
    withKit(`${STANCE}, while: aura`, "", "statuses: { aura: { duration: run } }"),
    /^abilities.act.while: "aura" would end with the cast/,
  ],
  [
    withKit(`${STANCE}, press: hold`, "", "enemies: { orc: { health: 1, abilities: [act] } }"),
    /^enemies.orc: "act" lasts until a player ends it/,
  ],
  [withKit(STANCE, "passives: [mark]"), /^ships.hero.passives\[0\]: "mark" must last the run/],
  [withKit(STANCE, "dash: non"), /^ships.hero.dash: "non" is not a dash. Write `none`/],
  [
    withKit(STANCE).replace("[act]", `[${Array(7).fill("act")}]`),
    /^ships.hero.abilities: This is too long: the limit is 6/,
  ],
  [
    "{ ships: { hero: { weapon: slahs } }, abilities: { slash: { pattern: stance } } }",
    /^ships.hero.weapon: Unknown ability "slahs". Did you mean "slash"/,
  ],
  ["ships: { hero: { weapon: gum } }", /^ships.hero.weapon: Unknown weapon "gum". Did you mean "gun"/],
  [
    "runs: { boss: { upgrades: { from: [mark] }, levels: [{ kind: boss }] } }",
    /^runs.boss.upgrades.from\[0\]: "mark" must last the run/,
  ],
  ["messages: { say: { takes: { what: string } } }", /^messages.say.takes.what: Players cannot send text/],
  ["messages: { ping: {} }", /^messages.ping: "ping" is built in/],
  ["{ messages: { rally: {} }, signals: { rally: {} } }", /^signals.rally: "rally" is already a message/],
  [
    "{ messages: { rally: { takes: { spot: place } } }, boss: { triggers: [{ when: { signal: rally }, do: [{ teleport: ships, to: spot.position }] }] } }",
    /^messages.rally.takes.spot: "place" is not allowed here/,
  ],
  ["messages: { vote: { takes: { for: { min: 3, max: 1 } } } }", /^messages.vote.takes.for: The `min` cannot be more/],
])("%s is refused, once", (yaml, problem) => {
  expect(problemsIn(yaml)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  [withKit("pattern: beam, sustain: 1, heal: 5"), "This `heal` does nothing on a ship"],
  [withKit("pattern: aimed_volley, bullet: { speed: 1, heal: 2 + 3 }"), "This `heal` does nothing on a ship"],
  ["weapons: { gun: { cooldown: 1, bullet: { speed: 1, heal: 5 } } }", "This `heal` does nothing on a ship"],
  ["abilities: { pool: { pattern: zone, at: random, heal: 5 } }", "This is for its caster's own side"],
  [withKit(`${STANCE}, while: mark`), "Give it a `sustain`, or `press: hold`"],
  [withKit(`${STANCE}, drain: { mana: 1 }`, "meters: { mana: {} }"), "Write `cost`"],
  [
    withKit(`${STANCE}, cost: { mana: 500 }`, "meters: { mana: { max: 100 } }"),
    "costs 500, and this holds at most 100",
  ],
  [withKit("pattern: strike, aim: downed, heal: 5"), "A hit does nothing to a ship that is down"],
  [withKit("pattern: zone, shape: cone"), "For a swing, write `on: self`"],
  [
    withKit(
      `${STANCE}, press: hold, telegraph: 2, while: safe`,
      "",
      "statuses: { safe: { duration: cast, guard: true } }",
    ),
    "a player can keep this protection up",
  ],
  [withKit("pattern: strike, damage: 5, heal: 5"), "To heal the caster, add a trigger"],
  [withKit("pattern: lunge, sustain: 0.1, distance: 900"), "A ship lunges at up to 6000 units a second"],
  [withKit("pattern: blink, distance: 'random(100, 200)'"), "its player will see the ship move a round trip late"],
  ["boss: { triggers: [{ when: started, do: [{ despawn: ships }] }] }", "A ship stays for as long as its player does"],
  [
    withKit(STANCE, "triggers: [{ when: spawned, do: [{ change: self, behaviour: chase }] }]"),
    "A ship's player steers and aims it",
  ],
])("%s loads with a warning", (yaml, warning) => {
  expect(load(yaml).warnings.map(({ message }) => message)).toEqual([expect.stringContaining(warning)]);
});

describe("protocol 2", () => {
  const reasonsOf = (yaml: string) =>
    load(yaml)
      .needs.ships.get("hero")
      ?.map(({ reason }) => reason) ?? [];
  const rest = "statuses: { busy: { duration: cast, disables: [fire] } }";

  test.each([
    [`${STANCE}, aim: point`, "", "an ability that is aimed at a point or an ally"],
    [`${STANCE}, press: toggle`, "", "an ability that is held, charged or toggled"],
    [`${STANCE}, charges: 2`, "", "an ability with charges"],
    [`${STANCE}, cost: { mana: 1 }`, "meters: { mana: {} }", "an ability with a cost"],
    [`${STANCE}, while: busy`, "", "a status for as long as a cast lasts"],
    ["pattern: blink", "", "a blink"],
    [STANCE, "dash: none", "no dash"],
  ])("is needed by a ship with { %s } %s", (ability, ship, reason) => {
    expect(reasonsOf(withKit(ability, ship, rest))).toEqual([reason]);
  });

  test.each([
    "pattern: lunge, sustain: 1",
    "pattern: summon, spawn: { enemy: dummy }",
    "pattern: strike, heal: 5, description: Heals.",
    "pattern: zone, on: self, shape: cone",
  ])("is not needed for { %s }, which release 1 could cast", (ability) => {
    expect(reasonsOf(withKit(ability))).toEqual([]);
  });

  test("is not needed for a boss that casts what would need it on a button", () => {
    const yaml = `
abilities: { act: { pattern: blink, charges: 2, while: busy, combo: { next: more } }, more: { pattern: stance, aim: ally } }
boss: { bodies: { core: { health: 1, abilities: [act] } } }
${rest}`;
    expect([...load(yaml).needs.bosses.keys()]).toEqual([]);
  });

  test("is needed by a mode that offers upgrades", () => {
    const { needs } = load(
      "runs: { boss: { levels: [{ kind: boss, upgrades: {} }, { kind: boss, upgrades: none }] } }",
    );
    expect(needs.runs.get("boss")).toMatchObject([
      { reason: "a choice of upgrades", field: "runs.boss.levels[0].upgrades" },
    ]);
  });
});

test.each([
  ["pattern: strike, damage: 5", "attack"],
  ["pattern: strike, heal: 5", "heal"],
  ["pattern: strike, heal: 5, meta: { purpose: taunt }", "taunt"],
  ["pattern: stance, aim: downed", "revive"],
  ["pattern: blink", "escape"],
  ["pattern: stance, while: wall", "block"],
  ["pattern: stance, while: wall, purpose: boost", "boost"],
])("bots keep { %s } for %s", (ability, purpose) => {
  const { abilities } = load(withKit(ability, "", "statuses: { wall: { duration: cast, guard: true } }"));
  expect(abilities.get("act")?.purpose).toBe(purpose);
});
