import type { SettingName } from "../../src/server/settings.ts";

/** As written in a flag or a variable. The settings left out are switches, or take any text. */
export const BAD_SETTINGS = {
  port: "65536",
  replayMegabytes: "1GB",
  replayDays: "0",
  logLevel: "loud",
  maxPlayers: "9",
  maxRooms: "0",
  bots: "genius",
  reconnectSeconds: "1.5",
  countdownSeconds: "0",
  idleSeconds: "never",
  joinsPerMinute: "-1",
  roomsPerMinute: "many",
  wrongCodesPerMinute: "1e3",
  maxConnections: "0",
  trustProxy: "loopback,nginx",
  origins: "https://game.example.com/play",
  ticketSecret: "hunter2",
  ticketJwks: "file:///keys.json",
  adminKey: "hunter2",
  webhookUrl: "example.com/hook?key=hunter2",
  drainSeconds: "10m",
  redis: "http://:hunter2@127.0.0.1",
  publicAddress: "wss://game.example.com",
} satisfies Partial<Record<SettingName, string>>;
