import { describe, expect, test } from "vitest";
import {
  angleTo,
  defineAbility,
  defineAffix,
  defineBehaviour,
  type Fight,
  type HookContext,
} from "../../../src/sim/index.ts";
import { found, lost, startFight } from "../../support/fight.ts";

test("a studio's affix gets typed parameters, its own state and its cues", () => {
  const spite = defineAffix({
    id: "spite",
    name: "Spite",
    priority: 30,
    cues: ["snarl"],
    params: (p) => ({ hits: p.count(2), damage: p.amount(1), shown: p.duration(1) }),
    state: () => ({ taken: 0 }),
    filterIncomingDamage({ self, params, state, fight }, damage) {
      if (++state.taken % params.hits > 0) return damage;
      fight.cue("snarl", { on: self, durationTicks: params.shown });
      for (const ship of fight.select("nearest")) fight.hit(ship, { damage: params.damage });
      return 0;
    },
  });
  const fight = startFight({
    mechanics: [spite],
    enemies: { imp: { health: 100, affixes: [{ affix: "spite", damage: 7 }] } },
  });
  const [one, other] = [fight.spawn("imp", { x: 500, y: 0 }), fight.spawn("imp", { x: 900, y: 0 })];
  expect([one, other, one].map((imp) => fight.hit(imp, 10))).toEqual([10, 10, 0]);
  expect(fight.ship().record.damageTaken).toEqual(new Map([["affix:spite", 7]]));
  expect(fight.until(() => fight.world.cues.length === 0)).toBe(30);
});

test("a studio's ability is cast, released, then sustained", () => {
  const calls: string[] = [];
  const drain = defineAbility({
    id: "drain",
    params: (p) => ({ rate: p.amount() }),
    onCast: ({ fight }) => void calls.push(`cast ${fight.tick}`),
    onRelease: ({ fight }) => void calls.push(`release ${fight.tick}`),
    onSustain({ fight, targets, params }) {
      for (const target of targets) fight.hit(target, { damage: params.rate });
    },
  });
  const abilities = { sip: { pattern: "drain", rate: 2, telegraph: 1, sustain: 0.5 } };
  const fight = startFight({ mechanics: [drain], abilities, core: { abilities: ["sip"] } });
  fight.seconds(3);
  expect([calls, lost(fight.ship())]).toEqual([["cast 1", "release 31"], 30]);
});

test("a studio's behaviour steers", () => {
  const flee = defineBehaviour({
    id: "flee",
    params: (p) => ({ haste: p.fraction() }),
    steer: ({ self, target, params }) => ({ heading: angleTo(target, self), throttle: params.haste }),
  });
  const fight = startFight({ mechanics: [flee], core: { speed: 200, behaviour: { behaviour: "flee", haste: 0.5 } } });
  fight.seconds(1);
  expect([fight.boss.vx, fight.boss.vy]).toEqual([expect.closeTo(0, 1), expect.closeTo(-100, 1)]);
});

function withHooks(hooks: Partial<Parameters<typeof defineAffix>[0]>) {
  const mechanics = [defineAffix({ id: "odd", name: "Odd", priority: 1, cues: ["spark"], ...hooks })];
  const enemies = { imp: { health: 10, behaviour: "hold", affixes: ["odd"] } };
  const fight = startFight({ mechanics, enemies, statuses: { marked: { duration: 1 } } });
  return { fight, imp: fight.spawn("imp", { x: 500, y: 0 }) };
}

