import { isAround, type Member, wantsToEnter } from "./member.ts";

// When a run starts, and with whom. `needed` is how many people the fight needs besides its bots.

/** The state that these players call for. */
export function checkReady(players: readonly Member[], needed: number): "lobby" | "countdown" | "playing" {
  if (!isEager(players)) return "lobby";
  if (isProtocol1(players)) return players.length >= needed ? "playing" : "lobby";
  const around = players.filter(isAround);
  if (around.length < needed) return "lobby";
  return around.every(({ ready, connected }) => ready && connected) ? "playing" : "countdown";
}

/** Whether enough of them have asked for a run: half, or among protocol 1 clients all who are connected. */
export function isEager(players: readonly Member[]): boolean {
  if (!players.some(({ ready, connected }) => ready && connected)) return false;
  if (isProtocol1(players)) return players.every(({ ready, connected }) => ready || !connected);
  const around = players.filter(isAround);
  return 2 * around.filter(({ ready }) => ready).length >= around.length;
}

/** Those who want to, and as many of the rest as the fight cannot do without. */
export function chooseEntrants(players: readonly Member[], needed: number): Member[] {
  if (isProtocol1(players)) return [...players];
  const willing = players.filter(wantsToEnter);
  const rest = players.filter((player) => player.connected && !willing.includes(player));
  return [...willing, ...rest.slice(0, Math.max(0, needed - willing.length))];
}

/** Such a room starts as protocol 1 has it: with no countdown, no wait for a reload, and dropped players' ships too. */
function isProtocol1(players: readonly Member[]): boolean {
  return players.every(({ protocol }) => protocol === 1);
}
