import { describe, expect, it } from "vitest";
import { startRedis } from "../cluster/cluster.ts";
import { poll } from "../server/raw.ts";
import { ADMIN_KEY, visit } from "../support/process.ts";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { roomPackFlags, serve } from "./server.ts";

const HYDRA = { boss: { id: "hydra", bodies: { core: { health: 100 } } } };

describe.each(RELEASES)("beside a process of $name", (release) => {
  it("a new one places each order where it can be played, and clears up when the other is killed", async () => {
    const redis = await startRedis();
    const old = await serve(release, [...roomPackFlags([HYDRA]), "--admin-key", ADMIN_KEY], redis.url);
    const fresh = await serve(WORKING_COPY, [...roomPackFlags(), "--admin-key", ADMIN_KEY], redis.url);
    const { order, api, metric } = visit(fresh.url);
    const kept = [await order({ level: 1 }), await order({ level: 1 }), await order({ boss: "paper" })];
    await order({ boss: "hydra" });
    expect([await metric("bossroom_rooms"), await visit(old.url).metric("bossroom_rooms")]).toEqual([3, 1]);
    expect((await api("POST", "/rooms", { boss: "dumy" })).body).toMatchObject({ code: 400, field: "boss" });
    for (const entry of [old, fresh]) expect((await visit(entry.url).api("GET", "/rooms")).body.rooms).toHaveLength(4);

    await old.stop("SIGKILL");
    await poll(async () => (await redis.listed()).length === 3 && (await redis.client.hlen("roomcount")) === 1);
    expect(await redis.listed()).toEqual(kept.sort());
  });
});
