import { writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { ContentReloader } from "../../src/server/content-reloader.ts";
import { reloadOnSave } from "../../src/server/dev/reload-on-save.ts";
import { startWatchedServer } from "../server/watched.ts";
import { scratchFolder } from "../support/replay.ts";
import { startTestServer, until } from "../support/server.ts";

const pack = (health: string, ship = "scout") => `
ships: { ${ship}: { weapon: gun } }
weapons: { gun: { cooldown: 1, bullet: { speed: 900 } } }
boss:
  id: draft
  bodies: { core: { health: ${health} } }
  abilities: { smite: { pattern: strike, damage: 9999 } }
  phases:
    calm: { until: [{ after: 600, next: angry }] }
    angry: { timeline: [{ cast: smite }] }
`;

async function startFight(dev: boolean) {
  const packs = { folders: [await scratchFolder()], builtIn: false };
  const save = (text: string) => writeFile(path.join(packs.folders[0] ?? "", "draft.yaml"), text);
  await save(pack("100"));
  const server = await startTestServer({ dev, content: await loadContent(packs) });
  return { ...(await server.fight()), server, packs, save };
}

it("restarts the fight on each good save, and keeps the last good pack through a bad one", async () => {
  const { room, ship, server, packs, save, messages } = await startFight(true);
  const printed: string[] = [];
  const watcher = await reloadOnSave(new ContentReloader(server.service, () => loadContent(packs)), packs, (line) =>
    printed.push(line),
  );
  onTestFinished(() => watcher.close());

  await save(pack("250", "renamed"));
  await until(() => room.state.boss.bars[0]?.maxHp === 250);
  expect(room.state.catalogue.ships[ship()?.kind ?? -1]?.id).toBe("renamed");
  const { run } = room.state;

  await save(pack("lots"));
  await until(() => room.state.lobby.problems.length > 0);
  expect(room.state.lobby.problems.toJSON()).toEqual([
    expect.stringMatching(/draft\.yaml:6:\d+ boss\.bodies\.core\.health/),
  ]);
  expect(printed.at(-1)).toContain("boss.bodies.core.health");
  expect(room.state.toJSON()).toMatchObject({ run, phase: "playing", boss: { bars: [{ maxHp: 250 }] } });

  await save(pack("300"));
  await until(() => room.state.boss.bars[0]?.maxHp === 300 && room.state.lobby.problems.length === 0);
  expect(messages.result).toEqual([]);
});

it("logs a pack's warnings at the start, and prints them after a save", async () => {
  const packs = { folders: [await scratchFolder()], builtIn: false };
  const save = (name: string) => writeFile(path.join(packs.folders[0] ?? "", "a.yaml"), `${pack("9")}  name: ${name}`);
  await save("Draft #1");
  const { logs, service } = await startWatchedServer({ content: await loadContent(packs) });
  expect(logs).toMatchObject([{ msg: "content warning", warning: { line: 11, field: "boss.name" } }]);

  const printed: string[] = [];
  const watcher = await reloadOnSave(new ContentReloader(service, () => loadContent(packs)), packs, (line) =>
    printed.push(line),
  );
  onTestFinished(() => watcher.close());
  await save("Draft #2");
  await until(() => printed.length > 0);
  expect(printed[0]).toMatch(/^Content reloaded\.\n.*a\.yaml:11:9 warning: boss\.name: .*"Draft #2"/);
});

it("offers a starting phase, a fixed seed and invulnerability", async () => {
  const { room, hosted, ship } = await startFight(true);
  await expect(room.request("dev", { phase: "angy" })).rejects.toMatchObject({
    reason: expect.stringContaining('"angry"'),
  });
  await room.request("dev", { phase: "angry", seed: "fixed", invulnerable: true });
  await until(() => room.state.run === 2 && room.state.tick > 30);
  expect(room.state.boss.phase).toBe("angry");
  expect(hosted.inspect().run?.seed).toBe("fixed");
  expect(ship()?.hull).toBe(100);

  await room.request("dev", { phase: "angry" });
  await until(() => room.state.phase === "defeat");
});

it("offers none of that without --dev", async () => {
  const { room, hosted } = await startFight(false);
  await expect(room.request("dev", { invulnerable: true })).rejects.toMatchObject({
    reason: expect.stringContaining("--dev"),
  });
  const { tick } = room.state;
  await until(() => room.state.tick > tick + 4);
  expect(room.state.toJSON()).toMatchObject({ run: 1, lobby: { dev: false } });
  expect(hosted.runs.current?.simulation.world.options.invulnerable).toBeUndefined();
});
