import { expect, it } from "vitest";
import type { RunResult } from "../../src/schema/index.ts";
import { defineAffix, type HookContext } from "../../src/sim/index.ts";
import { countLiveWorlds } from "../../src/sim/physics.ts";
import { expectPlaying } from "../support/process.ts";
import { roomContent, until } from "../support/server.ts";
import { startWatchedServer } from "./watched.ts";

/** As a busy loop does, but at no cost to the other tests. */
const block = (ms?: number) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

const HOOKS: Record<string, (context: HookContext) => void> = {
  loop() {
    for (;;);
  },
  catcher() {
    for (;;) {
      try {
        block();
      } catch {}
    }
  },
  regex: () => void /^(a+)+$/.test(`${"a".repeat(80)}!`),
  // Mostly inside Rapier, where it must not be stopped.
  teleporter({ fight, self }) {
    for (;;) fight.teleport(self, { x: 0, y: -300 });
  },
  listener: ({ fight }) => {
    fight.on("damaged", () => block());
    fight.hit(fight.bossBody("core") ?? expect.unreachable(), { damage: 1 });
  },
  crawler: () => block(60),
  thrower() {
    throw new Error("no luck");
  },
};

async function startWith(id: string) {
  const onUpdate = (context: HookContext) => void (context.fight.tick >= 10 && HOOKS[id]?.(context));
  const core = { health: 1e6, at: { y: -300 }, affixes: ["sound", id] };
  const content = roomContent(
    [
      { boss: { id: "bad", bodies: { core } } },
      { boss: { id: "good", bodies: { core: { ...core, affixes: ["sound"] } } } },
    ],
    [
      defineAffix({ id, name: id, priority: 1, onUpdate }),
      defineAffix({ id: "sound", name: "Sound", priority: 2, onUpdate() {} }),
    ],
  );
  const results: RunResult[] = [];
  const server = await startWatchedServer({ content, onResult: (result) => void results.push(result) });
  return { ...server, results };
}

it.each([
  ["loop", "onUpdate", "hang", "was broken off"],
  ["catcher", "onUpdate", "hang", "was broken off"],
  ["regex", "onUpdate", "hang", "was broken off"],
  ["teleporter", "onUpdate", "hang", "was broken off"],
  ["listener", 'the "damaged" handler', "hang", "was broken off"],
  ["crawler", "onUpdate", "crawl", "ms a tick"],
  ["thrower", "onUpdate", undefined, "no luck"],
])("the hook %s ends its own rooms, and the log names it", async (id, key, kind, words) => {
  const server = await startWith(id);
  const bystander = await server.fight({ boss: "good" });
  const worlds = countLiveWorlds();
  const victims = await Promise.all([1, 2].map(() => server.fight({ boss: "bad", private: true })));
  for (const { room, closed, messages } of victims) {
    await closed;
    expect(messages).toMatchObject({ result: [{ result: { outcome: "aborted" } }], farewell: [{ reason: "fault" }] });
    expect(server.logs.filter(({ roomId }) => roomId === room.roomId)).toMatchObject([
      { msg: "room failed", hook: `${key} of the affix "${id}"`, err: { message: expect.stringContaining(words) } },
    ]);
  }
  await until(() => server.service.rooms.size === 1);
  expect([server.results.length, countLiveWorlds()]).toEqual([2, worlds]);
  expect(await server.metric(`bossroom_overruns_total{kind="${kind}"}`)).toBe(kind && 2);
  await expectPlaying(bystander);
  await expectPlaying(await server.fight({ boss: "good", private: true }));
});

it("a mechanic that is a frozen instance of a class keeps its private fields, and is named too", async () => {
  class Counter {
    readonly kind = "affix";
    readonly id = "counter";
    readonly priority = 1;
    #calls = 0;
    get name() {
      return `Counted ${this.#calls}`;
    }
    onUpdate() {
      if (this.count() === 5) throw new Error("five");
    }
    count() {
      return ++this.#calls;
    }
  }
  const boss = { id: "bad", bodies: { core: { health: 1e6, affixes: ["counter"] } } };
  const server = await startWatchedServer({ content: roomContent([{ boss }], [Object.freeze(new Counter())]) });
  await (await server.fight({ boss: "bad" })).closed;
  expect(server.logs).toMatchObject([{ hook: 'onUpdate of the affix "counter"', err: { message: "five" } }]);
});
