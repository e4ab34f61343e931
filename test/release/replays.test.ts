import path from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/process.ts";
import { until } from "../support/server.ts";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { clientOf, FIRE_NORTH, play, startRun } from "./player.ts";
import { roomPackFlags, serve } from "./server.ts";

it.each(RELEASES)("$name opens a replay with inputs and commands that it does not know", async (release) => {
  const data = scratchFolder();
  const server = await serve(WORKING_COPY, [...roomPackFlags(), "--data", data]);
  const controls = { aimDistance: 200, ally: 1, use: true, ability6: true };
  const ada = await play(clientOf(WORKING_COPY, server.url).createParty({ boss: "paper" }), controls);
  await startRun(ada);
  expect(await ada.session.ping()).toBeUndefined();
  ada.controls = { ...controls, ...FIRE_NORTH };
  const { result } = await until(() => ada.session.result);
  await ada.session.leave();
  await server.stop("SIGINT");

  const file = path.join(data, "replays", result.replay ?? "");
  expect(await release.report("replay", file)).toMatchObject({ exitCode: 0, json: { result: { id: result.id } } });
  expect((await WORKING_COPY.report("replay", file, "--verify")).exitCode).toBe(0);
});
