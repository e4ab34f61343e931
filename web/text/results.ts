import type { Kinds, PlayerResult } from "../../src/client/index.ts";
import { capitalise, listWithCounts } from "./format.ts";

/** Such as `Barrage ×2, Volatile`. */
export function describeDowns(downs: PlayerResult["downs"], kinds: Pick<Kinds, "mechanics">): string {
  return listWithCounts(downs.map(({ cause }) => nameOfCause(cause, kinds)));
}

/** Such as `Whetstone ×2, Barbs`. */
export function describeUpgrades(ids: PlayerResult["upgrades"] = [], { statuses }: Pick<Kinds, "statuses">): string {
  return listWithCounts(ids.map((id) => statuses.find((status) => status.id === id)?.name ?? id));
}

/** Such as `Broke the fist ×2`, for `broke_the_fist`. An award has only its id. */
export function describeAwards(awards: PlayerResult["awards"] = {}): string[] {
  return Object.entries(awards).map(([id, count]) => {
    const name = capitalise(id.replace(/[_-]+/g, " "));
    return count === 1 ? name : `${name} ×${count.toLocaleString("en", { maximumFractionDigits: 2 })}`;
  });
}

/** A cause that the catalogue has lost since is shown by its id. */
export function nameOfCause(cause: string, kinds: Pick<Kinds, "mechanics">): string {
  return kinds.mechanics.find((kind) => kind.cause === cause)?.name ?? cause.slice(cause.indexOf(":") + 1);
}
