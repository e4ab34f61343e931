import { readFileSync } from "node:fs";
import { Command } from "commander";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { addSettingFlags, settingsFrom } from "../../src/cli/flags/settings.ts";
import { createServer, type ServerOptions } from "../../src/server/index.ts";
import {
  flagOf,
  labelOf,
  parseSettings,
  SETTINGS,
  type SettingName,
  type Settings,
  variableOf,
} from "../../src/server/settings/index.ts";
import { roomContent } from "../support/server.ts";
import { serve } from "./results/rig.ts";
import { BAD_SETTINGS } from "./setting-examples.ts";

const NAMES = Object.keys(SETTINGS) as SettingName[];
const SECRET = `whsec_${"a".repeat(32)}`;

/** None is the default. */
const EXAMPLES: Required<Settings> = {
  ...{ port: 80, host: "::", data: "results", logLevel: "warn", dev: true, drainSeconds: 0 },
  ...{ replays: false, replayMegabytes: 9, replayDays: 1 },
  ...{ maxPlayers: 8, maxRooms: 7, maxLoad: 18, bots: "expert", reconnectSeconds: 6, clientRooms: false },
  ...{ countdownSeconds: 11, idleSeconds: 12, introSeconds: 13, playerReplayMegabytes: 14 },
  ...{ joinsPerMinute: 5, roomsPerMinute: 4, wrongCodesPerMinute: 3, maxConnections: 2 },
  ...{ trustProxy: ["loopback", "10.0.0.0/8"], origins: ["https://a.example", "http://b.example:81"] },
  ...{ ticketSecret: SECRET, ticketJwks: "https://a.example/keys", ticketIssuer: "123", ticketAudience: "game" },
  ...{ adminKey: "1234567890123456", webhookUrl: "https://a.example/hook", webhookSecret: SECRET },
  ...{ redis: "rediss://:hunter2@a.example/2", publicAddress: "a.example:443/one" },
  ...{ park: true, resumeSeconds: 15, leaseSeconds: 16, unsavedMegabytes: 17 },
  database: "postgres://user:hunter2@a.example/game",
};

function read(flags: string[], env: Record<string, string> = {}) {
  for (const name of ["PORT", ...NAMES.map(variableOf)]) vi.stubEnv(name, env[name]);
  return parseSettings(
    settingsFrom(addSettingFlags(new Command()).exitOverride().parse(flags, { from: "user" }).opts()),
  );
}

afterEach(() => vi.unstubAllEnvs());

