import { isAround, isIdle, type Member, wantsToEnter } from "./member.ts";

// When a run starts, and with whom. `needed` is how many people the fight needs besides its bots.

/** The state that these players call for. `isAgreed` stands in for half of them being ready. */
export function checkReady(
  players: readonly Member[],
  needed: number,
  isAgreed: boolean,
): "lobby" | "countdown" | "playing" {
  const waited = isProtocol1(players) ? players.filter(({ connected }) => connected) : players.filter(isAround);
  if (waited.length === 0 || (isProtocol1(players) ? players : waited).length < needed) return "lobby";
  if (waited.every(({ ready, connected }) => ready && connected)) return "playing";
  return isAgreed || hasQuorum(players) ? "countdown" : "lobby";
}

/** Whether enough have asked for a run: half of those who are paying attention, or all among protocol 1 clients. */
export function hasQuorum(players: readonly Member[]): boolean {
  const ready = countReady(players);
  if (isProtocol1(players)) return ready > 0 && players.every((player) => player.ready || !player.connected);
  const undecided = players.filter((player) => isAround(player) && !player.ready && !isIdle(player));
  return ready > 0 && ready >= undecided.length;
}

export function countReady(players: readonly Member[]): number {
  return players.filter((player) => player.ready && isAround(player)).length;
}

/** Those who want to, and as many of the rest as the fight cannot do without. */
export function chooseEntrants(players: readonly Member[], needed: number): Member[] {
  if (isProtocol1(players)) return [...players];
  const willing = players.filter(wantsToEnter);
  const rest = players.filter((player) => player.connected && !willing.includes(player));
  return [...willing, ...rest.slice(0, Math.max(0, needed - willing.length))];
}

/** Such a room starts as protocol 1 has it: with no countdown, no wait for a reload, and dropped players' ships too. */
export function isProtocol1(players: readonly Member[]): boolean {
  return players.every(({ protocol }) => protocol === 1);
}
