import { matchMaker } from "@colyseus/core";
import type { RoomService } from "../../rooms/service.ts";
import { listMembers } from "./members.ts";
import type { RedisLink } from "./redis-link.ts";

/** After an outage every process looks dead until its next heartbeat, so nothing is removed at first sight. */
const ROUNDS_BEFORE_REMOVAL = 3;

/** Keeps what Redis holds true to the rooms that exist. Colyseus's listings and figures have no expiry of their own. */
export class Upkeep {
  readonly #link: RedisLink;
  readonly #service: RoomService;
  /** For how many rounds in a row each room or process has looked gone, by id. */
  #suspicion = new Map<string, number>();

  constructor(link: RedisLink, service: RoomService) {
    this.#link = link;
    this.#service = service;
    link.client.on("ready", () => this.#rewriteListings());
  }

  /** Call it once a second. */
  async run(): Promise<void> {
    await matchMaker.stats.persist(true);
    await matchMaker.restoreMissingRoomCaches();
    await this.#removeGhosts();
  }

  /** Redis may have come back with an old snapshot. */
  #rewriteListings(): void {
    for (const room of this.#service.rooms) this.#link.tell(room.setMatchmaking({}));
  }

  async #removeGhosts(): Promise<void> {
    const listings = await matchMaker.query({});
    const [members, figures] = await this.#link.ask(() =>
      Promise.all([listMembers(this.#link.client), matchMaker.stats.fetchAll()]),
    );
    const living = new Set(members.map(({ processId }) => processId));
    const before = this.#suspicion;
    this.#suspicion = new Map();
    const suspect = (id: string): boolean => {
      const rounds = (before.get(id) ?? 0) + 1;
      this.#suspicion.set(id, rounds);
      return rounds >= ROUNDS_BEFORE_REMOVAL;
    };
    for (const { roomId, processId } of listings) {
      const exists = processId === matchMaker.processId ? matchMaker.getLocalRoomById(roomId) : living.has(processId);
      if (!exists && suspect(roomId)) await matchMaker.driver.remove(roomId);
    }
    for (const { processId } of figures) {
      if (living.has(processId) || !suspect(processId)) continue;
      this.#service.log.warn({ processId }, "a process has left the cluster without notice");
      await matchMaker.stats.excludeProcess(processId);
    }
  }
}
