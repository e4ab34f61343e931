import { expect, it } from "vitest";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { serve } from "./server.ts";

it.each(RELEASES)("the load test of $name passes on the new server, with churn", async (release) => {
  const { url } = await serve(WORKING_COPY);
  const load = ["--rooms", "2", "--players", "3", "--skill", "novice", "--duration", "12", "--churn", "30"];
  const { exitCode, json } = await release.report("loadtest", "--url", url, ...load);
  expect(exitCode, JSON.stringify([json.stoppedBy, json.errors])).toBe(0);
  // Bots did drop, and did leave and join again.
  expect(json.timings.reconnectMs.count).toBeGreaterThan(0);
  expect(json.timings.joinMs.count).toBeGreaterThan(6);
  // It could still read the server's metrics.
  expect(json.server.stepsPerSecond).toBeGreaterThan(0);
});
