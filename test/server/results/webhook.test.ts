import fc from "fast-check";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { backOffMs } from "../../../src/server/results/outbox.ts";
import { retryAfterMs } from "../../../src/server/results/retry-after.ts";
import { checkWebhookSecret } from "../../../src/server/results/webhook.ts";
import { WEBHOOK_SECRET } from "./rig.ts";

test("the back-off doubles up to its cap, with jitter", () => {
  const timing = { timeoutMs: 1, firstRetryMs: 1000, maxRetryMs: 300_000 };
  const ceilingsMs = [1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000, 256_000];
  fc.assert(
    fc.property(fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 1e6 })), (attempts) => {
      const share = backOffMs(attempts, timing) / (ceilingsMs[attempts - 1] ?? 300_000);
      return share >= 0.5 && share <= 1;
    }),
  );
  expect(backOffMs(20, timing)).not.toBe(backOffMs(20, timing));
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

test.each([
  ["120", 120],
  ["1.5", 1.5],
  ["Wed, 07 Jan 2015 10:02:00 GMT", 120],
  ["Wednesday, 07-Jan-15 10:02:00 GMT", 120],
  ["Wed Jan  7 10:02:00 2015", 120],
  ["Wed, 07 Jan 2015 11:02:00 +0100", 120],
  ["Wed, 07 Jan 2015 09:00:00 GMT", 0],
  ["Wed, 99 Jan 2015 10:02:00 GMT", 0],
  ...["", "0", "-5", "soon", "soon 2050", "1e9", "0x10", "Infinity", "120 s"].map((junk) => [junk, 0] as const),
] as const)("a Retry-After of %j is %d seconds, by the receiver's clock and in any zone", (written, seconds) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(retryAfterMs({ "retry-after": written, date: "Wed, 07 Jan 2015 10:00:00 GMT" })).toBe(1000 * seconds);
});

test("without the receiver's Date, a date is read by our own clock", () => {
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  expect(Math.round(retryAfterMs({ "retry-after": inAnHour }) / 60_000)).toBe(60);
});
