import type { CatalogueNotice, RunResult } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { indexCatalogue } from "../../sync/catalogue.ts";
import type { RoomConfig } from "../config.ts";
import type { Member } from "../party/member.ts";
import type { Party } from "../party/party.ts";
import type { RoomRuns } from "../runs/room-runs.ts";
import { partsOf } from "./parts.ts";
import { forgetReads } from "./pieces.ts";
import { SentParts } from "./sent-parts.ts";

export interface FeedOptions {
  party: Party;
  runs: Pick<RoomRuns, "definitionsShown">;
  /** Where the server has the parts, if it has such a route. */
  path: string | undefined;
  send(member: Member, notice: CatalogueNotice): void;
}

/** Tells a room's protocol 2 sockets of each entry of the catalogue before anything points at it. */
export class CatalogueFeed {
  readonly #options: FeedOptions;
  /** Of each member's latest socket. */
  readonly #sent = new WeakMap<Member, SentParts>();
  #last: { content: Content; config: RoomConfig; shown: readonly object[]; count: number } | undefined;

  constructor(options: FeedOptions) {
    this.#options = options;
  }

  /** A socket has been sent its first state. */
  sendInitial(member: Member): void {
    forgetReads(member);
    if (member.protocol === 1) return;
    this.#sent.set(member, new SentParts(partsOf(this.#options.party.content)));
    this.#tell(member, this.#wanted(), true);
  }

  /** Call it before each patch. */
  update(): void {
    const { party, runs } = this.#options;
    const { content, config } = party;
    const [shown, last] = [runs.definitionsShown(content), this.#last];
    if (last?.shown === shown && last.count === shown.length && last.content === content && last.config === config)
      return;
    this.#last = { content, config, shown, count: shown.length };
    const wanted = this.#wanted();
    for (const member of party.roster.members) this.#tell(member, wanted);
  }

  /** Call it before a result is sent, which may name what the state never showed, such as a bullet's ability. */
  sendForResult(member: Member, { bosses = [], players }: RunResult): void {
    const causes = players.flatMap(({ downs, loadout, upgrades = [] }) => [
      ...downs.map(({ cause }) => cause),
      ...upgrades.map((id) => `status:${id}`),
      ...(loadout ? [`weapon:${loadout.weapon}`, `ability:${loadout.weapon}`] : []),
      ...(loadout?.abilities ?? []).map((id) => `ability:${id}`),
    ]);
    const index = indexCatalogue(this.#options.party.content);
    const named = [...bosses.map(({ id }) => `boss:${id}`), ...causes];
    this.#tell(member, [...this.#wanted(), ...named.flatMap((cause) => index.definitionOf(cause) ?? [])]);
  }

  /** What the party has chosen, and what its run has shown. So a random boss is not told of until it is met. */
  #wanted(): object[] {
    const { party, runs } = this.#options;
    const { content, fight } = party;
    const chosen = [content.runs.get(fight.mode), content.bosses.get(fight.boss ?? "")];
    return [...chosen.flatMap((definition) => definition ?? []), ...runs.definitionsShown(content)];
  }

  #tell(member: Member, wanted: readonly object[], isJoining = false): void {
    const { party, path, send } = this.#options;
    const before = this.#sent.get(member);
    if (!before) return;
    const parts = partsOf(party.content);
    const sent = before.parts === parts ? before : new SentParts(parts);
    this.#sent.set(member, sent);
    const news = sent.supply(wanted, { isJoining });
    if (news) send(member, { whole: parts.whole.name, ...(path && { path }), ...news });
  }
}
