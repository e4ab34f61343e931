import { expect, it } from "vitest";
import { parseSettings } from "../../src/server/settings/index.ts";
import { readRedisUrl } from "../../src/server/settings/redis-url.ts";

const parse = (redis: string) => parseSettings({ redis, publicAddress: "a.example:443" }).redis as string;

it.each<[string, object]>([
  ["redis://a.example", { host: "a.example", port: 6379, db: 0, password: undefined, tls: undefined }],
  [" REDISS://default:pw@a.example.:6380/2\r\n", { port: 6380, db: 2, tls: { servername: "a.example" } }],
  ["rediss://10.0.0.1/", { host: "10.0.0.1", tls: { servername: undefined } }],
  [
    "rediss://:pw@[fd00::1]:6380",
    { host: "fd00::1", username: undefined, password: "pw", tls: { servername: undefined } },
  ],
  ["rediss://:a+b/c=@a.example:6380/0", { host: "a.example", password: "a+b/c=" }],
  ["redis://ada:12/34@a.example", { host: "a.example", username: "ada", password: "12/34" }],
  ["redis://ada:12#?@a.example/1?family=6", { host: "a.example", password: "12#?", db: 1, family: 6 }],
  ["redis://ada%40b:p%2Fw%@a.example", { username: "ada@b", password: "p/w%" }],
  ["redis://a.example?password=p@w&db=3", { host: "a.example", password: "p@w", db: 3 }],
  ["redis://a.example?ssl=True&timeout=5s", { tls: { servername: "a.example" } }],
  ["redis://a.example?tls=false", { tls: undefined }],
])("%j is understood", (written, expected) => {
  expect(readRedisUrl(parse(written))).toMatchObject(expected);
});

it.each([
  ["a.example:6379,password=hunter2,ssl=True", "must be a redis:// or rediss:// URL"],
  ["redis://:hunter2@a.example:99999", "must be a redis:// or rediss:// URL"],
  ["redis://:hunter2@", "must be a redis:// or rediss:// URL"],
  ["redis://:hunter2@a.example/game", "database must be a number"],
  ["redis://:hunter2@a.example?family=IPv6", "family must be 4, 6"],
])("%j is refused without being repeated", (written, cause) => {
  expect(() => parse(written)).toThrow(cause);
  expect(() => parse(written)).not.toThrow("hunter2");
});
