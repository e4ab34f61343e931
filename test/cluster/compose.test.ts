import { readFileSync } from "node:fs";
import { Client } from "@colyseus/sdk";
import { expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { freePort } from "../../scripts/free-port.ts";
import { BossroomClient } from "../../src/client/index.ts";
import { memoryStorage } from "../client/play.ts";
import { poll } from "../server/raw.ts";
import { startPostgres } from "../support/postgres.ts";
import { begin, expectPlaying, serve } from "../support/process.ts";
import { adopt, FIRE_NORTH, hold, type StockRoom, until } from "../support/server.ts";
import { startRedis } from "./cluster.ts";
import { startNginx } from "./nginx.ts";

type Stop = () => Promise<unknown>;
interface Service {
  depends_on?: Record<string, unknown> | string[];
  environment?: Record<string, string>;
}

const services: Record<string, Service> = parse(readFileSync("deploy/compose.yaml", "utf8"), { merge: true }).services;

/** As `docker compose down` does: each service is stopped once all that depend on it have gone. */
function down(stops: Record<string, Stop>) {
  const stopped = new Map<string, Promise<unknown>>();
  const stop = (name: string): Promise<unknown> => {
    const dependants = Object.entries(services).filter(([, { depends_on: needs = [] }]) =>
      (Array.isArray(needs) ? needs : Object.keys(needs)).includes(name),
    );
    const done = stopped.get(name) ?? Promise.all(dependants.map(([other]) => stop(other))).then(stops[name]);
    stopped.set(name, done);
    return done;
  };
  expect(Object.keys(stops).sort()).toEqual(Object.keys(services).sort());
  return Promise.all(Object.keys(services).map(stop));
}

it("stopped in the compose file's order, one fight drains through nginx and another waits for the next start", async () => {
  const [redis, { postgres, database }] = await Promise.all([startRedis(), startPostgres()]);
  const [address = "", ...hosts] = [await freePort(), await freePort(), await freePort()].map(
    (port) => `127.0.0.1:${port}`,
  );
  const up = async () => {
    const nginx = await startNginx(address, hosts[0] ?? "", hosts[1] ?? "");
    const server = (name: string, host = "") =>
      serve(["--port", host.split(":")[1] ?? "", "--intro-seconds", "0"], {
        ...services[name]?.environment,
        ...{ BOSSROOM_DATABASE: database, BOSSROOM_REDIS: redis.url },
        ...{ BOSSROOM_TRUST_PROXY: "127.0.0.1", BOSSROOM_PUBLIC_ADDRESS: `${address}/${name}` },
      });
    const [a, b] = await Promise.all([server("a", hosts[0]), server("b", hosts[1])]);
    return { ...nginx, a, b };
  };
  const { front, a, b, stop: stopNginx } = await up();
  // A room with a player on protocol 1 cannot move.
  const draining = await begin(await front.play({ boss: "paper", private: true }));
  const parked = await new BossroomClient(front.url, { storage: memoryStorage() }).createParty();
  onTestFinished(() => parked.leave());
  await parked.ready();
  await until(() => parked.state.phase === "playing" && parked.state.tick > 10);
  const owner = [a, b].find(({ logs }) => logs().some(({ roomId }) => roomId === draining.room.roomId));

  const stopped = down({
    a: () => a.stop("SIGTERM"),
    b: () => b.stop("SIGTERM"),
    // The signal that its image asks for.
    nginx: () => stopNginx("SIGQUIT"),
    redis: () => redis.kill(),
    postgres: () => postgres.stop(),
  });
  await poll(async () => (await owner?.status("/readyz")) === 503);
  await until(() => parked.status === "reconnecting");
  await expectPlaying(draining);

  const { reconnectionToken, roomId, sessionId } = draining.room;
  draining.room.connection.close(4010);
  await draining.closed;
  const seat = { name: "boss", roomId, sessionId, reconnectionToken: reconnectionToken.split(":")[1] };
  const route = { processId: owner?.processId ?? "", publicAddress: `${address}/${owner === a ? "a" : "b"}` };
  const back = await adopt((await new Client(front.url).consumeSeatReservation({ ...seat, ...route })) as StockRoom);
  hold(back.room, FIRE_NORTH);
  await stopped;
  expect(back.messages.result).toMatchObject([{ saved: true, result: { outcome: "victory" } }]);
  expect([await a.exited, await b.exited]).toEqual([0, 0]);

  const { tick } = parked.state;
  await Promise.all([redis.restart(), postgres.start()]);
  await up();
  await until(() => parked.status === "connected" && parked.state.tick > tick);
  expect(parked.state).toMatchObject({ run: 1, phase: "playing" });
  await parked.leave();
});
