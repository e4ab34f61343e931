import path from "node:path";
import { matchMaker } from "@colyseus/core";
import type { Page } from "playwright-core";
import { expect, it, vi } from "vitest";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { type BossRoomState, MeterState, ObstacleState } from "../../src/schema/index.ts";
import { found } from "../support/fight.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent, startTestServer, until } from "../support/server.ts";
import { addAdvice, addBody, addZone } from "../support/state.ts";
import { createParty, fightStarted, PHONE, press, useBrowser, watchReplay } from "./support/browser.ts";
import { player } from "./support/server.ts";

const open = useBrowser();
const MARKUP = "<img src=x onerror=a()>";
const METERS = ["Tide", "Poise", MARKUP, "Faith"].map((name, at) => [`meter${at}`, { name, max: 100, shown: true }]);
const boss = { id: "idol", name: "Idol", bodies: { core: { health: 1e6, radius: 70, at: { y: -380 } } } };
// It is never spawned, so the only meters in the state are those that are staged.
const enemies = { holder: { health: 1, meters: Object.fromEntries(METERS) } };
const content = roomContent([{ boss, enemies }]);

/** One of each thing that a script can show, around two ships at the centre. */
function stage(state: BossRoomState) {
  const bossId = Number([...state.enemies.keys()][0]);
  const at = (x: number, y: number) => ({ x: state.arena.x + x, y: state.arena.y + y });
  const ally = addBody(state, "allies", { ...at(-420, 60), radius: 30, hp: 60 });
  const ice = addBody(state, "neutrals", { ...at(260, -120), radius: 60 });
  const lever = addBody(state, "neutrals", { ...at(-120, 150), useRange: 400 });
  const [near = 0, far = 0] = [-300, 200].map((y) => addBody(state, "enemies", { ...at(-700, y), radius: 28 }));
  addBody(state, "enemies", { ...at(-300, -250), radius: 35, untargetable: true });
  const footprint = { kind: 2, ...at(260, -120), radius: 60, driftX: 0, driftY: 0, driftTicks: 0, healthPercent: 100 };
  state.terrain.set("999", new ObstacleState({ ...footprint, body: ice }));
  state.terrainRevision += 100;
  addZone(state, "circle", { follow: bossId, reach: 1000, needsSight: true, landTick: state.tick + 900 });
  addZone(state, "line", { follow: near, to: far, span: 40 });
  addZone(state, "line", { follow: 1, to: ally, span: 20, advice: 2 });
  addZone(state, "ring", { ...at(620, -250), reach: 90, span: 40, growth: 60, landTick: state.tick + 600 });
  addAdvice(state, "hide", { on: bossId, text: MARKUP });
  addAdvice(state, "go", { ...at(1300, 1200), radius: 120, text: "Reach the altar", seats: 0b01 });
  addAdvice(state, "heal", { on: ally, text: "For the other ship", seats: 0b10 });
  addAdvice(state, "use", { on: lever, text: "Pull it" });
  for (const [kind, on] of [0, bossId, 1, ally].entries())
    state.meters.set(String(kind), new MeterState({ kind, on, min: 0, max: 100, value: 40, tick: 0, perSecond: 0 }));
}

async function startStaged(options = {}) {
  const server = await startTestServer({ content });
  const page = await open(server.url, options);
  const link = await createParty(page, "Idol");
  const other = await player(server.url, (client) => client.joinParty(link));
  await other.ready();
  await press(page, "Ready");
  await fightStarted(page);
  const room = matchMaker.getLocalRoomById(other.roomId) as BossRoom;
  const pressed = vi.spyOn(found(room.runs.current), "press");
  const hasUsed = () => pressed.mock.calls.some(([, { use }]) => use);
  const useButton = page.locator('[data-button="use"]');
  expect(await useButton.isVisible()).toBe(false);
  // As sync would note them, so that clients are told of their entries.
  (found(room.runs.current).definitionsShown as object[]).push(...content.meters, ...content.enemies.values());
  stage(room.state);
  await page.locator(".use.ready").waitFor();
  return { page, useButton, hasUsed };
}

const adviceOn = (page: Page) => page.locator(".advice span").allInnerTexts();
const metersIn = (page: Page, part: string) => page.locator(`${part} [role=meter] > span`).allInnerTexts();

it("a player sees their own advice and meters as text, and uses a body with F", async () => {
  const { page, useButton, hasUsed } = await startStaged();
  expect(await adviceOn(page)).toEqual([MARKUP, "Reach the altar", "Pull it"]);
  expect(await metersIn(page, ".boss-bar .meters")).toEqual(["Tide", "Poise"]);
  expect(await metersIn(page, ".own-meters")).toEqual([MARKUP]);
  expect(await useButton.innerText()).toMatch(/^F\s+Use /);
  await page.keyboard.press("f");
  await until(hasUsed);
});

it("a phone gets a use button once there is something to use", async () => {
  const { useButton, hasUsed } = await startStaged(PHONE);
  await useButton.tap();
  await until(hasUsed);
});

it("a gamepad uses with B", async () => {
  const { page, hasUsed } = await startStaged();
  const pad = { mapping: "standard", axes: [], buttons: [{ pressed: false }, { pressed: true }] };
  await page.evaluate((pad) => Object.defineProperty(navigator, "getGamepads", { value: () => [pad] }) && 0, pad);
  await until(hasUsed);
});

it("a replay shows the advice of every seat", async () => {
  const options = { content, seed: "seed", mode: "boss", boss: "idol" };
  let staged: Record<string, unknown> | undefined;
  const { bytes } = await recordRun(path.join(await scratchFolder(), "run.replay"), options, 2, 60, (state) => {
    if (staged) return;
    stage(state);
    const { catalogue: _, ...picture } = state.toJSON();
    staged = picture;
  });
  const buffer = await rewrite(bytes, (_header, _content, [first]) => {
    Object.assign(found(first?.frames[0]).state, staged);
  });
  const page = await open((await startTestServer()).url);
  await watchReplay(page, buffer);
  await expect.poll(() => adviceOn(page)).toEqual([MARKUP, "Reach the altar", "For the other ship", "Pull it"]);
  expect(await metersIn(page, ".boss-bar .meters")).toEqual(["Tide", "Poise"]);
});
