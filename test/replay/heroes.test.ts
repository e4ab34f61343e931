import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { type Controls, sceneAt } from "../../src/client/index.ts";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { holdControls, hostOf } from "../client/play.ts";
import { awardsOf, heroContent, replayOf, startParty } from "../rooms/heroes.ts";
import { rewrite, scratchFolder } from "../support/replay.ts";
import { startTestServer, until } from "../support/server.ts";
import { bossroom } from "./command.ts";

type Fields = Record<string, unknown>;

it("a fight of heroes with pings, messages, signals and upgrades verifies and plays, and differs once changed", async () => {
  const data = await scratchFolder();
  const { url } = await startTestServer({ content: heroContent(), data });
  const [ada, bo] = await startParty([url, url], { mode: "trek" });
  const kitOf = ({ ships, pings }: typeof ada.state) => JSON.parse(JSON.stringify({ pings, ships }, onlyKit));
  const seen = new Map<number, unknown>();
  bo.on("change", () => seen.set(bo.state.tick, kitOf(bo.state)));

  const controls: Partial<Controls> = { ability1: true, ability2: true, ability4: true, aimDistance: 150, ally: 2 };
  holdControls(ada, controls);
  holdControls(bo, { fire: true, ability3: true, ability5: true, ability6: true });
  await until(() => Number(awardsOf(ada).mend) >= 2);
  controls.ability4 = false;
  await ada.ping({ kind: "help" });
  await bo.send("vote", { way: "left", weight: 2, sure: true, backer: 1 });
  expect(hostOf(ada).signal("gift", { coins: 7, spot: { x: 5, y: 5 } })).toBeNull();
  await until(() => awardsOf(ada).shot);
  await ada.send("open");
  await until(() => ada.state.level.cleared);
  const offers = Array.from(ada.state.ships.values(), ({ offer }) => offer.map((at) => ada.kinds.statuses[at]?.id));
  const offerTick = ada.state.tick;
  for (const [index, session] of [ada, bo].entries()) await session.chooseUpgrade(offers[index]?.[1] ?? "");
  await until(() => ada.state.level.number === 2);
  await ada.send("open");
  const { result } = await until(() => ada.result);
  expect(result).toMatchObject({ awards: { gold: 7 }, players: [{ awards: { pings: 1, votes: 2 } }, {}] });

  const { file, replay } = await replayOf(data, result);
  const verifying = bossroom("replay", file, "--verify");
  const playback = new Playback(replay);
  for (const [tick, picture] of seen) {
    await playback.seek(tick);
    expect(kitOf(playback.state), `tick ${tick}`).toEqual(picture);
  }
  await playback.seek(offerTick);
  const { ships, pings } = sceneAt(playback.state, offerTick);
  expect(ships.map(({ offer }) => offer?.map(({ id }) => id))).toEqual(offers);
  expect([ships[0]?.slots?.length, pings]).toMatchObject([7, [{ seat: 1, kind: "help" }]]);

  const bytes = await readFile(file);
  const named = (name: string) => (command: Fields) => command.name === name;
  const isAimed = ({ input }: Fields) => Array.isArray(input) && input.length === 7;
  const changes: [string, (command: Fields) => boolean, (command: Fields) => unknown][] = [
    ["a distance", isAimed, ({ input }) => Object.assign(input as number[], { 5: 151 })],
    ["an ally", isAimed, ({ input }) => Object.assign(input as number[], { 6: 1 })],
    ["a message's field", named("vote"), ({ fields }) => Object.assign(fields as Fields, { weight: 5 })],
    ["a ping's sender", named("ping"), (command) => Object.assign(command, { seat: 2 })],
    ["a signal's field", named("gift"), ({ fields }) => Object.assign(fields as Fields, { coins: 700 })],
    ["an upgrade", ({ type }) => type === "upgrade", (command) => Object.assign(command, { upgrade: offers[0]?.[0] })],
  ];
  for (const [what, isIt, change] of changes) {
    const changed = await rewrite(bytes, (_header, _content, segments) => {
      const commands = segments.flatMap((segment) => segment.commands.flat()) as Fields[];
      change(commands.find(isIt) ?? expect.unreachable(what));
    });
    expect(await verifyReplay(await openReplay(changed)), what).toMatchObject({ status: "differs" });
  }
  expect(await verifying).toMatchObject({ code: 0, output: expect.stringContaining("Verified") });
});

/** A replay rounds a ship's `aim`, and the rest of a ship is other tests' concern. */
function onlyKit(_key: string, value: unknown) {
  const { slots, offer } = Object(value);
  return slots ? { slots, offer } : value;
}
