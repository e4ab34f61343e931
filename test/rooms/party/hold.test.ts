import { expect, it } from "vitest";
import { openParty } from "./rig.ts";

const SHOWS = { intro: true };

function start(players: Record<string, object>, settings = {}) {
  const rig = openParty({}, settings);
  for (const [id, who] of Object.entries(players)) rig.join(id, who);
  for (const id of Object.keys(players)) rig.send(id, "ready");
  rig.step();
  expect(rig.party.state).toBe("playing");
  return { ...rig, hold: rig.party.life.hold };
}

it("waits until every player has begun, and then counts three seconds", () => {
  const { hold, wait, send, join } = start({ a: SHOWS, b: SHOWS });
  join("watcher", { spectate: true, protocol: 1 });
  expect(send("watcher", "begin")).toBe("Spectators cannot do that.");
  wait(100);
  expect([hold.state, hold.takeTick()]).toEqual(["waiting", false]);
  send("b", "begin");
  wait(14);
  expect(hold.state).toBe("waiting");
  send("a", "begin");
  wait(2.5);
  send("a", "begin");
  expect([hold.state, hold.takeTick()]).toEqual(["counting", false]);
  wait(0.5);
  expect([hold.state, hold.takeTick()]).toEqual(["none", true]);
});

it("keeps someone who has begun waiting for 15 seconds at most, and not for a reader who has left", () => {
  const [slow, gone] = [start({ a: SHOWS, b: SHOWS }), start({ a: SHOWS, b: SHOWS })];
  for (const { send } of [slow, gone]) send("a", "begin");
  slow.wait(14.5);
  slow.send("a", "begin");
  expect(slow.hold.state).toBe("waiting");
  slow.wait(0.5);
  gone.party.remove(gone.memberOf("b"));
  gone.step();
  expect([slow.hold.state, gone.hold.state]).toEqual(["counting", "counting"]);
});

it("gives a reader two minutes, which no idle limit and no reload cuts short", () => {
  const { hold, wait, drop, comeBack, closures } = start({ a: SHOWS }, { idleSeconds: 5 });
  drop("a");
  wait(20);
  comeBack("a");
  wait(99.5);
  expect([hold.state, closures]).toEqual(["waiting", []]);
  wait(0.5);
  expect(hold.state).toBe("counting");
});

it.each([
  ["nobody asked", { a: {} }, {}],
  ["one of two did not ask", { a: SHOWS, b: {} }, {}],
  ["a seat has protocol 1, whatever it asked", { a: SHOWS, b: { ...SHOWS, protocol: 1 } }, {}],
  ["the server has none", { a: SHOWS }, { introSeconds: 0 }],
])("has no intro when %s", (_name, players, settings) => {
  expect(start(players, settings).hold.state).toBe("none");
});

it("takes one tick for a ship that comes or goes, and ends for a player who cannot show it", () => {
  const { hold, join, step, party, memberOf } = start({ a: SHOWS });
  join("b", SHOWS);
  step();
  expect([hold.takeTick(), hold.takeTick(), hold.state]).toEqual([true, false, "waiting"]);
  party.remove(memberOf("b"));
  expect([hold.takeTick(), hold.takeTick()]).toEqual([true, false]);
  join("old", { protocol: 1 });
  step();
  expect(hold.state).toBe("none");
});

it("is not begun by someone who sits the run out", () => {
  const { party, join, send, wait } = openParty();
  for (const id of ["a", "b"]) join(id, SHOWS);
  send("a", "ready");
  wait(21);
  expect(send("b", "begin")).toBe("You have no ship in a run.");
  expect(party.life.hold.state).toBe("waiting");
});

it("lets a run end whose only player does not come back, or whose room closes", () => {
  const gone = start({ a: SHOWS });
  gone.drop("a");
  gone.wait(31);
  expect([gone.runs.results, gone.hold.state, gone.closures]).toEqual([["abandoned"], "none", ["closed"]]);
  const closed = start({ a: SHOWS });
  closed.party.life.close({ reason: "closed", message: "" });
  expect(closed.runs.results).toEqual(["aborted"]);
});

it("keeps no drain waiting, for a reader or for a pause", () => {
  const reading = start({ a: SHOWS });
  const paused = start({ a: {} }, { dev: true });
  paused.send("a", "pause");
  for (const { service, hold, wait } of [reading, paused]) {
    expect(hold.state).not.toBe("none");
    service.isDraining = true;
    wait(3.5);
    expect(hold.state).toBe("none");
  }
});

it("skips the intro for a restart in dev mode, which stays paused if it was", () => {
  const { hold, send, step } = start({ a: SHOWS }, { dev: true });
  send("a", "dev", {});
  step();
  expect(hold.state).toBe("none");
  send("a", "pause");
  send("a", "dev", {});
  step();
  expect(hold.state).toBe("paused");
});
