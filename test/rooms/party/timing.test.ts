import { describe, expect, it, vi } from "vitest";
import { openParty } from "./rig.ts";

function lobbyOf(people: string[], ready: string[], ...options: Parameters<typeof openParty>) {
  const rig = openParty(...options);
  for (const person of people) rig.join(person, { protocol: person.startsWith("old") ? 1 : 2 });
  for (const person of ready) rig.send(person, "ready");
  rig.step();
  return rig;
}

describe("on a process with no headroom", () => {
  const openQueued = (...options: Parameters<typeof openParty>) => {
    const rig = lobbyOf(["ada", "bo"], [], ...options);
    const takeStart = vi.spyOn(rig.service.load, "takeStart").mockReturnValue(false);
    return { ...rig, takeStart };
  };

  it.each([
    ["a ready lobby", ["ada", "bo"], "ready", 0],
    ["a countdown that has run out", ["ada"], "ready", 180],
    ["a leader's start", ["ada"], "start", 0],
  ] as const)("%s waits, says so, and starts when there is some", (_, senders, message, seconds) => {
    const { party, runs, send, wait, step, takeStart } = openQueued({ access: "party" });
    for (const sender of senders) send(sender, message);
    wait(seconds + 19);
    expect([runs.started, party.life.isQueued, party.life.demand]).toEqual([0, true, "expected"]);
    takeStart.mockReturnValue(true);
    step();
    expect([runs.started, party.life.isQueued, party.life.demand]).toEqual([1, false, "playing"]);
  });

  it("a party that has waited for 20 s is sent away, and its order is cancelled", () => {
    const { send, wait, closures, runs } = openQueued({
      ...{ access: "ordered", waitFor: { players: 2, seconds: 600, otherwise: "cancel" } },
    });
    for (const sender of ["ada", "bo"]) send(sender, "ready");
    wait(21);
    expect([closures, runs.results]).toEqual([["overloaded"], ["cancelled with 2"]]);
  });

  it.each([
    [19, [], "none"],
    [21, ["overloaded"], "counting"],
  ])("a run whose intro is over waits too, here for %d s", (seconds, farewells, hold) => {
    const { party, service, join, send, wait, closures } = openParty();
    join("ada", { intro: true });
    send("ada", "ready");
    wait(0.5);
    const takeStart = vi.spyOn(service.load, "takeStart").mockReturnValue(false);
    send("ada", "begin");
    wait(2.5 + seconds);
    expect([party.life.hold.state, party.life.isQueued]).toEqual(["counting", true]);
    takeStart.mockReturnValue(true);
    wait(0.5);
    expect([closures, party.life.hold.state]).toEqual([farewells, hold]);
  });

  it("one that stops being ready stays", () => {
    const { party, send, wait, closures } = openQueued({ access: "party" });
    for (const sender of ["ada", "bo"]) send(sender, "ready");
    wait(15);
    for (const sender of ["ada", "bo"]) send(sender, "ready", false);
    wait(30);
    expect([closures, party.life.isQueued]).toEqual([[], false]);
  });
});

it("a lobby counts towards the load until it has been quiet for a minute, and again once someone stirs", () => {
  const { party, send, wait } = lobbyOf(["ada", "bo", "cy"], []);
  const demandAfter = (seconds: number) => {
    wait(seconds);
    return party.life.demand;
  };
  expect([demandAfter(59), demandAfter(1)]).toEqual(["expected", "idle"]);
  send("ada", "stay");
  expect(demandAfter(1)).toBe("expected");
  party.life.restore(party.life.save(), undefined);
  expect(party.life.demand).toBe("idle");
});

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

  it("is not put off by passers-by, nor by the reload of the one who is ready", () => {
    const { party, memberOf, join, wait, drop, comeBack, flying } = lobbyOf(["ada", "bo"], ["ada"]);
    wait(10);
    join("cy");
    wait(4);
    party.remove(memberOf("cy"));
    wait(4);
    drop("ada");
    wait(4);
    comeBack("ada");
    wait(0.5);
    expect(flying()).toEqual(["ada"]);
  });

  it.each([
    ["public", "countdown"],
    ["party", "lobby"],
  ] as const)(
    "in a %s room where the others have been silent for a minute, one is enough for a %s",
    (access, state) => {
      const { party, join, send, wait } = lobbyOf(["bo", "cy"], [], { access });
      wait(58);
      join("ada");
      send("ada", "ready");
      wait(1);
      expect(party.state).toBe("lobby");
      wait(1);
      expect(party.state).toBe(state);
    },
  );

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

