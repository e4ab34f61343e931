import { expect, test } from "vitest";
import { MAX_IN_FLIGHT, RESERVED_FOR_FRESH } from "../../../src/server/results/outbox.ts";
import { insertResult } from "../../../src/server/store/index.ts";
import { msUntilPauseEnds } from "../../../src/server/store/queries/outbox.ts";
import { eventually, type ResultsRig, resultFor, startReceiver, startResults } from "../results/rig.ts";
import { type NewPlace, waitOf } from "./rig.ts";

const NO_TIMEOUT = { timeoutMs: 600_000 };
const OLDEST_AT_ONCE = MAX_IN_FLIGHT - RESERVED_FOR_FRESH;

async function saveMany({ store, results }: ResultsRig, prefix: string, count: number) {
  await store.write(async (trx) => {
    for (let index = 0; index < count; index++) await insertResult(trx, resultFor(`${prefix}-${index}`));
  });
  results.deliverSoon();
}

const failed = ({ results }: ResultsRig, id: string) =>
  eventually(async () => expect((await results.get(id))?.delivery.attempts).toBe(1));

/** Answers each result once with this status and `Retry-After`, if its id begins with "refused". */
function refusing(status: number, retryAfter: string) {
  const seen = new Set<string>();
  return startReceiver(({ id, response }) => {
    if (!id.startsWith("refused") || seen.has(id)) return 204;
    seen.add(id);
    response.setHeader("retry-after", retryAfter);
    return status;
  });
}

export function testBacklog(newPlace: NewPlace) {
  test("fresh results pass a backlog whose every attempt hangs, and the backlog then drains", async () => {
    const before = await startResults({ place: await newPlace() });
    await saveMany(before, "old", 40);
    await before.close();
    const receiver = await startReceiver(({ id }) => (id.startsWith("old") ? undefined : 204));
    const rig = await startResults({ place: before.place, url: receiver.url, timing: NO_TIMEOUT });
    await eventually(() => expect(receiver.deliveries.length).toBeGreaterThanOrEqual(OLDEST_AT_ONCE));
    await saveMany(rig, "fresh", 10);
    await eventually(() => expect(receiver.ids().filter((id) => id.startsWith("fresh"))).toHaveLength(10));

    receiver.answer = () => 204;
    for (const { response } of receiver.deliveries) response.end();
    await rig.delivered();
    expect(receiver.deliveries).toHaveLength(50);
  });

  test("in a flood, the newest result goes next, and so do a retry and one that is asked for", async () => {
    const receiver = await startReceiver(() => undefined);
    const timing = { ...NO_TIMEOUT, firstRetryMs: 0 };
    const rig = await startResults({ place: await newPlace(), url: receiver.url, timing });
    const sentAfter = async (id: string, status = 204) => {
      const count = receiver.deliveries.length;
      receiver.deliveries
        .findLast((delivery) => delivery.id === id)
        ?.response.writeHead(status)
        .end();
      return eventually(() => receiver.ids()[count] ?? expect.unreachable());
    };
    await rig.save(resultFor("retried"));
    await eventually(() => expect(receiver.ids()).toEqual(["retried"]));
    await saveMany(rig, "flood", MAX_IN_FLIGHT);
    await eventually(() => expect(receiver.deliveries).toHaveLength(MAX_IN_FLIGHT));
    const waiting = await sentAfter("retried", 500);
    await saveMany(rig, "later", 20);
    await rig.save(resultFor("newest"));
    expect(await sentAfter(`flood-${MAX_IN_FLIGHT - 1}`)).toBe("newest");
    expect(await sentAfter(waiting)).toBe("retried");
    await rig.results.redeliver("later-9");
    expect(await sentAfter("retried")).toBe("later-9");
  });

  test.each([429, 503])("a %d with Retry-After holds back every result for that long", async (status) => {
    const receiver = await refusing(status, "1");
    const rig = await startResults({ place: await newPlace(), url: receiver.url });
    const [startMs, { answer }] = [performance.now(), receiver];
    const waitsMs: number[] = [];
    receiver.answer = (delivery) => waitsMs.push(performance.now() - startMs) && answer(delivery);
    await rig.save(resultFor("refused"));
    await failed(rig, "refused");
    await rig.save(resultFor("other"));
    await rig.delivered();
    expect(waitsMs.slice(1).map((ms) => ms > 990)).toEqual([true, true]);
  });

  test("Retry-After is bounded and outlasts a restart, until a result is asked for", async () => {
    const receiver = await refusing(429, "9".repeat(400));
    const first = await startResults({ place: await newPlace(), url: receiver.url });
    await first.save(resultFor("refused"));
    await failed(first, "refused");
    await first.save(resultFor("other"));
    await first.close(30_000);
    const rig = await startResults({ place: first.place, url: receiver.url });
    await eventually(() => expect(rig.results.backlog()).toBe(2));
    expect(receiver.ids()).toEqual(["refused"]);
    const waitsMs = [await rig.store.read(msUntilPauseEnds), await waitOf(rig.store, "refused")];
    expect(waitsMs.map((ms) => Math.ceil(ms / 60_000))).toEqual([5, 60]);
    await rig.results.redeliver("refused");
    await rig.delivered();
  });

  test("with any other status, Retry-After holds back only its own result", async () => {
    const receiver = await refusing(409, new Date(Date.now() + 600_000).toUTCString());
    const rig = await startResults({ place: await newPlace(), url: receiver.url });
    await rig.save(resultFor("refused"));
    await failed(rig, "refused");
    await rig.save(resultFor("other"));
    await eventually(() => expect(receiver.ids()).toEqual(["refused", "other"]));
    expect(Math.round((await waitOf(rig.store, "refused")) / 60_000)).toBe(10);
  });
}