describe("settings", () => {
  it("are by default those of a guest server on loopback", () => {
    const settings = read([]);
    expect(settings).toMatchObject({ host: "127.0.0.1", port: 2567, clientRooms: true, dev: false, trustProxy: [] });
    for (const name of ["data", "adminKey", "ticketSecret", "redis"] as const) expect(settings[name]).toBeUndefined();
  });

  it.each([
    ["ticketSecret", "data"],
    ["ticketJwks", "database"],
  ])("can each be a flag or a variable (all but %s and %s)", (...omitted) => {
    const entries = Object.entries(EXAMPLES).filter(([name]) => !omitted.includes(name));
    const flags = entries.flatMap(([name, value]) => {
      if (typeof value !== "boolean") return [flagOf(name), `${value}`];
      return value ? flagOf(name) : flagOf(name).replace("--", "--no-");
    });
    expect(read(flags)).toEqual(Object.fromEntries(entries));
    const env = Object.fromEntries(entries.map(([name, value]) => [variableOf(name), `${value}`]));
    expect(read([], env)).toEqual(Object.fromEntries(entries));
  });

  it("take a flag before its variable, that before PORT, and an empty variable as unset", () => {
    expect(read(["--port", "1"], { BOSSROOM_PORT: "2", PORT: "3" }).port).toBe(1);
    expect(read([], { BOSSROOM_PORT: "2", PORT: "3" }).port).toBe(2);
    expect(read([], { BOSSROOM_PORT: "", PORT: "3" }).port).toBe(3);
    expect(read(["--client-rooms"], { BOSSROOM_CLIENT_ROOMS: "off" }).clientRooms).toBe(true);
  });

  it.each(["bossroom", "bossroom-0", "bossroom-redis", "bossroom-database", "bossroom-data", "bossroom-admin"])(
    "are not changed by what Kubernetes sets for a Service named %s",
    (service) => {
      const prefix = service.toUpperCase().replace("-", "_");
      for (const [protocol, address] of [
        ["tcp", "10.96.0.7"],
        ["udp", "172.20.0.7"],
        ["sctp", "192.168.0.7"],
        ["tcp", "[fd00:10:96::7]"],
      ] as const) {
        const [link, named] = [`${protocol}://${address}:80`, `${prefix}_PORT_80_${protocol.toUpperCase()}`];
        const links = {
          ...{ [`${prefix}_SERVICE_HOST`]: address, [`${prefix}_SERVICE_PORT`]: "80", [`${prefix}_PORT`]: link },
          ...{ [named]: link, [`${named}_PROTO`]: protocol, [`${named}_PORT`]: "80", [`${named}_ADDR`]: address },
        };
        expect(read([], links)).toEqual(read([]));
        expect(read([], { ...links, PORT: "3" }).port).toBe(3);
        expect(read([], { ...links, PORT: link }).port).toBe(2567);
      }
    },
  );

  it("have no name but the port's that a Service's variable could have", () => {
    const ofAService = /_(PORT|SERVICE_HOST|SERVICE_PORT_\w+|PORT_\d+_\w+)$/;
    expect(NAMES.map(variableOf).filter((name) => ofAService.test(name))).toEqual(["BOSSROOM_PORT"]);
  });

  it.each([
    "80a",
    ":80",
    "65536",
    "10.96.0.7:80",
    "http://10.96.0.7:80",
    "tcp://0.0.0.0:80",
    "tcp://game:80",
    "tcp://",
  ])("name the variable that has the port %s", (value) => {
    expect(() => read([], { BOSSROOM_PORT: value, PORT: "3" })).toThrow("--port (BOSSROOM_PORT): must be a whole");
    expect(() => read([], { BOSSROOM_PORT: "tcp://10.96.0.7:80", PORT: value })).toThrow("--port (PORT): must be");
    expect(read(["--port", "1"], { PORT: value }).port).toBe(1);
  });

  it("do not pass over a Service's address where a URL of Redis or PostgreSQL belongs", () => {
    for (const name of ["redis", "database"] as const)
      expect(() => read([], { [variableOf(name)]: "tcp://10.96.0.7:80" })).toThrow(`${labelOf(name)}: `);
  });

  it("take a list with spaces, a last comma and a Windows line end", () => {
    const { origins } = read([], { BOSSROOM_ORIGINS: "capacitor://localhost , tauri://localhost,\r" });
    expect(origins).toEqual(["capacitor://localhost", "tauri://localhost"]);
  });

  const bad = [
    ...Object.entries(BAD_SETTINGS),
    ["host", ""],
    ["data", ""],
    ["ticketIssuer", ""],
    ["publicAddress", "a:b"],
    ...[",", "*", "null", "localhost:3000", "capacitor://", "tauri:localhost", "tauri://localhost/play"].map(
      (origin) => ["origins", origin],
    ),
    ["origins", "https://user:hunter2@a.example"],
    ["origins", "https://a.example/?hunter2"],
  ];
  it.each(bad as [SettingName, string][])("name a bad %s, and do not repeat it", (name, value) => {
    expect(() => read([flagOf(name), value])).toThrow(`${labelOf(name)}: `);
    expect(() => read([flagOf(name), value])).not.toThrow("hunter2");
  });

  it("name a switch that is neither on nor off", () => {
    expect(() => read([], { BOSSROOM_DEV: "maybe" })).toThrow("BOSSROOM_DEV: must be true or false");
  });

  it.each<[SettingName[], string]>([
    [["redis"], "--redis (BOSSROOM_REDIS) needs --public-address"],
    [["publicAddress"], "needs --redis"],
    [["webhookUrl", "data"], "needs --webhook-secret"],
    [["webhookUrl", "webhookSecret"], "needs --data or --database"],
    [["data", "database"], "--data (BOSSROOM_DATA) and --database cannot both be set"],
    [["webhookSecret"], "needs --webhook-url"],
    [["ticketIssuer"], "needs --ticket-secret or --ticket-jwks"],
    [["ticketAudience"], "needs --ticket-secret or --ticket-jwks"],
    [["ticketSecret", "ticketJwks"], "cannot both be set"],
  ])("refuse just %j", (names, message) => {
    expect(() => parseSettings(Object.fromEntries(names.map((name) => [name, EXAMPLES[name]])))).toThrow(message);
  });

  it("are each in the hosting guide, with the default that they have", () => {
    const rows = readFileSync("docs/hosting.md", "utf8").matchAll(/^\| `(--[\w-]+)[^|]*\| (?:`(.*?)` )?\|/gm);
    const defaults = read([]);
    const expected = NAMES.map((name) => {
      const usual = defaults[name];
      if (typeof usual !== "boolean") return [flagOf(name), `${usual ?? ""}`];
      return [usual ? flagOf(name).replace("--", "--no-") : flagOf(name), ""];
    });
    expect(Object.fromEntries([...rows].map(([, flag, usual = ""]) => [flag, usual]))).toEqual({
      ...Object.fromEntries(expected),
      "--content": "",
      "--no-built-in": "",
    });
  });
});

describe("createServer", () => {
  const start = (options: object) =>
    createServer({ logLevel: "silent", content: roomContent(), ...(options as ServerOptions) });

  it("names what is wrong, and can then be called again", async () => {
    const port = Number(new URL(await serve(() => {})).port);
    await expect(start({ port })).rejects.toThrow(/^--port .* already in use/);
    await expect(start({ port: 0, maxRoom: 3 })).rejects.toThrow('"maxRoom"');
    await expect(start({ port: 0, onResult: "log" })).rejects.toThrow('"onResult": must be a function');
    await expect(start({ port: 0, ticketSecret: SECRET, authenticate: () => {} })).rejects.toThrow(
      "cannot both be set",
    );
    const server = await start({ port: 0 });
    onTestFinished(server.close);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  });
});
