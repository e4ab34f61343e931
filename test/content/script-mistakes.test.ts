import { expect, test } from "vitest";
import { ContentError } from "../../src/content/index.ts";
import { load } from "../sim/script/play.ts";

function problemsOf(yaml: string) {
  try {
    load(yaml);
    return [];
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return error.problems;
  }
}

const PARTS = `
variables: { victim: body }
routines: { smash: { takes: { who: body }, do: [{ damage: 1, to: who, tags: [fire] }, { signal: bell }] } }
boss:
  meters: { heat: {}, threat: { perBody: true } }
  phases: { calm: {} }
  triggers:
    - `;

test.each([
  ["{ when: damagd, of: boss, do: [] }", 'Did you mean "damaged"'],
  ["{ wehn: won, do: [] }", 'Did you mean "when"'],
  ["{ when: damaged, do: [] }", "say whose `damaged` is meant"],
  ["{ when: every, do: [] }", "write { every: ... }"],
  ["{ when: { died: ships }, do: [] }", "say whose with `of`"],
  ["{ when: { every: 1, once: true }, do: [] }", 'Put "once" beside `when`'],
  ["{ when: entered, do: [] }", "an event of a zone"],
  ["{ when: won, of: ships, do: [] }", "there is no `of`"],
  ["{ when: { signal: bel }, do: [] }", 'Did you mean "bell"'],
  ["{ when: { phase: clam }, do: [] }", 'Did you mean "calm"'],
  ["{ when: won }", "This is required"],
  ["{ when: won, do: { award: x } }", "must be a list"],
  ["{ when: won, do: [{ damge: 5, to: ships }] }", 'Did you mean "damage"'],
  ["{ when: won, do: [{ damage: 5 }] }", "This is required"],
  ["{ when: won, do: [{ damage: 5, to: ships, status: mark }] }", "cannot stand beside `damage`"],
  ["{ when: won, do: [kill] }", "write { kill: ... }"],
  ["{ when: won, do: [{ if: true }] }", "nothing to do"],
  ["{ when: won, do: [{ kill: target }] }", "There is no `target` in the event `won` of a boss"],
  ["{ when: won, do: [{ kill: it }] }", "in neither"],
  ["{ when: won, do: [{ kill: vicitm }] }", 'Did you mean "victim"'],
  ["{ when: won, do: [{ kill: dummy }] }", "Select by it with { type: ... }"],
  ["{ when: won, do: [{ kill: { of: ships, wher: true } }] }", 'Did you mean "where"'],
  ["{ when: won, do: [{ kill: { pick: nearest, lowest: it.health } }] }", "one order"],
  ["{ when: won, do: [{ kill: 5 }] }", "5 is a number, but a list of bodies is needed"],
  ["{ when: won, do: [{ each: ships, as: one, do: [win] }, { kill: one }] }", 'Unknown name "one"'],
  ["{ when: won, do: [{ let: { self: 1 } }] }", "already means something"],
  ["{ when: won, do: [{ let: { a: nope } }, { heal: a }] }", 'Unknown name "nope"'],
  ["{ when: won, do: [{ remember: { victim: 5 } }] }", "a body is needed"],
  ["{ when: won, do: [{ remember: { other: 5 } }] }", "Give it a type under `variables`"],
  ["{ when: won, do: [{ run: smash }] }", "It takes who too"],
  ["{ when: won, do: [{ run: { smash: { whom: self } } }] }", 'Did you mean "who"'],
  ["{ when: won, do: [{ add: haet }] }", 'Did you mean "heat"'],
  ["{ when: won, do: [{ set: heat }] }", "Give an `amount`"],
  ["{ when: won, do: [{ arena: 0.5 }] }", "sealed arena's size is fixed"],
  ["{ when: death, of: ships, do: [] }", 'Did you mean "died"'],
  ["{ when: died, on: ships, do: [] }", 'Unknown key "on"'],
  ["{ when: fight.time > 5, do: [] }", "{ becomes: ... }"],
  ["{ when: won, do: [{ add: victim }] }", "is a variable"],
  ["{ when: won, do: [{ wait: timeLeft }] }", "self.timeLeft.id"],
  ["{ when: won, do: [{ let: { a: 1 } }, { let: { a: self } }] }", "is already a number"],
  ["{ when: won, do: [{ let: { a: self } }, { let: { a: ships - a } }] }", "give the name a list from the start"],
  ["{ when: won, if: self.meters.heat > 5, do: [] }", "Only the fight has"],
  ["{ when: won, if: fight.phase == calm, do: [] }", "is a phase. Put it in quotes"],
  ["{ when: won, if: self.dead, do: [] }", 'Did you mean "alive"'],
  ["{ when: won, if: tan(5), do: [] }", "Choose from: abs, "],
  ["{ when: won, if: self.helth < 5, do: [] }", 'Did you mean "health"'],
  ["{ when: won, if: heat > 5, do: [] }", "fight.meters.heat"],
  ["{ when: won, if: self.mark > 5, do: [] }", "Write self.stacks.mark"],
  ["{ when: won, if: self.stacks.mrak, do: [] }", 'Did you mean "mark"'],
  ["{ when: won, if: fight.meters.threat > 1, do: [] }", "Say whose"],
  ["{ when: won, if: self.type == 'dumy', do: [] }", 'Did you mean "dummy"'],
  ["{ when: won, if: self.type == dummy, do: [] }", "quotes"],
  ["{ when: won, if: self.health = 5, do: [] }", "write =="],
  ["{ when: won, if: 1 < self.health < 5, do: [] }", "cannot be chained"],
  ["{ when: won, if: not self.health > 5, do: [] }", "`not` binds first"],
  ["{ when: won, if: self.health ** 2, do: [] }", "no operator **"],
  ["{ when: won, if: counnt(ships), do: [] }", 'Did you mean "count"'],
  ["{ when: won, if: distance(self), do: [] }", "Write distance(point, point)"],
  ["{ when: won, if: self.constructor, do: [] }", 'There is no "constructor"'],
  ["{ when: won, if: self + 1, do: [] }", "self is a body, but a number is needed"],
  ["{ when: damaged, of: boss, if: tags.fier, do: [] }", 'Did you mean "fire"'],
  ["{ when: won, if: distance(self, centre) > 5, do: [] }", "in quotes"],
])("%s is one problem, at its line: %s", (trigger, message) => {
  expect(problemsOf(PARTS + trigger)).toMatchObject([
    { file: "pack.yaml", line: 8, message: expect.stringContaining(message) },
  ]);
});

