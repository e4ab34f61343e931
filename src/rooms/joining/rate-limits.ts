import ipaddr from "ipaddr.js";
import { Refused } from "../refusal.ts";
import type { JoinRequest } from "./request.ts";

/** Each is counted on each process for an address and, with accounts, for a user too. */
export interface RateSettings {
  /** Joins allowed for an address or a user. By default 300. */
  joinsPerMinute: number;
  /** New rooms allowed for an address or a user. By default 60. */
  roomsPerMinute: number;
  /** Wrong party codes allowed for an address or a user. By default 10. */
  wrongCodesPerMinute: number;
}

type LimitedAction = keyof RateSettings;

const DESCRIPTIONS: Record<LimitedAction, string> = {
  joinsPerMinute: "joins (--joins-per-minute)",
  roomsPerMinute: "new rooms (--rooms-per-minute)",
  wrongCodesPerMinute: "wrong codes (--wrong-codes-per-minute)",
};

const WINDOW_MS = 60_000;

/** Timers end the windows, so a step of the wall clock neither lifts a limit nor prolongs it. */
export class RateLimits {
  readonly #settings: RateSettings;
  /** By action and key, for the minute that began with the first. */
  readonly #counts = new Map<string, number>();

  constructor(settings: RateSettings) {
    this.#settings = settings;
  }

  /** Counts one action for each key, or refuses it. */
  async spend(action: LimitedAction, keys: readonly string[]): Promise<void> {
    const limit = this.#settings[action];
    const counts = keys.map((key) => this.#add(`${action}:${key}`, 1));
    if (counts.some((count) => count > limit))
      throw new Refused("tooManyRequests", `Too many ${DESCRIPTIONS[action]}: the limit is ${limit} a minute.`);
  }

  async refund(action: LimitedAction, keys: readonly string[]): Promise<void> {
    for (const key of keys) this.#add(`${action}:${key}`, -1);
  }

  #add(name: string, amount: number): number {
    if (!this.#counts.has(name)) setTimeout(() => this.#counts.delete(name), WINDOW_MS).unref();
    const count = Math.max(0, (this.#counts.get(name) ?? 0) + amount);
    this.#counts.set(name, count);
    return count;
  }
}

export function keysOf({ address, identity }: Pick<JoinRequest, "address" | "identity">): string[] {
  return identity ? [addressKey(address), userKey(identity.userId)] : [addressKey(address)];
}

export function userKey(userId: string): string {
  return `user:${userId}`;
}

/** One household is handed a whole IPv6 /64, so that counts as one address. */
export function addressKey(address: string): string {
  if (!ipaddr.isValid(address)) return "address:unknown";
  const parsed = ipaddr.process(address);
  return `address:${parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString()}`;
}
