import { Client } from "@colyseus/sdk";
import type { DelayProxy } from "../../loadtest/delay-proxy.ts";
import { waitFor } from "../../scripts/wait.ts";
import type { BossroomClient } from "../../src/client/index.ts";
import { type BossRoomState, ROOM_NAME } from "../../src/schema/index.ts";

/** From the first request to the first scene that has the boss in it. */
export interface Join {
  /** Through the proxy, both ways: HTTP's headers and the socket's frames too. */
  bytes: number;
  seconds: number;
}

const LIMIT_MS = 60_000;
const FRAME_MS = 16;

/** `client` goes through the proxy. Without `boss`, it is a random one. */
export async function joinFight(proxy: DelayProxy, client: BossroomClient, boss?: string): Promise<Join> {
  const stop = start(proxy);
  const session = await client.createParty({ name: "Ada", bots: "competent", ...(boss && { boss }) });
  await session.ready();
  await waitForFight(() => {
    const scene = session.frame(performance.now());
    return Boolean(scene.boss?.kind.id) && scene.enemies.length > 0;
  });
  const join = stop();
  await session.leave();
  return join;
}

/** With the stock SDK, which names no protocol. */
export async function joinWithProtocol1(proxy: DelayProxy, boss: string): Promise<Join> {
  const stop = start(proxy);
  const sdk = new Client(`http://127.0.0.1:${proxy.port}`);
  const room = await sdk.create<BossRoomState>(ROOM_NAME, { name: "Ada", bots: "competent", boss, private: true });
  room.send("ready");
  await waitForFight(() => room.state.enemies?.size > 0);
  const join = stop();
  await room.leave();
  return join;
}

function start(proxy: DelayProxy): () => Join {
  const [bytes, startMs] = [proxy.bytes, performance.now()];
  return () => ({ bytes: proxy.bytes - bytes, seconds: (performance.now() - startMs) / 1000 });
}

function waitForFight(isInView: () => boolean): Promise<void> {
  return waitFor("the fight to come into view", LIMIT_MS, isInView, FRAME_MS);
}