describe("hooks that set off hooks", () => {
  test("an affix that swaps its body on an update is not updated again in that tick", () => {
    let updates = 0;
    const { fight } = withHooks({
      onUpdate({ self, fight }) {
        if (++updates < 100) fight.replace(self, "dummy");
      },
    });
    fight.ticks(3);
    expect([updates, fight.adds.length]).toEqual([3, 1]);
  });

  test("deaths that cause deaths run each hook once", () => {
    let deaths = 0;
    const { fight, imp } = withHooks({
      onDeath({ fight }) {
        deaths++;
        for (const ally of fight.allies()) fight.hit(ally, { damage: 10 });
      },
    });
    for (const y of [100, 200]) fight.spawn("imp", { x: 500, y });
    fight.kill(imp);
    expect([deaths, fight.adds, lost(fight.boss)]).toEqual([3, [], 30]);
  });

  test("a filter that swaps its body spares it the hit, and its death", () => {
    const { fight, imp } = withHooks({
      filterIncomingDamage({ self, fight }, damage) {
        fight.replace(self, "dummy");
        return damage;
      },
    });
    fight.kill(imp);
    expect(fight.adds).toMatchObject([{ typeId: "dummy", hp: 10 }]);
  });
});

describe("a hook's NaN is an error that names the mechanic", () => {
  const nan = Number.NaN;
  const at = { x: 0, y: 0 };
  const ship = (fight: Fight) => found(fight.opponents()[0]);
  const beam = { ...at, angle: 0, length: 1, width: 1, hit: {}, pulseTicks: 1, durationTicks: 1 };

  test.each<[string, (context: HookContext) => unknown]>([
    ["damage", ({ fight }) => fight.hit(ship(fight), { damage: nan })],
    ["heal", ({ fight }) => fight.hit(ship(fight), { heal: nan })],
    ["knockback", ({ fight }) => fight.hit(ship(fight), { knockback: nan })],
    ["stacks", ({ fight }) => fight.hit(ship(fight), { status: "marked", stacks: nan })],
    ["damage", ({ fight }) => fight.zone({ at, reach: 9, hit: { damage: nan } })],
    ["reach", ({ fight }) => fight.zone({ at, reach: nan })],
    ["lingerTicks", ({ fight }) => fight.zone({ at, reach: 9, lingerTicks: nan })],
    ["angle", ({ fight }) => fight.beam({ ...beam, angle: nan })],
    ["durationTicks", ({ fight }) => fight.cue("spark", { at, durationTicks: nan })],
    ["vx", ({ fight }) => fight.pull(ship(fight), nan, 0)],
    ["vy", ({ fight, self }) => fight.drive(self, 0, nan, 1)],
    ["x", ({ fight }) => fight.spawn("dummy", { x: nan, y: 0 })],
  ])("in %s (%#)", (field, onUpdate) => {
    const { fight } = withHooks({ onUpdate });
    expect(() => fight.seconds(1)).toThrow(new RegExp(`^affix:odd .* ${field} is NaN`));
  });

  test.each([-1, Number.POSITIVE_INFINITY])("and so is damage of %d", (damage) => {
    const { fight } = withHooks({ onUpdate: ({ fight }) => fight.hit(ship(fight), { damage }) });
    expect(() => fight.step()).toThrow(`affix:odd made a hit whose damage is ${damage}`);
  });

  test("in a filter", () => {
    const { fight, imp } = withHooks({ filterIncomingDamage: () => nan });
    expect(() => fight.hit(imp, 1)).toThrow("affix:odd filtered a hit to NaN");
  });

  test("in a volley or a heading", () => {
    const wild = defineAbility({
      id: "wild",
      params: (p) => ({ bullet: p.bullet() }),
      onCast: ({ fight, params }) => fight.fire({ ...at, bullet: params.bullet, angle: nan }),
    });
    const abilities = { shot: { pattern: "wild", bullet: { speed: 1 } } };
    expect(() => startFight({ mechanics: [wild], abilities }).cast("shot")).toThrow(
      "ability:shot made a volley whose angle is NaN",
    );
    const dizzy = defineBehaviour({ id: "dizzy", steer: () => ({ heading: nan, throttle: 1 }) });
    expect(() => startFight({ mechanics: [dizzy], core: { behaviour: "dizzy" } }).seconds(1)).toThrow(
      "behaviour:dizzy steered with heading NaN",
    );
  });
});
