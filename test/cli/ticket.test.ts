import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ticketCommand } from "../../src/cli/commands/ticket.ts";
import { createTicketVerifier } from "../../src/server/tickets/index.ts";

const secret = "a-shared-secret-of-32-characters";

beforeEach(() => void vi.stubEnv("BOSSROOM_TICKET_SECRET", secret));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function ticket(...args: string[]) {
  const print = vi.spyOn(console, "log").mockImplementation(() => {});
  const command = ticketCommand().exitOverride();
  await command.configureOutput({ writeErr: () => {} }).parseAsync(args, { from: "user" });
  return print.mock.calls.join("\n");
}

test("it prints a ticket that the server takes, and nothing else", async () => {
  vi.stubEnv("BOSSROOM_TICKET_ISSUER", "studio");
  const who = ["--user", "ada", "--name", "Ada", "--ship", "lancer", "--room", "r1", "--loadout", '{"weapon":"rifle"}'];
  const printed = await ticket(...who, "--ticket-secret", `${secret}!`, "--ticket-audience", "game");
  expect(await createTicketVerifier({ secret: `${secret}!`, issuer: "studio", audience: "game" })(printed)).toEqual({
    userId: "ada",
    name: "Ada",
    ship: "lancer",
    room: "r1",
    loadout: { weapon: "rifle" },
  });
});

test("--json adds the claims, and variables are read as the server reads them", async () => {
  vi.stubEnv("BOSSROOM_TICKET_SECRET", `${secret}\n`);
  vi.stubEnv("BOSSROOM_TICKET_ISSUER", "");
  const { ticket: token, claims } = JSON.parse(await ticket("--user", "ada", "--expires", "90", "--json"));
  expect(claims).toEqual({ sub: "ada", iat: expect.any(Number), exp: claims.iat + 90 });
  expect(await createTicketVerifier({ secret })(token)).toEqual({ userId: "ada" });
});

test.each([
  [["--ticket-secret", ""], "--ticket-secret or BOSSROOM_TICKET_SECRET"],
  [["--expires", "soon"], "whole number"],
  [["--expires", "0"], "whole number"],
  [["--loadout", "{weapon}"], "must be JSON"],
  [["--loadout", '{"modifiers":{"speed":9}}'], '"loadout.modifiers.speed"'],
])("%j is refused", async (args, message) => {
  await expect(ticket("--user", "ada", ...args)).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringContaining(message),
  });
});
