import { matchMaker } from "@colyseus/core";
import type { Logger } from "pino";
import type { ClusterDriver } from "./driver.ts";
import { addressOf, findMembers, listProcessIds, type Member } from "./heartbeats.ts";
import type { Listings } from "./listings.ts";
import type { RedisLink } from "./redis/connections.ts";

/** After an outage every process looks dead until its next heartbeat, so nothing is removed at first sight. */
const ROUNDS_BEFORE_REMOVAL = 3;
/** A silent process's key has expired by then, unless Redis's clock has stepped back. */
const ROUNDS_OF_SILENCE = 8;

/** Keeps what Redis holds true to the rooms that exist. Colyseus's listings and figures have no expiry of their own. */
export class Upkeep {
  readonly #link: RedisLink;
  readonly #listings: Listings;
  readonly #driver: ClusterDriver;
  readonly #log: Logger;
  /** For how many rounds in a row each process has looked gone, by id. */
  #suspicion = new Map<string, number>();
  /** For how many rounds in a row each announcement has been the latest of its process. */
  #ages = new Map<string, number>();

  constructor(link: RedisLink, listings: Listings, driver: ClusterDriver, log: Logger) {
    this.#link = link;
    this.#listings = listings;
    this.#driver = driver;
    this.#log = log;
  }

  /** Call it once a second. */
  async run(): Promise<void> {
    await matchMaker.stats.persist(true);
    await this.#driver.repair(matchMaker.processId);
    const processIds = await this.#listProcessIds();
    const members = await this.#link.ask(() => findMembers(this.#link.client, processIds));
    await this.#expireOverdue(members);
    this.#listings.hasOlderMember = members.some(({ release }) => release === undefined);
    const living = new Set([matchMaker.processId, ...members.map(({ processId }) => processId)]);
    const gone = processIds.filter((processId) => !living.has(processId));
    this.#suspicion = new Map(gone.map((processId) => [processId, (this.#suspicion.get(processId) ?? 0) + 1]));
    for (const [processId, rounds] of this.#suspicion)
      if (rounds >= ROUNDS_BEFORE_REMOVAL) await this.#clearUpAfter(processId);
  }

  async #expireOverdue(members: readonly Member[]): Promise<void> {
    const { client } = this.#link;
    const nameOf = ({ processId, serial }: Member): string => `${processId}:${serial}`;
    this.#ages = new Map(members.map(nameOf).map((name) => [name, (this.#ages.get(name) ?? 0) + 1]));
    for (const member of members.filter((member) => (this.#ages.get(nameOf(member)) ?? 0) >= ROUNDS_OF_SILENCE)) {
      const key = addressOf(member.processId);
      if ((await this.#link.ask(() => client.pttl(key))) > 0) this.#link.tell(client.del(key));
    }
  }

  /** A process of release 1 may have left nothing behind but its listings. */
  async #listProcessIds(): Promise<string[]> {
    const known = await this.#link.ask(() => listProcessIds(this.#link.client));
    const rooms = (await this.#listings.isAllIndexed()) ? [] : await this.#listings.all();
    return [...new Set([...known, ...rooms.map(({ processId }) => processId)])];
  }

  async #clearUpAfter(processId: string): Promise<void> {
    await this.#listings.removeAllOf(processId);
    const figures = await this.#link.ask(() => matchMaker.stats.fetchAll());
    // One that shuts down takes its own figures away.
    if (!figures.some((figure) => figure.processId === processId)) return;
    this.#log.warn({ processId }, "a process has left the cluster without notice");
    await matchMaker.stats.excludeProcess(processId);
  }
}
