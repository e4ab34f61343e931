import path from "node:path";
import type { Logger } from "pino";
import { loadContent } from "../content/index.ts";
import { ReplayFolder, type ReplayLimits } from "../replay/folder.ts";
import { type BossRoomOptions, RoomService } from "../rooms/service.ts";
import { checkRoomOptions } from "../rooms/settings.ts";
import { loadPhysics } from "../sim/physics.ts";
import { createLog } from "./log.ts";
import type { Recovery } from "./recovery/index.ts";
import type { Results } from "./results/index.ts";
import { labelOf, type Settings } from "./settings/index.ts";
import { SettingsError } from "./settings/settings-error.ts";
import type { Store } from "./store/index.ts";

/** The options that only code can give: they have no flag. */
export interface CodeOptions {
  /** The game's definitions, from `loadContent`. By default, the built-in pack. */
  content?: BossRoomOptions["content"] | undefined;
  /** Says who a joining client is, in place of `ticketSecret` or `ticketJwks`. Throw or return nothing to refuse it. */
  authenticate?: BossRoomOptions["authenticate"];
  /**
   * Called once with each finished run. Without `data` or `database`, players are told that it is saved once this
   * resolves. With either, the database decides that. This is then called once it has the result or, with `data`, has
   * refused it, and nothing waits for this. A run whose result a disk never took may be restored, and so come again.
   */
  onResult?: BossRoomOptions["onResult"];
  /** A pino logger. By default, lines of `logLevel` and above go to stderr. */
  log?: Logger | undefined;
}

export interface ServiceParts {
  service: RoomService;
  store: Store | undefined;
  results: Results | undefined;
  /** With `database`, replays are in the store. */
  replays: ReplayFolder | undefined;
  recovery: Recovery | undefined;
  /** Writes what is left, gives the webhook `deadlineMs` for a last try, then closes the store. */
  closeStore(deadlineMs: number): Promise<void>;
}

/** Everything that rooms need before there is a socket: content, authentication, and storage for results and replays. */
export async function createService(settings: Settings, code: CodeOptions): Promise<ServiceParts> {
  await loadPhysics();
  const { content = await loadContent(), log = createLog(settings.logLevel) } = code;
  checkRoomOptions({ ...code, content }, "createServer");
  for (const warning of content.warnings) log.warn({ warning }, "content warning");
  const closed = new AbortController();
  const authenticate = await chooseAuthentication(settings, code, log, closed.signal);
  const store = await openChosenStore(settings, log);
  const { webhookUrl: url, webhookSecret: secret } = settings;
  // A server with no store does not load what uses one.
  const results =
    store &&
    new (await import("./results/index.ts")).Results({
      store,
      webhook: url && secret ? { url, secret } : undefined,
      log,
    });
  if (store)
    (await import("./store/index.ts")).startPruning(
      store,
      store.isShared ? replayLimitsOf(settings) : undefined,
      log,
      closed.signal,
    );
  const playerReplayMegabytes = settings.replays ? settings.playerReplayMegabytes : 0;
  const { onResult } = code;
  const service = new RoomService({ ...settings, playerReplayMegabytes, content, log, authenticate, onResult });
  const replays = await openReplays(settings, log);
  const recovery =
    store &&
    new (await import("./recovery/index.ts")).Recovery(service, {
      ...{ store, settings, onResult, onStored: () => results?.deliverSoon() },
      replays: store.isShared && settings.replays ? "store" : replays,
    });
  const closeStore = async (deadlineMs: number): Promise<void> => {
    closed.abort();
    await Promise.all([recovery?.close(), replays?.close()]);
    await results?.close(deadlineMs);
    await store?.close();
  };
  return { service, store, results, replays, recovery, closeStore };
}

async function chooseAuthentication(
  settings: Settings,
  { authenticate }: CodeOptions,
  log: Logger,
  signal: AbortSignal,
): Promise<BossRoomOptions["authenticate"]> {
  const { ticketSecret: secret, ticketJwks: jwksUrl, ticketIssuer: issuer, ticketAudience: audience } = settings;
  if (secret === undefined && jwksUrl === undefined) return authenticate;
  if (authenticate)
    throw new SettingsError(`${labelOf(secret ? "ticketSecret" : "ticketJwks")} and "authenticate" cannot both be set`);
  const unset = (["ticketIssuer", "ticketAudience"] as const).filter((name) => settings[name] === undefined);
  if (jwksUrl !== undefined && unset.length > 0) {
    const risk = "accepts tokens that its provider made for other apps or tenants";
    log.warn(`${labelOf("ticketJwks")} ${risk}. Set ${unset.map(labelOf).join(" and ")}.`);
  }
  const { createTicketVerifier } = await import("./tickets/index.ts");
  return createTicketVerifier({ secret, jwksUrl, issuer, audience, log, signal });
}

async function openChosenStore({ data, database }: Settings, log: Logger): Promise<Store | undefined> {
  const location = database ? { database } : data ? { data } : undefined;
  if (!location) return undefined;
  const { openStore } = await import("./store/index.ts");
  return openStore(location, log).catch((error: Error) => {
    throw new SettingsError(`${labelOf(database ? "database" : "data")}: ${error.message}`);
  });
}

function replayLimitsOf({ replays, replayMegabytes, replayDays }: Settings): ReplayLimits | undefined {
  return replays ? { maxBytes: replayMegabytes * 1024 * 1024, maxAgeMs: replayDays * 24 * 3600 * 1000 } : undefined;
}

async function openReplays(settings: Settings, log: Logger): Promise<ReplayFolder | undefined> {
  const { data } = settings;
  const limits = replayLimitsOf(settings);
  if (data === undefined || !limits) return undefined;
  return ReplayFolder.open(path.join(data, "replays"), limits, (error) =>
    log.warn({ err: error }, "replays cannot be stored"),
  );
}
