import { matchMaker } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { Refused } from "../../../src/rooms/refusal.ts";
import { startApi } from "./api.ts";

test("when the driver refuses to look a room up, every way to that room answers 503", async () => {
  const { call, join, url } = await startApi();
  const message = "This room is being restored.";
  vi.spyOn(matchMaker.driver, "findOne").mockRejectedValue(new Refused("unavailable", message));
  await expect(join((sdk) => sdk.joinById("away", {}))).rejects.toMatchObject({ code: 503, message });
  await expect(join((sdk) => sdk.reconnect("away:token"))).rejects.toMatchObject({ code: 503, message });
  expect((await fetch(`${url}/invite?room=away`)).status).toBe(503);
  const answers = [
    await call("GET", "/rooms/away"),
    await call("DELETE", "/rooms/away"),
    await call("POST", "/rooms/away/kick", { seat: "1" }),
    await call("POST", "/rooms/away/signals", { name: "yield" }),
  ];
  for (const answer of answers) expect(answer).toEqual({ status: 503, body: { code: 503, error: message } });
});
