import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { MAX_IN_FLIGHT } from "../../../src/server/results/outbox.ts";
import { claimDue, releaseClaim } from "../../../src/server/store/queries/outbox.ts";
import { eventually, resultFor, startReceiver, startResults, WEBHOOK_SECRET } from "../results/rig.ts";
import type { NewPlace } from "./rig.ts";

const NO_RETRY = { firstRetryMs: 600_000, maxRetryMs: 600_000 };
const NO_TIMEOUT = { timeoutMs: 600_000 };

export function testOutbox(newPlace: NewPlace) {
  const start = async (options: Parameters<typeof startResults>[0]) =>
    startResults({ ...options, place: await newPlace() });

  test("a result is sent, signed and unchanged, through errors, redirects and dropped sockets until a 2xx", async () => {
    const statuses = [500, 307, 410, undefined, 202];
    const receiver = await startReceiver(({ response }) => {
      const status = statuses.shift();
      response.setHeader("location", "/elsewhere");
      if (!status) response.destroy();
      return status;
    });
    const url = `${receiver.url.replace("//", "//studio:hunter2@")}/hook?token=opensesame`;
    const { results, lines, save, delivered } = await start({ url });
    const result = resultFor("a", { metadata: { guild: "Ünïcødé 🐉" } });
    await save(result);
    await delivered();

    const stored = await results.get("a");
    expect(stored?.delivery).toMatchObject({ status: "delivered", attempts: 5, lastError: null });
    expect(receiver.ids()).toEqual(["a", "a", "a", "a", "a"]);
    for (const { url, headers, body } of receiver.deliveries) {
      expect([url, headers.authorization]).toEqual(["/hook?token=opensesame", `Basic ${btoa("studio:hunter2")}`]);
      expect(new Webhook(WEBHOOK_SECRET).verify(body, headers as Record<string, string>)).toEqual({
        type: "run.finished",
        timestamp: stored?.storedAt,
        data: result,
      });
    }
    expect(lines).toMatchObject([{ error: "HTTP 500" }, { error: "HTTP 307" }, { error: "ECONNRESET" }]);
    expect(JSON.stringify(lines)).not.toMatch(/hunter2|opensesame|whsec/);
  });

  test("a delivery that hangs holds up no other, and only so many are in flight", async () => {
    const receiver = await startReceiver(({ id }) => (id.startsWith("slow") ? undefined : 200));
    const { results, save } = await start({ url: receiver.url, timing: NO_TIMEOUT });
    await save(resultFor("slow"));
    await save(resultFor("quick"));
    await eventually(async () =>
      expect([results.backlog(), (await results.get("quick"))?.delivery.status]).toEqual([1, "delivered"]),
    );

    for (let index = 1; index < MAX_IN_FLIGHT; index++) await save(resultFor(`slow-${index}`));
    await eventually(() => expect(receiver.deliveries.length).toBeGreaterThan(MAX_IN_FLIGHT));
    await save(resultFor("queued"));
    await save(resultFor("slow-last"));
    expect((await results.get("queued"))?.delivery.attempts).toBe(0);
    expect(receiver.ids()).not.toContain("queued");
    receiver.deliveries.find(({ id }) => id === "slow")?.response.end();
    await eventually(() => expect(receiver.ids().slice(-2)).toEqual(["queued", "slow-last"]));
  });

  test("a receiver that never answers is given up on and asked again", async () => {
    const receiver = await startReceiver(() => undefined);
    const { results, save } = await start({ url: receiver.url, timing: { timeoutMs: 20 } });
    await save(resultFor("a"));
    await eventually(() => expect(receiver.deliveries.length).toBeGreaterThan(1));
    expect((await results.get("a"))?.delivery).toMatchObject({ status: "pending", lastError: "no answer in time" });
  });

  test("closing tries once more, and the next start sends only what is still unacknowledged", async () => {
    const receiver = await startReceiver(() => 500);
    const { place, save, close } = await start({ url: receiver.url, timing: NO_RETRY });
    await Promise.all([save(resultFor("taken")), save(resultFor("refused"))]);
    await eventually(() => expect(receiver.deliveries).toHaveLength(2));
    receiver.answer = ({ id }) => (id === "taken" ? 200 : 500);
    await close(30_000);
    expect(receiver.ids().sort()).toEqual(["refused", "refused", "taken", "taken"]);

    receiver.answer = () => 200;
    const next = await startResults({ place, url: receiver.url, timing: NO_RETRY });
    await next.delivered();
    expect(receiver.ids().slice(4)).toEqual(["refused"]);
    expect((await next.results.get("refused"))?.delivery).toMatchObject({ status: "delivered", attempts: 3 });
  });

  test("closing takes in what has just been stored, and stops at its deadline", async () => {
    const receiver = await startReceiver(({ id }) => (id === "hangs" ? undefined : 200));
    const first = await start({ url: receiver.url, timing: NO_TIMEOUT });
    await first.save(resultFor("last"));
    await first.close(30_000);
    expect(receiver.ids()).toEqual(["last"]);

    const { results, place, save, close } = await startResults({
      place: first.place,
      url: receiver.url,
      timing: NO_TIMEOUT,
    });
    await save(resultFor("hangs"));
    await eventually(() => expect(receiver.ids()).toContain("hangs"));
    await close(20);
    expect(results.backlog()).toBe(1);
    const next = await startResults({ place });
    expect((await next.results.get("hangs"))?.delivery).toMatchObject({
      status: "off",
      attempts: 1,
      lastError: "no answer in time",
    });
  });

  test("a result that is asked for while it is being sent is sent again only once that attempt has failed", async () => {
    const receiver = await startReceiver(() => undefined);
    const { results, save, delivered } = await start({ url: receiver.url, timing: { ...NO_RETRY, ...NO_TIMEOUT } });
    await save(resultFor("a"));
    await eventually(() => expect(receiver.ids()).toEqual(["a"]));
    await results.redeliver("a");
    receiver.answer = () => 200;
    await save(resultFor("b"));
    await eventually(() => expect(receiver.ids()).toEqual(["a", "b"]));
    receiver.deliveries[0]?.response.writeHead(500).end();
    await delivered();
    expect(receiver.ids()).toEqual(["a", "b", "a"]);
  });

  test("a dead process's claim is taken up, and what it reports late changes nothing", async () => {
    const dead = await start({});
    await dead.save(resultFor("a"));
    const options = { count: 1, claimMs: 300, isOnlyExpedited: false, isShared: dead.store.isShared };
    const [{ claim = "" } = {}] = await dead.store.write((trx) => claimDue(trx, options));
    await dead.close();

    const receiver = await startReceiver();
    const { results, store, delivered } = await startResults({ place: dead.place, url: receiver.url });
    await delivered();
    await store.write((trx) => releaseClaim(trx, { id: "a", claim, attempt: { error: "late", retryInMs: 1 } }));
    expect((await results.get("a"))?.delivery).toMatchObject({ status: "delivered", attempts: 1, lastError: null });
    expect(receiver.ids()).toEqual(["a"]);
  });

  test("delivering again cuts a back-off short, and reopens a result that was acknowledged", async () => {
    const receiver = await startReceiver(() => 500);
    const { results, save, delivered } = await start({ url: receiver.url, timing: NO_RETRY });
    await save(resultFor("a"));
    await eventually(() => expect(receiver.ids()).toEqual(["a"]));
    receiver.answer = () => 200;
    for (const count of [2, 3]) {
      expect((await results.redeliver("a"))?.delivery.status).toBe("pending");
      await delivered();
      expect(receiver.deliveries).toHaveLength(count);
    }
    expect(await results.redeliver("unknown")).toBeUndefined();
    expect(results.backlog()).toBe(0);
  });
}
