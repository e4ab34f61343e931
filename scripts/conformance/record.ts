import { setTimeout as delay } from "node:timers/promises";
import { Protocol } from "@colyseus/sdk";
import seedrandom from "seedrandom";
import { WebSocket } from "ws";
import { startDelayProxy } from "../../loadtest/delay-proxy.ts";
import { Pilot } from "../../src/bots/index.ts";
import { ABILITY_BUTTONS, BossroomClient, type Controls, type Scene, type Session } from "../../src/client/index.ts";
import type { Recording } from "../../src/conformance/kit.ts";
import { CATALOGUE_PATH, PROTOCOL_VERSION, ROOM_NAME } from "../../src/schema/index.ts";
import { FedClient } from "./fed-client.ts";
import type { Fight } from "./fights.ts";

const LINK = { roundTripMs: 150, jitterMs: 20 };
const FRAME_MS = 28;
/** Long enough to show the choice. */
const CHOOSING_MS = 600;

/** Plays a fight on a server that is in dev mode, through a slow link. `onRoom` is told where. */
export async function record(
  url: string,
  name: string,
  fight: Fight,
  onRoom: (id: string) => void,
): Promise<Recording> {
  const { about, seconds, mode, ship, dev, role = "player", frameMs = FRAME_MS } = fight;
  const proxy = await startDelayProxy({ target: { host: "127.0.0.1", port: Number(new URL(url).port) }, ...LINK });
  const party = { name: "Zoë 🚀", mode, ship, bots: "competent" } as const;
  const host = role === "spectator" ? await new BossroomClient(url).createParty(party) : undefined;
  const reservation = await (host
    ? reserve(url, "join", { code: host.state.lobby.code, spectate: true })
    : reserve(url, "create", { ...party, private: true }));
  onRoom(reservation.roomId);

  const recording: Recording = { about, reservation, role, parts: {}, steps: [] };
  const { processId, roomId, sessionId } = reservation;
  const socket = new WebSocket(`ws://127.0.0.1:${proxy.port}/${processId}/${roomId}?sessionId=${sessionId}`);
  const getPart = async (part: string): Promise<string> =>
    (recording.parts[part] = await (await fetch(url + CATALOGUE_PATH + part)).text());
  const client = new FedClient({ reservation, role, getPart, send: (frame) => socket.send(frame) });
  socket.on("message", (frame: Buffer) => {
    if (isTrace(frame)) return;
    recording.steps.push({ receive: frame.toString("base64") });
    void client.receive(Uint8Array.from(frame));
  });
  while (!client.session && socket.readyState !== socket.CLOSED) await delay(10);
  if (!client.session) throw new Error(`The socket of ${name} closed before its first patch.`);

  const steer = restlessPilot(name);
  const stopAsking = ask(client.session);
  void (host ?? client.session).dev({ ...dev, seed: name });
  let controls: Record<string, number | boolean> = {};
  const startMs = performance.now();
  for (let nowMs = 0; nowMs < seconds * 1000; nowMs = Math.round(10 * (performance.now() - startMs)) / 10) {
    recording.steps.push({ frame: nowMs, controls });
    controls = written(steer(client.frame(nowMs, controls).scene, client.session.seat ?? 0));
    await delay(frameMs);
  }

  stopAsking();
  socket.removeAllListeners("message").terminate();
  client.close();
  await Promise.all([host?.leave(), proxy.close()]);
  return recording;
}

/** A trace names the files of whoever records. */
function isTrace(frame: Buffer): boolean {
  return frame[0] === Protocol.ROOM_DATA && frame.toString("utf8", 2, 7) === "trace";
}

async function reserve(url: string, method: string, options: object): Promise<Recording["reservation"]> {
  const body = JSON.stringify({ ...options, protocol: PROTOCOL_VERSION });
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${url}/matchmake/${method}/${ROOM_NAME}`, { method: "POST", headers, body });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Recording["reservation"];
}

/** What a player asks for besides: pings, upgrades and another run. */
function ask(session: Session): () => void {
  session.on("offer", ({ upgrades: [first] }) => setTimeout(() => session.chooseUpgrade(first?.id ?? ""), CHOOSING_MS));
  session.on("result", () => session.ready());
  const timer = setInterval(() => {
    const [on] = session.state.enemies.keys();
    void session.ping(on ? { kind: "attack", on: Number(on) } : {});
  }, 7000);
  return () => clearInterval(timer);
}

/** A bot that also holds buttons at random, so that all of a kit is used, and in ways that no bot would. */
function restlessPilot(seed: string): (scene: Scene, seat: number) => Partial<Controls> {
  const [pilot, random] = [new Pilot("competent", seed), seedrandom.alea(seed)];
  const buttons = [...ABILITY_BUTTONS.slice(0, 4), "dash", "use"];
  let whim: Partial<Controls> = {};
  let framesLeft = 0;
  return (scene, seat): Partial<Controls> => {
    if (framesLeft-- <= 0) {
      const button = buttons[Math.floor(2 * buttons.length * random())];
      whim = button ? { [button]: true, fire: random() < 0.5, aimDistance: 500 * random() } : {};
      framesLeft = 30 * random();
    }
    return { ...pilot.decide(scene, seat), ...whim };
  };
}

function written(controls: Partial<Controls>): Record<string, number | boolean> {
  const set = Object.entries(controls).filter(([, value]) => value);
  return Object.fromEntries(set.map(([key, value]) => [key, value === true || Number(Number(value).toFixed(2))]));
}
