import { ColyseusTestServer } from "@colyseus/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { catalogueData } from "../../src/sync/catalogue.ts";
import { adopt, FIRE_NORTH, hold, type StockRoom, startTestServer, until } from "../support/server.ts";

const PROTOCOL_2_FIELDS =
  /^(allies|meters|neutrals|sittingOut|inheritedDamage|access|leader|(starts|closes)InSeconds|awaited(Players|Seconds)|pings|slots|offer|passives|botCollects|maps?|level(Names|Goals)|immune(By|UntilTick)|hold(Seconds)?|queued)$/;
/** A zone's `advice`, a ship's `abilities` and the lobby's `mode` are in protocol 1. Others of those names are not. */
function withoutProtocol2(this: object, key: string, value: unknown) {
  const isNewer =
    (key === "advice" && "catalogue" in this) ||
    (key === "abilities" && "hash" in this) ||
    (key === "mode" && "cleared" in this);
  return isNewer || PROTOCOL_2_FIELDS.test(key) ? undefined : value;
}

it("an early client, a mid-fight joiner and a reconnected client all decode what the server has, beside one of protocol 1", async () => {
  const consoleSpies = [vi.spyOn(console, "error"), vi.spyOn(console, "warn")];
  onTestFinished(() => void vi.restoreAllMocks());
  const server = await startTestServer();
  Object.assign(server.colyseus, { port: Number(new URL(server.url).port) });
  const testing = new ColyseusTestServer(server.colyseus);
  const hosted = await testing.createRoom("boss", { boss: "busy" });
  const connect = async (protocol = 2) => {
    // `connectTo` waits for the state, by when a secret has come that nothing listens for.
    const joining = protocol === 1 ? testing.connectTo(hosted) : testing.sdk.joinById(hosted.roomId, { protocol });
    return adopt((await joining) as unknown as StockRoom);
  };

  const patches = new Map<number, unknown>();
  const broadcastPatch = hosted.broadcastPatch.bind(hosted);
  hosted.broadcastPatch = () => {
    patches.set(hosted.state.tick, hosted.state.toJSON());
    return broadcastPatch();
  };
  const decoded: Record<string, { tick: number }[]> = {};
  const record = (name: string, room: StockRoom) => {
    decoded[name] = [];
    hold(room, FIRE_NORTH);
    room.onStateChange(() => room.state.tick > 0 && decoded[name]?.push(room.state.toJSON()));
  };

  const [early, dropping] = [await connect(), await connect()];
  record("early", early.room);
  for (const { room } of [early, dropping]) room.send("ready");
  await until(() => early.room.state.tick > 20);
  record("late", (await connect()).room);
  const { room: old } = await connect(1);
  record("old", old);
  const seat = dropping.seat() ?? "";
  await dropping.room.leave(false);
  await until(() => early.room.state.seats.get(seat)?.connected === false);
  const returned = await adopt((await testing.sdk.reconnect(dropping.room.reconnectionToken)) as StockRoom);
  record("reconnected", returned.room);
  await until(() => (decoded.reconnected?.length ?? 0) >= 30);

  expect(returned.seat()).toBe(seat);
  for (const [name, states] of Object.entries(decoded)) {
    expect(states.length).toBeGreaterThanOrEqual(30);
    for (const state of states) {
      const sent = patches.get(state.tick);
      const whole = { ...(sent as object), catalogue: catalogueData(server.service.content) };
      expect(state).toEqual(name === "old" ? JSON.parse(JSON.stringify(whole, withoutProtocol2)) : sent);
    }
  }
  for (const field of ["terrain", "ships", "enemies", "volleys", "beams", "zones", "cues"]) {
    expect(
      decoded.reconnected?.some((state) => Object.keys(Reflect.get(state, field)).length > 0),
      field,
    ).toBe(true);
  }
  for (const spy of consoleSpies) expect(spy).not.toHaveBeenCalled();
});
