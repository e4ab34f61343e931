import { expect, test } from "vitest";
import { SettingsError } from "../../src/server/settings-error.ts";
import type { Store } from "../../src/server/store/index.ts";
import { eventually } from "../server/results/rig.ts";
import { testOutbox } from "../server/store/outbox-suite.ts";
import { leaseFor, startStore } from "../server/store/rig.ts";
import { testStore } from "../server/store/store-suite.ts";
import { freshDatabase, POSTGRES_PASSWORD, queryOnce, startPostgres } from "../support/postgres.ts";

const newPlace = async () => ({ database: await freshDatabase() });
const addLease = (store: Store, token: string) =>
  store.write((trx) => trx.insertInto("leases").values(leaseFor(token)).execute());

testStore(newPlace);
testOutbox(newPlace);

test("processes may start together, and none starts on a newer version's database", async () => {
  const place = await newPlace();
  await Promise.all([1, 2, 3, 4].map(() => startStore(place)));
  await queryOnce(place.database, "update bossroom_version set version = version + 1");
  await expect(startStore(place)).rejects.toThrow("The database is from a newer Bossroom");
});

test("a database that cannot be used at start is one line, without the password", async () => {
  const { postgres, database } = await startPostgres();
  const refusal = async (url: string) => {
    const error = await startStore({ database: url }).catch((caught) => caught);
    expect(error).toBeInstanceOf(SettingsError);
    expect(error.message).not.toMatch(/hunter|\n/);
    return error.message;
  };
  expect(await refusal(database.replace(POSTGRES_PASSWORD, "hunter3"))).toContain("password authentication failed");
  expect(await refusal(database.replace(POSTGRES_PASSWORD, "12/hunter2"))).toContain("%2F");
  expect(await refusal(`${database}_other`)).toContain("does not exist");
  await queryOnce(database, "create table rooms (name text)");
  expect(await refusal(database)).toContain('"rooms" already exists');
  await postgres.stop();
  expect(await refusal(database)).toContain("ECONNREFUSED");
});

test("a database that stops or stalls is a fault until it takes a write again, and does not hold up closing", async () => {
  const { postgres, database } = await startPostgres();
  const { store, lines } = await startStore({ database });
  await expect(store.write(() => postgres.stop())).rejects.toThrow();
  await expect(addLease(store, "a")).rejects.toThrow("ECONNREFUSED");
  expect(store.fault).toContain("Results cannot be stored in the database");
  await postgres.start();
  await eventually(() => expect(store.fault).toBeUndefined());
  expect(lines.map(({ level }) => level)).toEqual([50, 40]);

  await addLease(store, "a");
  postgres.pause();
  const stalled = await Promise.allSettled(Array.from({ length: 10 }, (_, index) => addLease(store, `${index}`)));
  expect(stalled.map(({ status }) => status)).not.toContain("fulfilled");
  expect(store.fault).toBeDefined();
  await store.close();
});

test("a transaction that stalls loses its locks, and one that loses a deadlock is no fault", async () => {
  const place = await newPlace();
  const [{ store }, { store: other }] = await Promise.all([startStore(place), startStore(place)]);
  const stalled = store.write(async (trx) => {
    await trx.insertInto("leases").values(leaseFor("a")).execute();
    await addLease(other, "a");
  });
  await expect(stalled).rejects.toThrow();

  await addLease(other, "b");
  let locked = 0;
  const lockBoth = (tokens: string[]) =>
    other.write(async (trx) => {
      for (const token of tokens) {
        await trx.updateTable("leases").set({ is_draining: 1 }).where("token", "=", token).execute();
        locked++;
        await eventually(() => expect(locked).toBeGreaterThan(1));
      }
    });
  await expect(Promise.all([lockBoth(["a", "b"]), lockBoth(["b", "a"])])).rejects.toThrow("deadlock");
  expect(other.fault).toBeUndefined();
});
