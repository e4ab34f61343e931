import { type RunResult, type Session, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { sumOf } from "../../src/statistics.ts";

/** Logs a fight as one client sees it. */
export function logFight(session: Session, log: (text: string) => void): void {
  const nameOf = (seat: number): string => session.state.seats.get(String(seat))?.name ?? `Seat ${seat}`;
  session.on("levelStarted", ({ number, kind }) => {
    if (number > 0) log(`Level ${number} (${kind}) starts`);
  });
  session.on("arenaSealed", () => {
    const boss = session.kinds.bosses[session.state.boss.kind];
    log(boss ? `Arena sealed, with ${boss.name} inside` : "Arena sealed");
  });
  session.on("phaseChanged", ({ phase, name }) => log(`Phase: ${name || phase}`));
  session.on("eliteSpawned", ({ rarity, kind, affixes }) =>
    log(`Elite: ${kind.name} (${rarity}) with ${affixes.map(({ id }) => id).join(", ")}`),
  );
  session.on("downed", ({ seat }) => log(`${nameOf(seat)} is down`));
  session.on("revived", ({ seat }) => log(`${nameOf(seat)} is back up`));

  // Only a cleared level says that the boss is dead: it may have several bodies, or one that comes back.
  let boss: string | undefined;
  const watchBoss = (): void => {
    const { level, phase, boss: current } = session.state;
    if (!level.cleared) boss = phase === "playing" ? (session.kinds.bosses[current.kind]?.name ?? boss) : undefined;
    if (!level.cleared || boss === undefined) return;
    log(`Boss killed: ${boss}`);
    boss = undefined;
  };
  session.on("change", watchBoss);
  session.on("wallsDown", () => {
    watchBoss();
    log("Walls down");
  });
}

export function describeResult({ outcome, durationSeconds, levelReached, players }: RunResult): string {
  const damage = Math.round(sumOf(players, ({ damageDealt }) => damageDealt));
  const downs = players.flatMap((player) => player.downs).length;
  return `Result: ${outcome} on level ${levelReached} after ${Math.round(durationSeconds)} s (damage dealt ${damage}, downs ${downs})`;
}

export function secondOf(session: Session): number {
  return session.state.tick / TICKS_PER_SECOND;
}
