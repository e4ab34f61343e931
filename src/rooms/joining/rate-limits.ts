import ipaddr from "ipaddr.js";
import { RateLimiterMemory } from "rate-limiter-flexible";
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

export class RateLimits {
  readonly #limiters: Record<LimitedAction, RateLimiterMemory>;

  constructor(settings: RateSettings) {
    const perMinute = (action: LimitedAction): RateLimiterMemory =>
      new RateLimiterMemory({ points: settings[action], duration: 60 });
    this.#limiters = {
      joinsPerMinute: perMinute("joinsPerMinute"),
      roomsPerMinute: perMinute("roomsPerMinute"),
      wrongCodesPerMinute: perMinute("wrongCodesPerMinute"),
    };
  }

  /** Counts one action for each key, or refuses it. */
  async spend(action: LimitedAction, keys: readonly string[]): Promise<void> {
    const limiter = this.#limiters[action];
    await Promise.all(keys.map((key) => limiter.consume(key))).catch(() => {
      throw new Refused(
        "tooManyRequests",
        `Too many ${DESCRIPTIONS[action]}: the limit is ${limiter.points} a minute.`,
      );
    });
  }

  async refund(action: LimitedAction, keys: readonly string[]): Promise<void> {
    await Promise.all(keys.map((key) => this.#limiters[action].reward(key)));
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
