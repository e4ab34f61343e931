import fc from "fast-check";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { checkWebhookSecret } from "../../../src/server/results/index.ts";
import { backOffMs, MAX_IN_FLIGHT } from "../../../src/server/results/outbox.ts";
import { eventually, resultFor, startReceiver, startResults, WEBHOOK_SECRET } from "./rig.ts";

const NO_RETRY = { firstRetryMs: 600_000, maxRetryMs: 600_000 };

test("a result is sent, signed and unchanged, through errors, redirects and dropped sockets until a 2xx", async () => {
  const statuses = [500, 307, 410, undefined, 202];
  const receiver = await startReceiver(({ response }) => {
    const status = statuses.shift();
    response.setHeader("location", "/elsewhere");
    if (!status) response.destroy();
    return status;
  });
  const url = `${receiver.url.replace("//", "//studio:hunter2@")}/hook?token=opensesame`;
  const { results, lines } = await startResults({ url });
  const result = resultFor("a", { metadata: { guild: "Ünïcødé 🐉" } });
  await results.save(result);
  expect(results.backlog()).toBe(1);
  await eventually(() => expect(results.backlog()).toBe(0));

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
  const { results } = await startResults({ url: receiver.url, pacing: { timeoutMs: 600_000 } });
  await results.save(resultFor("slow"));
  await results.save(resultFor("quick"));
  await eventually(() => expect(results.backlog()).toBe(1));

  for (let index = 1; index < MAX_IN_FLIGHT; index++) await results.save(resultFor(`slow-${index}`));
  await results.save(resultFor("queued"));
  await results.save(resultFor("slow-last"));
  await eventually(() => expect(receiver.deliveries.length).toBeGreaterThan(MAX_IN_FLIGHT));
  expect((await results.get("queued"))?.delivery.attempts).toBe(0);
  expect(receiver.ids()).not.toContain("queued");
  receiver.deliveries.find(({ id }) => id === "slow")?.response.end();
  await eventually(() => expect(receiver.ids().slice(-2)).toEqual(["queued", "slow-last"]));
});

test("a receiver that never answers is given up on and asked again", async () => {
  const receiver = await startReceiver(() => undefined);
  const { results } = await startResults({ url: receiver.url, pacing: { timeoutMs: 20 } });
  await results.save(resultFor("a"));
  await eventually(() => expect(receiver.deliveries.length).toBeGreaterThan(1));
  expect((await results.get("a"))?.delivery).toMatchObject({ status: "pending", lastError: "no answer in time" });
});

test("closing tries once more, and the next start sends only what is still unacknowledged", async () => {
  const receiver = await startReceiver(() => 500);
  const { results, dataFolder } = await startResults({ url: receiver.url, pacing: NO_RETRY });
  await Promise.all([results.save(resultFor("taken")), results.save(resultFor("refused"))]);
  await eventually(() => expect(receiver.deliveries).toHaveLength(2));
  receiver.answer = ({ id }) => (id === "taken" ? 200 : 500);
  await results.close(30_000);
  expect(receiver.ids().sort()).toEqual(["refused", "refused", "taken", "taken"]);

  receiver.answer = () => 200;
  const next = await startResults({ dataFolder, url: receiver.url, pacing: NO_RETRY });
  await eventually(() => expect(next.results.backlog()).toBe(0));
  expect(receiver.ids().slice(4)).toEqual(["refused"]);
  expect((await next.results.get("refused"))?.delivery).toMatchObject({ status: "delivered", attempts: 3 });
});

test("closing takes in a save that is under way, and stops at its deadline", async () => {
  const receiver = await startReceiver(({ id }) => (id === "hangs" ? undefined : 200));
  const { results, dataFolder } = await startResults({ url: receiver.url, pacing: { timeoutMs: 600_000 } });
  await Promise.all([results.save(resultFor("hangs")), results.close(20)]);
  expect(results.backlog()).toBe(1);
  const next = await startResults({ dataFolder });
  expect((await next.results.get("hangs"))?.delivery).toMatchObject({ attempts: 1, lastError: "no answer in time" });
});

test("delivering again cuts a back-off short, and reopens a result that was acknowledged", async () => {
  const receiver = await startReceiver(() => 500);
  const { results } = await startResults({ url: receiver.url, pacing: NO_RETRY });
  await results.save(resultFor("a"));
  await eventually(() => expect(receiver.ids()).toEqual(["a"]));
  receiver.answer = () => 200;
  for (const count of [2, 3]) {
    expect((await results.redeliver("a"))?.delivery.status).toBe("pending");
    await eventually(() => expect([results.backlog(), receiver.deliveries.length]).toEqual([0, count]));
  }
  expect(await results.redeliver("unknown")).toBeUndefined();
  expect(results.backlog()).toBe(0);
});

test("the back-off doubles up to its cap, with jitter", () => {
  const pacing = { timeoutMs: 1, firstRetryMs: 1000, maxRetryMs: 300_000 };
  const ceilingsMs = [1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000, 256_000];
  fc.assert(
    fc.property(fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 1e6 })), (attempts) => {
      const share = backOffMs(attempts, pacing) / (ceilingsMs[attempts - 1] ?? 300_000);
      return share >= 0.5 && share <= 1;
    }),
  );
  expect(backOffMs(20, pacing)).not.toBe(backOffMs(20, pacing));
});

test("a secret that passes the check can sign, and one that fails is not quoted", () => {
  const secrets = fc.oneof(
    fc.string({ minLength: 12 }),
    fc.base64String({ minLength: 12, maxLength: 60, size: "max" }),
  );
  fc.assert(
    fc.property(fc.constantFrom("", "whsec_"), secrets, (prefix, key) => {
      const problem = checkWebhookSecret(prefix + key);
      if (problem) expect(problem).not.toContain(key);
      else expect(new Webhook(prefix + key).sign("a", new Date(), "{}")).toMatch(/^v1,/);
    }),
  );
  expect(checkWebhookSecret(WEBHOOK_SECRET)).toBeUndefined();
  expect(checkWebhookSecret("whsec_c2hvcnQ=")).toContain("at least 24 bytes");
  expect(checkWebhookSecret("correct horse battery staple, twice over")).toContain("must be base64");
});
