import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { addLoadtestFlags } from "../../src/cli/flags/loadtest.ts";

afterEach(() => void vi.unstubAllEnvs());

test("the load test takes the server's ticket variables, and a flag wins over its variable", () => {
  vi.stubEnv("BOSSROOM_TICKET_SECRET", "from the environment");
  vi.stubEnv("BOSSROOM_TICKET_ISSUER", "studio");
  vi.stubEnv("BOSSROOM_TICKET_AUDIENCE", "game");
  const flagsOf = (...args: string[]) => addLoadtestFlags(new Command()).parse(args, { from: "user" }).opts();
  expect(flagsOf()).toMatchObject({
    ticketSecret: "from the environment",
    ticketIssuer: "studio",
    ticketAudience: "game",
  });
  expect(flagsOf("--ticket-issuer", "other").ticketIssuer).toBe("other");
  expect(addLoadtestFlags(new Command()).helpInformation()).not.toContain("from the environment");

  vi.stubEnv("BOSSROOM_TICKET_SECRET", "");
  expect(flagsOf().ticketSecret).toBeUndefined();
});
