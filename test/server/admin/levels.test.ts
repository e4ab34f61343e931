import { expect, test } from "vitest";
import { canPlay } from "../../../src/rooms/config.ts";
import { roomContent } from "../../support/server.ts";
import { startApi } from "./api.ts";

const levels = [
  { kind: "boss", boss: "pair" },
  { kind: "boss", boss: "paper" },
  { kind: "normal", duration: 1 },
];
const content = roomContent([{ runs: { trek: { levels } } }]);

test.each([
  [{ level: 4 }, 'the mode "trek" ends with level 3'],
  [{ level: 3, boss: "dummy" }, "has its last boss on level 2"],
  [{ level: 0 }, '"level"'],
  [{ level: 1.5 }, '"level"'],
  [{ level: "2" }, '"level"'],
])("an order with %j is a 400 that names the level", async (order, fault) => {
  const { call, service } = await startApi(undefined, { content });
  const { body } = await call("POST", "/rooms", { mode: "trek", ...order });
  expect(body).toEqual({ code: 400, field: "level", error: expect.stringContaining(fault) });
  expect(service.rooms.size).toBe(0);
});

test("content can play a fight whose mode, boss and level it has", () => {
  for (const fight of [{}, { level: 3 }, { level: 2, boss: "dummy" }])
    expect(canPlay(content, { mode: "trek", ...fight })).toBe(true);
  for (const fight of [{ mode: "other" }, { level: 4 }, { boss: "other" }])
    expect(canPlay(content, { mode: "trek", ...fight })).toBe(false);
});
