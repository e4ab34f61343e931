import { REDIS_LISTINGS_KEY } from "../../colyseus/matchmaking.ts";
import { PROCESSES_KEY } from "./heartbeats.ts";

// Every change to a listing is one of these Lua scripts, so that its owner is checked and its indexes kept in one step.

/** A set for each process: the ids of its rooms. */
export const HOSTED_PREFIX = "bossroom:hosted:";
/** Longer than any stall that a process recovers from. */
const OWNER_TTL_SECONDS = 24 * 3600;
const AWAITING_RESTORE_SECONDS = 60;

/**
 * `ENTRIES` holds, for each room, its process, whether it can be restored, and the indexes that it is in. Release 1
 * writes only `LISTINGS`, so the two differ in size when it has listed a room or removed one.
 */
const PRELUDE = `
  local LISTINGS, ENTRIES, PROCESSES = P .. "${REDIS_LISTINGS_KEY}", P .. "bossroom:entries", P .. "${PROCESSES_KEY}"
  local HOSTED, INDEX = P .. "${HOSTED_PREFIX}", P .. "bossroom:index:"
  local OWNER, AWAITING_RESTORE = P .. "bossroom:owner:", P .. "bossroom:away:"
  local function entryOf(id)
    local json = redis.call("HGET", ENTRIES, id)
    return json and cjson.decode(json)
  end
  local function unindex(id, entry)
    redis.call("SREM", HOSTED .. entry.process, id)
    for _, index in ipairs(entry.indexes) do redis.call("ZREM", INDEX .. index, id) end
  end
  local function unlist(id, process)
    redis.call("SREM", HOSTED .. process, id)
    local entry = entryOf(id)
    if not entry or entry.process ~= process then return end
    unindex(id, entry)
    redis.call("HDEL", ENTRIES, id)
    redis.call("HDEL", LISTINGS, id)
    if entry.isRestorable then redis.call("SET", AWAITING_RESTORE .. id, 1, "EX", ${AWAITING_RESTORE_SECONDS}) end
  end
  local function isAllIndexed()
    return redis.call("HLEN", LISTINGS) == redis.call("HLEN", ENTRIES)
  end`;

const BODIES = {
  /** An owner is "generation:token", or only a token if release 1 wrote it. It outlasts the listing. */
  writeListing: `
    local id, claim, process, json = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
    local function generationOf(owner) return tonumber(string.match(owner, "^(%d+):") or 0) end
    local owner = redis.call("GET", OWNER .. id)
    if owner and owner ~= claim and generationOf(owner) >= generationOf(claim) then return 0 end
    redis.call("SET", OWNER .. id, claim, "EX", ${OWNER_TTL_SECONDS})
    local before = entryOf(id)
    if before then unindex(id, before) end
    local entry = { process = process, isRestorable = ARGV[5] == "true", indexes = {} }
    for i = 6, #ARGV, 2 do
      redis.call("ZADD", INDEX .. ARGV[i], ARGV[i + 1], id)
      table.insert(entry.indexes, ARGV[i])
    end
    redis.call("SADD", HOSTED .. process, id)
    redis.call("SADD", PROCESSES, process)
    redis.call("HSET", ENTRIES, id, cjson.encode(entry))
    redis.call("HSET", LISTINGS, id, json)
    redis.call("DEL", AWAITING_RESTORE .. id)
    return 1`,

  removeListing: "unlist(ARGV[1], ARGV[2])",

  /** Returns how many rooms the process has left. */
  removeSomeListings: `
    local process = ARGV[1]
    for _, id in ipairs(redis.call("SRANDMEMBER", HOSTED .. process, ARGV[2])) do unlist(id, process) end
    local left = redis.call("SCARD", HOSTED .. process)
    if left == 0 then redis.call("SREM", PROCESSES, process) end
    return left`,

  removeUnindexedListing: `if not entryOf(ARGV[1]) then redis.call("HDEL", LISTINGS, ARGV[1]) end`,

  /** Returns the listing, nothing if the index is empty, or 0 if it cannot be trusted. */
  findFirstListing: `
    if not isAllIndexed() then return 0 end
    local id = redis.call("ZREVRANGE", INDEX .. ARGV[1], 0, 0)[1]
    return id and (redis.call("HGET", LISTINGS, id) or 0)`,

  isAllIndexed: "return isAllIndexed() and 1 or 0",

  /** An entry with no listing is of a room that release 1 removed. */
  isAwaitingRestore: `
    if redis.call("HEXISTS", LISTINGS, ARGV[1]) == 1 then return 0 end
    local entry = entryOf(ARGV[1])
    return entry and entry.isRestorable and 1 or redis.call("EXISTS", AWAITING_RESTORE .. ARGV[1])`,
};

export type ScriptName = keyof typeof BODIES;

/** ioredis puts a URL's `keyPrefix` only before the keys that it can see, so each script is given it as `P`. */
export function scriptsFor(keyPrefix = ""): ReadonlyMap<string, string> {
  const prefix = `local P = string.char(${[...Buffer.from(keyPrefix)]})`;
  return new Map(Object.entries(BODIES).map(([name, body]) => [name, `${prefix}${PRELUDE}\n${body}`]));
}
