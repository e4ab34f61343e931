import type { Kysely, Transaction } from "kysely";
import type { Tables } from "../tables.ts";

export async function writeContent(trx: Transaction<Tables>, hash: string, json: string): Promise<void> {
  await trx
    .insertInto("contents")
    .values({ hash, json })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function readContent(db: Kysely<Tables>, hash: string): Promise<string | undefined> {
  return (await db.selectFrom("contents").select("json").where("hash", "=", hash).executeTakeFirst())?.json;
}

export async function deleteUnusedContents(trx: Transaction<Tables>): Promise<void> {
  await trx.deleteFrom("contents").where("hash", "not in", trx.selectFrom("rooms").select("content_hash")).execute();
}
