import { matchMaker } from "@colyseus/core";
import type { Logger } from "pino";
import type { ClusterDriver } from "./driver.ts";
import { type Heartbeat, heartbeatKeyOf, listProcessIds, readHeartbeats } from "./heartbeats.ts";
import type { Listings } from "./listings.ts";
import type { RedisConnections } from "./redis/connections.ts";

/** After an outage every process looks dead until its next heartbeat, so nothing is removed at first sight. */
const PASSES_BEFORE_REMOVAL = 3;
/** A heartbeat has expired after so many passes, unless Redis's clock has jumped back. */
const MAX_HEARTBEAT_PASSES = 8;

/** Repairs this process's listings in Redis, and removes those of dead processes. Colyseus gives them no expiry. */
export class Reconciler {
  readonly #redis: RedisConnections;
  readonly #listings: Listings;
  readonly #driver: ClusterDriver;
  readonly #log: Logger;
  /** For how many passes in a row each process has looked gone, by id. */
  #passesMissing = new Map<string, number>();
  /** For how many passes in a row each heartbeat has been the latest of its process. */
  #heartbeatAges = new Map<string, number>();

  constructor(redis: RedisConnections, listings: Listings, driver: ClusterDriver, log: Logger) {
    this.#redis = redis;
    this.#listings = listings;
    this.#driver = driver;
    this.#log = log;
  }

  /** One pass. Call it once a second. */
  async run(): Promise<void> {
    await matchMaker.stats.persist(true);
    await this.#driver.repair(matchMaker.processId);
    const processIds = await this.#listProcessIds();
    const heartbeats = await this.#redis.request(() => readHeartbeats(this.#redis.client, processIds));
    await this.#expireStaleHeartbeats(heartbeats);
    this.#listings.hasRelease1Process = heartbeats.some(({ release }) => release === undefined);
    const alive = new Set([matchMaker.processId, ...heartbeats.map(({ processId }) => processId)]);
    const gone = processIds.filter((processId) => !alive.has(processId));
    this.#passesMissing = new Map(gone.map((processId) => [processId, (this.#passesMissing.get(processId) ?? 0) + 1]));
    for (const [processId, passes] of this.#passesMissing)
      if (passes >= PASSES_BEFORE_REMOVAL) await this.#removeProcess(processId);
  }

  async #expireStaleHeartbeats(heartbeats: readonly Heartbeat[]): Promise<void> {
    const { client } = this.#redis;
    const nameOf = ({ processId, serial }: Heartbeat): string => `${processId}:${serial}`;
    const ageOf = (heartbeat: Heartbeat): number => this.#heartbeatAges.get(nameOf(heartbeat)) ?? 0;
    this.#heartbeatAges = new Map(heartbeats.map((heartbeat) => [nameOf(heartbeat), ageOf(heartbeat) + 1]));
    for (const heartbeat of heartbeats) {
      if (ageOf(heartbeat) < MAX_HEARTBEAT_PASSES) continue;
      const key = heartbeatKeyOf(heartbeat.processId);
      if ((await this.#redis.request(() => client.pttl(key))) > 0) this.#redis.send(client.del(key));
    }
  }

  /** A process of release 1 may have left nothing behind but its listings. */
  async #listProcessIds(): Promise<string[]> {
    const known = await this.#redis.request(() => listProcessIds(this.#redis.client));
    const rooms = (await this.#listings.isAllIndexed()) ? [] : await this.#listings.all();
    return [...new Set([...known, ...rooms.map(({ processId }) => processId)])];
  }

  async #removeProcess(processId: string): Promise<void> {
    await this.#listings.removeAllOf(processId);
    const stats = await this.#redis.request(() => matchMaker.stats.fetchAll());
    // A process that shuts down cleanly removes its own stats.
    if (!stats.some((entry) => entry.processId === processId)) return;
    this.#log.warn({ processId }, "a process has left the cluster without notice");
    await matchMaker.stats.excludeProcess(processId);
  }
}