test.each([
  ["enemies: { a: { health: 1, guard: random() < 0.5 } }", "cannot draw a random number"],
  ["enemies: { a: { health: 1, solid: true } }", "behaviour: hold"],
  ["enemies: { a: { health: 1, meters: { m: { shown: true } } } }", "needs a `max`"],
  ["statuses: { a: { duration: 1, exclusive: true } }", "Give it a `group`"],
  ["statuses: { a: { duration: 1, maxStacks: stacks } }", "must be a"],
  ["statuses: { a: { duration: levle } }", "level"],
  ["abilities: { a: { pattern: radial_burst, bullet: { speed: 1, homing: 90, turn: 5 } } }", "no `acceleration`"],
  ["boss: { phases: { a: { final: true, until: [{ after: 1, next: a }] } } }", "no way out"],
  ["runs: { r: { levels: [{ kind: boss }], triggers: [{ when: won, do: [{ heal: 5 }] }] } }", "There is no `self`"],
  ["variables: { target: body }", "already means something"],
  ["variables: { a: thing }", "Choose from"],
  ["{ variables: { a: list }, statuses: { s: { duration: count(self.a) } } }", "Choose from"],
  [
    "routines: { r: { takes: { a: boolean, b: number }, do: [{ heal: b }, { run: { r: { a: 1, b: 2 } } }] } }",
    "Choose from",
  ],
  ["enemies: { a: { health: 1, meters: { m: {} }, speed: fight.meters.m } }", "Only bodies have"],
  ["enemies: { a: { health: 1, radius: level * 2 } }", "takes no expression"],
  ["enemies: { a: &a { health: 1, speed: self.helth }, b: *a, c: *a }", "health"],
])("%s is one problem: %s", (yaml, message) => {
  expect(problemsOf(yaml)).toMatchObject([{ line: 1, message: expect.stringContaining(message) }]);
});

test("an enemy may spawn its own kind in a trigger, and a `goto` makes a phase reachable", () => {
  const slime =
    "enemies: { slime: { health: 9, triggers: [{ when: died, if: not owner.owner, do: [{ spawn: { enemy: slime, at: here } }] }] } }";
  expect(problemsOf(`${slime}\nboss: { phases: { a: { timeline: [{ goto: z }] }, z: {} } }`)).toEqual([]);
});
