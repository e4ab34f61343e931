import { expect, it } from "vitest";
import { TRACE_LINES_PER_SECOND } from "../../src/rooms/runs/live-trace.ts";
import { printTraces } from "../../src/server/dev/print-traces.ts";
import { startWatchedServer } from "../server/watched.ts";
import { roomContent, startTestServer, until } from "../support/server.ts";

const withTriggers = (...triggers: object[]) =>
  roomContent([{ boss: { id: "dummy", bodies: { core: { health: 1e6 } }, triggers } }]);

it("a room logs each place of a cut once, its total at the end, and counts them all", async () => {
  const echo = (signal: string) => [
    { when: { every: 0.1 }, do: [{ signal }] },
    { when: { signal }, do: [{ signal }] },
  ];
  const { fight, logs, metric } = await startWatchedServer({ content: withTriggers(...echo("ding"), ...echo("dong")) });
  expect(await metric("bossroom_script_cuts_total")).toBe(0);
  const { hosted } = await fight();
  const { simulation, header } = hosted.runs.current ?? expect.unreachable();
  await until(() => simulation.tick > 15);
  await hosted.close();
  const cuts = 2 * Math.floor((simulation.tick - 1) / 3);
  const place = { msg: "script cut", runId: header.id, file: "0.yaml", reason: expect.stringContaining("64 triggers") };
  expect(logs).toMatchObject([
    { ...place, field: "boss.triggers[1]" },
    { ...place, field: "boss.triggers[3]" },
    { msg: "run ended with script cuts", runId: header.id, cuts, places: 2 },
  ]);
  expect(await metric("bossroom_script_cuts_total")).toBe(cuts);
});

async function startTraced(dev: boolean, ...triggers: object[]) {
  const server = await startTestServer({ dev, content: withTriggers(...triggers) });
  const printed: string[] = [];
  printTraces(server.service, (line) => printed.push(line));
  const clients = [await server.play({ protocol: 2 }), await server.play()] as const;
  const [newer = [], older = []] = clients.map(({ room }) => {
    const lines: string[] = [];
    room.onMessage("trace", (more: string[]) => lines.push(...more));
    room.send("ready");
    return lines;
  });
  await until(() => clients.every(({ room }) => room.state.tick > 40));
  return { printed, newer, older, room: clients[0].room };
}

const GREETING = { when: "started", do: [{ announce: "Hello" }] };

it("dev mode gives the trace to the terminal and to protocol 2 clients, and counts repeats", async () => {
  const { printed, newer, older, room } = await startTraced(
    true,
    GREETING,
    {
      ...{ when: { every: 0.1 }, if: "fight.time < 0" },
      do: [{ heal: 1 }],
    },
    { when: { after: 1.5 }, do: ["win"] },
  );
  await until(() => newer.some((line) => /fight.time < 0 is false \(1\d times up to 1\.\d+\)$/.test(line)));
  expect(newer.slice(0, 2)).toEqual([
    expect.stringContaining("when started"),
    expect.stringContaining('announce "Hello"'),
  ]);
  expect(printed).toEqual([`Trace of room ${room.roomId}:`, ...newer]);
  expect(older).toEqual([]);
});

it("a busy script is held to the limit", async () => {
  const { newer } = await startTraced(true, {
    when: "started",
    do: Array(100)
      .fill(0)
      .map(() => ({ heal: 1 })),
  });
  expect(newer.slice(TRACE_LINES_PER_SECOND)).toEqual([`… ${101 - TRACE_LINES_PER_SECOND} lines left out`]);
});

it("without --dev there is no trace", async () => {
  expect(await startTraced(false, GREETING)).toMatchObject({ printed: [], newer: [], older: [] });
});
