import { cursorAt, timeMsOf } from "./cursor.ts";
import { DataFile } from "./data-file.ts";

/** How the deliveries of one result have gone. */
export interface Attempts {
  attempts: number;
  deliveredAt: string | null;
  lastError: string | null;
}

export interface Row extends Attempts {
  cursor: string;
  storedAt: string;
  json: string;
}

export interface Opening {
  /** The ids of runs that the last process never finished. */
  aborted: string[];
  undelivered: { id: string; attempts: number }[];
}

const ROWS = `SELECT cursor, stored_at AS storedAt, json, attempts, delivered_at AS deliveredAt, last_error AS lastError
  FROM results`;
/** More than a result takes, so that a disk with room for the probe has room for a result. */
const PROBE_BYTES = 64 * 1024;

/** Every query that the server makes. It lives in the worker thread. */
export class Store {
  readonly #file: DataFile;
  /** No result will be stored with an earlier time, whatever the clock does. */
  #floorMs = 0;

  constructor(folder: string) {
    this.#file = new DataFile(folder);
  }

  /** Makes every checkpoint final, so it must succeed before this process writes any of its own. */
  open(): Opening {
    const file = this.#file;
    file.open();
    const [last] = file.all<Row>(`${ROWS} ORDER BY cursor DESC LIMIT 1`);
    this.#floorMs = last ? timeMsOf(last.cursor) + 1 : 0;
    return file.commit(() => {
      const cutShort = file.all<{ id: string; json: string }>("SELECT id, json FROM checkpoints ORDER BY rowid");
      for (const { id, json } of cutShort) this.#finish(id, json);
      return {
        aborted: cutShort.map(({ id }) => id),
        undelivered: file.all("SELECT id, attempts FROM results WHERE delivered_at IS NULL ORDER BY cursor"),
      };
    });
  }

  checkpoint(id: string, json: string): void {
    if (this.get(id)) return;
    this.#file.commit(() => this.#file.run("INSERT OR REPLACE INTO checkpoints (id, json) VALUES (?, ?)", id, json));
  }

  /** Gives what is now stored under the id, which is the first result that it was given. */
  save(id: string, json: string): Row {
    return this.get(id) ?? this.#file.commit(() => this.#finish(id, json));
  }

  record(id: string, { attempts, deliveredAt, lastError }: Attempts): void {
    const sql = "UPDATE results SET attempts = ?, delivered_at = ?, last_error = ? WHERE id = ?";
    this.#file.commit(() => this.#file.run(sql, attempts, deliveredAt, lastError, id));
  }

  markUndelivered(id: string): Row | undefined {
    this.#file.commit(() => this.#file.run("UPDATE results SET delivered_at = NULL WHERE id = ?", id));
    return this.get(id);
  }

  get(id: string): Row | undefined {
    return this.#file.all<Row>(`${ROWS} WHERE id = ?`, id)[0];
  }

  page(after: string, limit: number): { rows: Row[]; horizon: string } {
    this.#floorMs = Math.max(this.#floorMs, Date.now());
    const rows = this.#file.all<Row>(`${ROWS} WHERE cursor > ? ORDER BY cursor LIMIT ?`, after, limit);
    return { rows, horizon: cursorAt(this.#floorMs) };
  }

  /** Throws unless the disk takes a write. */
  probe(): void {
    this.#file.commit(() => {
      this.#file.run("DELETE FROM probe");
      this.#file.run("INSERT INTO probe VALUES (randomblob(?))", PROBE_BYTES);
    });
    this.#file.commit(() => this.#file.run("DELETE FROM probe"));
  }

  close(): void {
    this.#file.close();
  }

  #finish(id: string, json: string): Row {
    const timeMs = Math.max(this.#floorMs, Date.now());
    this.#floorMs = timeMs + 1;
    const cursor = cursorAt(timeMs, id);
    const storedAt = new Date(timeMs).toISOString();
    this.#file.run("INSERT INTO results (id, cursor, stored_at, json) VALUES (?, ?, ?, ?)", id, cursor, storedAt, json);
    this.#file.run("DELETE FROM checkpoints WHERE id = ?", id);
    return { cursor, storedAt, json, attempts: 0, deliveredAt: null, lastError: null };
  }
}
