import type { RunResult } from "bossroom/schema";
import Database from "libsql";
import { settings } from "./settings.ts";

const GOLD_PER_BOSS = 100;

const database = new Database(settings.BACKEND_DATABASE);
database.exec(`
  CREATE TABLE IF NOT EXISTS rewarded_results (id TEXT PRIMARY KEY);
  CREATE TABLE IF NOT EXISTS wallets (user_id TEXT PRIMARY KEY, gold INTEGER NOT NULL);
`);
const claimResult = database.prepare("INSERT INTO rewarded_results VALUES (?) ON CONFLICT DO NOTHING");
const addGold = database.prepare(
  "INSERT INTO wallets VALUES (?, ?) ON CONFLICT (user_id) DO UPDATE SET gold = gold + excluded.gold",
);
const readGold = database.prepare("SELECT gold FROM wallets WHERE user_id = ?");

/** Pays once however often a result arrives, because its id and the gold are committed together or not at all. */
export const grantLoot: (result: RunResult) => void = database.transaction((result: RunResult): void => {
  const isNew = claimResult.run(result.id).changes === 1;
  if (!isNew || result.outcome !== "victory") return;
  for (const { userId, left } of result.players) {
    if (userId !== null && !left) addGold.run(userId, GOLD_PER_BOSS * result.bossesKilled.length);
  }
});

export function goldOf(userId: string): number {
  const wallet = readGold.get(userId) as { gold: number } | undefined;
  return wallet?.gold ?? 0;
}
