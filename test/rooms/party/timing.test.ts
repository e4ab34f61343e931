import { describe, expect, it } from "vitest";
import { openParty } from "./rig.ts";

function lobbyOf(people: string[], ready: string[], ...options: Parameters<typeof openParty>) {
  const rig = openParty(...options);
  for (const person of people) rig.join(person, { protocol: person.startsWith("old") ? 1 : 2 });
  for (const person of ready) rig.send(person, "ready");
  rig.step();
  return rig;
}

describe("the countdown", () => {
  it.each([
    ["public", 20],
    ["ordered", 20],
    ["party", 180],
  ] as const)("of a %s room lasts %d s", (access, seconds) => {
    const { party, wait, step, flying } = lobbyOf(["ada", "bo"], ["ada"], { access });
    expect(party.life.timerMs).toEqual({ start: seconds * 1000 });
    wait(seconds - 0.5);
    expect(party.state).toBe("countdown");
    step();
    expect(flying()).toEqual(["ada"]);
  });

  it("needs half, stops below half, and starts again from the top", () => {
    const { party, send, wait } = lobbyOf(["ada", "bo", "cy"], ["ada"]);
    expect(party.state).toBe("lobby");
    for (const _round of [1, 2]) {
      send("bo", "ready");
      wait(15.5);
      expect(party.life.timerMs).toEqual({ start: 5000 });
      send("bo", "ready", false);
      wait(0.5);
      expect(party.state).toBe("lobby");
    }
  });

  it("takes along as many of the unready as the boss needs", () => {
    const { wait, flying } = lobbyOf(["ada", "bo"], ["ada"], { boss: "pair" });
    wait(20);
    expect(flying()).toEqual(["ada", "bo"]);
  });

  it("is not put off by someone who keeps reloading", () => {
    const { wait, drop, comeBack, flying } = lobbyOf(["ada", "bo"], ["ada"]);
    for (let reloads = 0; reloads < 5; reloads++) {
      drop("bo");
      wait(3);
      comeBack("bo");
      wait(1);
    }
    expect(flying()).toEqual(["ada"]);
  });
});

it("a lobby waits 6 s for someone who has dropped, ready or not", () => {
  for (const isReady of [true, false]) {
    const { party, send, drop, wait, step, flying } = lobbyOf(["ada", "bo"], []);
    send("bo", "ready", isReady);
    drop("bo");
    send("ada", "ready");
    wait(5.5);
    expect(party.state).toBe("countdown");
    step();
    expect(flying()).toEqual(["ada"]);
  }
});

it("among protocol 1 clients there is no countdown and no wait, and a dropped player's ship enters", () => {
  const { party, wait, drop, step, flying } = lobbyOf(["old1", "old2"], ["old1"], { access: "party" });
  wait(600);
  expect([party.state, party.leader]).toEqual(["lobby", undefined]);
  drop("old2");
  step();
  expect(flying()).toEqual(["old1", "old2"]);
});

it("a leader who drops leads through a reload, is stood in for after it, and leads again when back", () => {
  const { party, drop, comeBack, wait, step } = lobbyOf(["old", "ada", "bo"], [], { access: "party" });
  drop("ada");
  wait(5.5);
  expect(party.leader?.sessionId).toBe("ada");
  step();
  expect(party.leader?.sessionId).toBe("bo");
  comeBack("ada");
  expect(party.leader?.sessionId).toBe("ada");
});

it.each([
  { access: "party", person: "ada", seconds: 300 },
  { access: "party", person: "old", seconds: 30 },
  { access: "public", person: "ada", seconds: 30 },
] as const)("$person, alone in a $access room, has it for $seconds s after a drop", ({ access, person, seconds }) => {
  const { drop, wait, step, closures } = lobbyOf([person], [], { access }, { idleSeconds: 60 });
  drop(person);
  wait(seconds - 0.5);
  expect(closures).toEqual([]);
  step();
  expect(closures).toEqual(["closed"]);
});

it("a room is only closed for being idle if the setting says so, and never during a run", () => {
  const unset = lobbyOf(["ada"], []);
  const playing = lobbyOf(["ada"], ["ada"], {}, { idleSeconds: 60 });
  for (const { wait, closures } of [unset, playing]) {
    wait(3600);
    expect(closures).toEqual([]);
  }
  playing.runs.decide("defeat");
  playing.wait(60);
  expect(playing.closures).toEqual([]);
  playing.wait(1);
  expect(playing.closures).toEqual(["idle"]);
});

describe("an order that waits", () => {
  const order = (otherwise: "start" | "cancel", boss = "dummy") =>
    ({ access: "ordered", boss, waitFor: { players: 3, seconds: 600, otherwise } }) as const;

  it("waits again for one who came and went", () => {
    const { party, memberOf, send, step, wait, runs } = lobbyOf(["ada", "bo", "cy"], [], order("cancel"));
    expect(party.state).toBe("lobby");
    party.remove(memberOf("cy"));
    for (const person of ["ada", "bo"]) send(person, "ready");
    step();
    expect(party.state).toBe("waiting");
    wait(600);
    expect(runs.results).toEqual(["cancelled with 2"]);
  });

  it.each([
    { people: [], boss: "dummy" },
    { people: ["ada"], boss: "pair" },
  ])("is cancelled, though it may start short, if $people.length cannot fight $boss", ({ people, boss }) => {
    const { wait, step, closures } = lobbyOf(people, people, order("start", boss));
    wait(599);
    expect(closures).toEqual([]);
    step();
    expect(closures).toEqual(["cancelled"]);
  });
});
