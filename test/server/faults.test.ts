import RAPIER from "@dimforge/rapier2d-compat";
import { describe, expect, it, vi } from "vitest";
import type { RunResult } from "../../src/schema/index.ts";
import { expectPlaying } from "../support/process.ts";
import { until } from "../support/server.ts";
import { openSocket, reserve } from "./raw.ts";
import { startWatchedServer } from "./watched.ts";

const boom = (): never => {
  throw new Error("boom");
};

async function startTwoFights() {
  const results: RunResult[] = [];
  const server = await startWatchedServer({ reconnectSeconds: 1, onResult: (result) => void results.push(result) });
  const bystander = await server.fight({ private: true });
  const createBody = vi.spyOn(RAPIER.World.prototype, "createRigidBody");
  const victim = await server.fight();
  const expectAbortedAlone = async () => {
    await victim.closed;
    expect(victim.messages).toMatchObject({
      result: [{ saved: true, result: { outcome: "aborted", reason: "The fight ran into an error on the server." } }],
      farewell: [{ reason: "fault" }],
    });
    expect(results).toMatchObject([{ roomId: victim.room.roomId, outcome: "aborted" }]);
    await until(() => server.service.rooms.size === 1);
    await expectPlaying(bystander);
    const failures = server.logs.filter(({ msg }) => msg === "room failed");
    expect(failures).toMatchObject([{ roomId: victim.room.roomId }]);
    return failures[0]?.err;
  };
  return { server, bystander, victim, party: victim.hosted.party, createBody, expectAbortedAlone };
}

describe("a throw ends that room alone, and is logged once, when it comes from", () => {
  it("a message handler", async () => {
    const { victim, party, expectAbortedAlone } = await startTwoFights();
    vi.spyOn(party.life, "noteActivity").mockImplementationOnce(boom);
    victim.room.send("ready");
    await expectAbortedAlone();
  });

  it("every step", async () => {
    const { victim, expectAbortedAlone } = await startTwoFights();
    vi.spyOn(victim.hosted.runs, "step").mockImplementation(boom);
    await expectAbortedAlone();
  });

  it("just before a patch", async () => {
    const { victim, expectAbortedAlone } = await startTwoFights();
    victim.hosted.onBeforePatch = boom;
    await expectAbortedAlone();
  });

  it("a value of the wrong type for the state", async () => {
    const { party, expectAbortedAlone } = await startTwoFights();
    Object.assign(party.roster.players[0] ?? {}, { name: {} });
    await expectAbortedAlone();
  });

  it("a leave that follows a drop", async () => {
    const { server, party, expectAbortedAlone } = await startTwoFights();
    const leaver = await server.play();
    vi.spyOn(party, "remove").mockImplementationOnce(boom);
    await leaver.room.leave(false);
    await expectAbortedAlone();
  });

  it("a panic in Rapier, after which new fights still start", async () => {
    const { server, createBody, expectAbortedAlone } = await startTwoFights();
    const world = createBody.mock.contexts[0] as RAPIER.World;
    for (const body of world.bodies.getAll()) world.removeRigidBody(body);
    expect(await expectAbortedAlone()).toMatchObject({ type: "RuntimeError", message: "unreachable" });
    await expectPlaying(await server.fight());
  });
});

it("a throw while a player is being seated refuses that join, and the fight goes on", async () => {
  const { server, victim, party } = await startTwoFights();
  vi.spyOn(party, "seat").mockImplementationOnce(boom);
  expect(await (await openSocket(server.url, await reserve(server.url))).closed).toBe(4002);
  await expectPlaying(victim);
  expect((await server.play()).room.roomId).toBe(victim.room.roomId);
});
