import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, it, vi } from "vitest";
import type { DevSettings, Session } from "../../src/client/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { readyUp, startGame } from "../client/party.ts";
import { scratchFolder } from "../support/replay.ts";
import { roomContent, until } from "../support/server.ts";

const NAMES = ["ant", "bat", "cat", "doe", "eel", "fox"];

function pack(names = NAMES, health = 1e6) {
  const bosses = [...names, "imp"].map((id) => {
    const phases = {
      calm: { until: [{ after: 600, next: `${id}_rage` }] },
      [`${id}_rage`]: { timeline: [{ wait: 0.5 }, "wipe"] },
    };
    return { boss: { id, bodies: { core: { health, at: { y: -300 } } }, phases } };
  });
  const last = { kind: "boss", boss: names };
  const long = { levels: [{ kind: "normal", duration: 600 }, { kind: "mini_boss", boss: "imp" }, last] };
  return roomContent([...bosses, { runs: { any: { levels: [last] }, long } }]);
}

const bossOf = ({ state, kinds }: Session) => kinds.bosses[state.boss.kind]?.id;

async function restart(session: Session, settings: DevSettings) {
  const { run } = session.state;
  expect(await session.dev(settings)).toBeUndefined();
  await until(() => session.state.run > run);
}

it("keeps a random boss through restarts and saves, opens with its phase, and refuses another's", async () => {
  const { server, createParty, joinParty } = await startGame({ dev: true, content: pack() });
  const ada = await createParty({ mode: "any" });
  await readyUp(ada);
  const drawn = bossOf(ada);
  const seeds = new Set<string | undefined>();
  for (let times = 0; times < 5; times++) {
    await restart(ada, {});
    expect(bossOf(ada)).toBe(drawn);
    seeds.add(ada.state.lobby.devState?.runSeed);
  }
  expect(seeds.size).toBe(5);
  server.service.content = pack(NAMES, 777);
  await until(() => ada.state.boss.bars[0]?.maxHp === 777);
  expect(bossOf(ada)).toBe(drawn);

  const other = NAMES.find((id) => id !== drawn);
  expect(await ada.dev({ phase: `${other}_rage` })).toContain(`The boss "${drawn}" has no phase "${other}_rage".`);
  await restart(ada, { phase: `${drawn}_rage`, seed: "fixed", invulnerable: true });
  expect([bossOf(ada), ada.state.boss.phase]).toEqual([drawn, `${drawn}_rage`]);
  const { devState } = (await joinParty(ada)).state.lobby;
  expect(devState?.toJSON()).toMatchObject({
    ...{ boss: drawn, level: 1, phase: `${drawn}_rage`, seed: "fixed", runSeed: "fixed", invulnerable: true },
    phases: expect.arrayContaining([expect.objectContaining({ boss: other, id: `${other}_rage` })]),
  });

  server.service.content = pack(NAMES.filter((id) => id !== drawn));
  await until(() => ada.state.lobby.devState?.boss === "");
  expect([ada.state.lobby.devState?.phase, ada.state.boss.phase]).toEqual(["", "calm"]);
});

it("starts at a level or where a boss is met, in a run that verifies, until another fight is chosen", async () => {
  const data = await scratchFolder();
  const { server, createParty } = await startGame({ dev: true, data, content: pack() });
  const ada = await createParty({ mode: "long" });
  const where = () => [ada.state.level.number, bossOf(ada)];
  expect(await ada.dev({ level: 4 })).toBe('The mode "long" ends with level 3.');
  expect(await ada.dev({ boss: "impp" })).toContain('Did you mean "imp"?');
  expect(await ada.dev({ level: 3, phase: "imp_rage" })).toContain('has no phase "imp_rage"');
  await restart(ada, { level: 2 });
  expect(where()).toEqual([2, "imp"]);
  await restart(ada, { phase: "imp_rage" });
  expect(where()).toEqual([1, undefined]);
  await restart(ada, { boss: "dummy" });
  expect(where()).toEqual([3, "dummy"]);
  await restart(ada, { boss: "fox", phase: "fox_rage" });
  expect(where()).toEqual([3, "fox"]);

  await until(() => ada.result);
  await ada.chooseFight({ mode: "any" });
  await until(() => ada.state.lobby.mode === "any");
  expect(ada.state.lobby.devState?.toJSON()).toMatchObject({ boss: "", level: 1, phase: "" });
  await server.close();
  const file = await readFile(path.join(data, "replays", ada.result?.result.replay ?? ""));
  expect(await verifyReplay(await openReplay(file))).toMatchObject({ status: "verified" });
});

it("shows no seed and takes no pause without --dev", async () => {
  const ada = await (await startGame()).createParty();
  await readyUp(ada);
  expect([await ada.pause(), await ada.step()]).toEqual(Array(2).fill("This server was not started with --dev."));
  expect(ada.state.lobby.devState).toBeUndefined();
});

it("lets a new seed draw its own boss, whichever was met before", async () => {
  const { createParty } = await startGame({ dev: true, content: pack() });
  const ada = await createParty({ mode: "any" });
  await readyUp(ada);
  const drawn = [];
  for (const boss of ["ant", "bat", "cat"]) {
    await restart(ada, { boss });
    await restart(ada, { seed: "from a bug report" });
    drawn.push(bossOf(ada));
  }
  expect(new Set(drawn).size).toBe(1);
});

it("shows the lobby while a restart has to wait", async () => {
  const { server, createParty } = await startGame({ dev: true, content: pack() });
  const ada = await createParty({ mode: "any" });
  await readyUp(ada);
  const takeStart = vi.spyOn(server.service.load, "takeStart").mockReturnValue(false);
  expect(await ada.dev({ seed: "again" })).toBeUndefined();
  await until(() => ada.state.lobby.queued);
  expect(ada.state.phase).toBe("lobby");
  takeStart.mockRestore();
  await until(() => ada.state.run === 2 && ada.state.phase === "playing");
});