it("a host whose friend leaves after them is a lone host, except on a full server", () => {
  const { party, service, memberOf, drop, wait, closures } = lobbyOf(["ada", "bo"], [], { access: "party" });
  drop("ada");
  wait(2);
  party.remove(memberOf("bo"));
  wait(200);
  expect(closures).toEqual([]);
  service.isFull = true;
  wait(0.5);
  expect(closures).toEqual(["closed"]);
});

it("a user who joins again is still ready, or still sits out", () => {
  const { join, send, wait, memberOf, flying } = openParty();
  for (const userId of ["ada", "bo"]) join(userId, { userId });
  send("ada", "ready");
  join("ada again", { userId: "ada" });
  expect(memberOf("ada again").ready).toBe(true);
  wait(21);
  join("bo again", { userId: "bo" });
  wait(1);
  expect(flying()).toEqual(["ada again"]);
});

it("in the pause after a victory, only a protocol 1 newcomer gets a ship", () => {
  const { party, runs, join, flying } = lobbyOf(["ada"], ["ada"]);
  runs.decide("victory");
  party.advance(1);
  join("bo");
  join("old", { protocol: 1 });
  expect(flying()).toEqual(["ada", "old"]);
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

  it("does not start without one who has dropped, and takes along one who is not ready", () => {
    const { party, drop, comeBack, wait, flying } = lobbyOf(["ada", "bo", "cy"], ["ada", "bo"], order("cancel"));
    drop("cy");
    wait(25);
    expect(party.state).toBe("waiting");
    comeBack("cy");
    wait(21);
    expect(flying()).toEqual(["ada", "bo", "cy"]);
  });

  it.each(["ada", "old"])("counts down when its time is up, though %s never readies", (person) => {
    const { wait, flying } = lobbyOf([person], [], order("start"));
    wait(619);
    expect(flying()).toEqual([]);
    wait(1);
    expect(flying()).toEqual([person]);
  });

  it("is reported even if its run cannot be made", () => {
    const { party, runs, send, step } = lobbyOf(["ada", "bo", "cy"], ["ada", "bo"], order("start"));
    vi.spyOn(runs, "start").mockImplementation(() => expect.unreachable());
    send("cy", "ready");
    expect(step).toThrow();
    party.life.close({ reason: "fault", message: "" });
    expect(runs.results).toEqual(["cancelled with 3"]);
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

describe("on a process that is handing over", () => {
  const HANDING_OVER = { isDraining: true, isHandingOver: true };

  it("a lobby starts no run, and closes once no successor has come for 15 seconds", () => {
    const { service, send, wait, runs, closures } = lobbyOf(["ada"], []);
    Object.assign(service, HANDING_OVER);
    send("ada", "ready");
    wait(14);
    expect([runs.started, closures]).toEqual([0, []]);
    wait(1);
    expect(closures).toEqual(["shutdown"]);
  });

  it("a room has those seconds after its run too, however long that took", () => {
    const { service, wait, runs, closures } = lobbyOf(["ada"], ["ada"]);
    Object.assign(service, HANDING_OVER);
    wait(100);
    runs.decide("defeat");
    wait(14);
    expect(closures).toEqual([]);
    wait(2);
    expect(closures).toEqual(["shutdown"]);
  });

  it("a lobby with a protocol 1 player closes at once", () => {
    const { service, step, closures } = lobbyOf(["ada", "old"], []);
    Object.assign(service, HANDING_OVER);
    step();
    expect(closures).toEqual(["shutdown"]);
  });
});
