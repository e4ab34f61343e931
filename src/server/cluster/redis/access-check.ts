import { createHash, randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { REDIS_CHANNELS, REDIS_KEYS } from "../../../colyseus/matchmaking.ts";

const KEYS = ["bossroom:*", ...REDIS_KEYS];
const CHANNELS = ["bossroom:*", ...REDIS_CHANNELS];
const SCRIPT = "return";

type Command = readonly [name: string, ...args: (string | number)[]];

/**
 * Uses every command, key and channel that a process needs, and leaves nothing behind. Otherwise a gap in an ACL would
 * show only when some player's join met it.
 */
export async function tryCommands(client: Redis): Promise<void> {
  const id = `check:${randomUUID()}`;
  const key = `bossroom:${id}`;
  const named = (pattern: string): string => pattern.replace("*", id);
  const commands: Command[] = [
    ["PING"],
    ...KEYS.flatMap((pattern): Command[] => [
      ["HDEL", named(pattern), id],
      ["HMGET", named(pattern), id],
    ]),
    ...CHANNELS.map((pattern): Command => ["PUBLISH", named(pattern), 0]),
    ["PUBSUB", "NUMSUB", key],
    ["EVAL", SCRIPT, 0],
    ["EVALSHA", createHash("sha1").update(SCRIPT).digest("hex"), 0],
    ...["GET", "MGET", "EXISTS", "PTTL", "HGETALL", "HKEYS", "HLEN", "SCARD", "SMEMBERS", "SRANDMEMBER"].map(
      (name): Command => [name, key],
    ),
    ...["HGET", "HEXISTS", "HSCAN", "SREM", "ZREM"].map((name): Command => [name, key, 0]),
    ["ZREVRANGE", key, 0, 0],
    ...(
      [
        ["SET", key, 0],
        ["SETEX", key, 1, 0],
        ["HSET", key, 0, 0],
        ["HINCRBY", key, 0, 0],
        ["SADD", key, 0],
        ["ZADD", key, 0, 0],
      ] satisfies Command[]
    ).flatMap((write): Command[] => [write, ["EXPIRE", key, 0]]),
    ["DEL", key],
    ["PUBSUB", "CHANNELS", key],
    ["MULTI"],
    ["EXEC"],
  ];
  await tryAll(client, commands, id);
}

export async function trySubscribing(subscriber: Redis): Promise<void> {
  const id = `check:${randomUUID()}`;
  const commands = CHANNELS.flatMap((pattern) =>
    ["SUBSCRIBE", "UNSUBSCRIBE"].map((name): Command => [name, pattern.replace("*", id)]),
  );
  await tryAll(subscriber, commands, id);
}

async function tryAll(connection: Redis, commands: readonly Command[], id: string): Promise<void> {
  const attempt = ([name, ...args]: Command): Promise<unknown> =>
    connection.call(name.toLowerCase(), args).catch((error: Error) => {
      // Redis does not say which key or channel it means.
      if (/^NOPERM.*\b(key|channel)s?\b(?!')/.test(error.message))
        error.message += `: ${name} ${String(args[0]).replace(id, "*")}`;
      throw error;
    });
  await Promise.all(commands.map(attempt));
}
