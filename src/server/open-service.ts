import path from "node:path";
import type { Logger } from "pino";
import { loadContent } from "../content/index.ts";
import { ReplayFolder, type ReplayLimits } from "../replay/folder.ts";
import { type BossRoomOptions, RoomService } from "../rooms/service.ts";
import { checkRoomOptions } from "../rooms/settings.ts";
import type { RunResult } from "../schema/index.ts";
import { loadPhysics } from "../sim/physics.ts";
import { createLog } from "./log.ts";
import { Results } from "./results/index.ts";
import { labelOf, type Settings } from "./settings.ts";
import { SettingsError } from "./settings-error.ts";
import { insertResult, openStore, type Store, startPruning } from "./store/index.ts";
import { createTicketVerifier } from "./tickets.ts";

/** What no flag can give. */
export interface CodeOptions {
  /** The game's definitions, from `loadContent`. By default, the built-in pack. */
  content?: BossRoomOptions["content"] | undefined;
  /** Says who a joining client is, in place of `ticketSecret` or `ticketJwks`. Throw or return nothing to refuse it. */
  authenticate?: BossRoomOptions["authenticate"];
  /**
   * Called once with each finished run. Without `data` or `database`, players are told that it is saved once this
   * resolves. With either, the database decides that, and nothing waits for this.
   */
  onResult?: BossRoomOptions["onResult"];
  /** A pino logger. By default, lines of `logLevel` and above go to stderr. */
  log?: Logger | undefined;
}

export interface OpenedService {
  service: RoomService;
  store: Store | undefined;
  results: Results | undefined;
  /** With `database`, replays are in the store. */
  replays: ReplayFolder | undefined;
  /** Gives the webhook `deadlineMs` for a last try, then closes the store. */
  closeStore(deadlineMs: number): Promise<void>;
}

/** Everything that rooms need before there is a socket: content, accounts, and a place for results and replays. */
export async function openService(settings: Settings, code: CodeOptions): Promise<OpenedService> {
  await loadPhysics();
  const { content = await loadContent(), log = createLog(settings.logLevel) } = code;
  checkRoomOptions({ ...code, content }, "createServer");
  for (const warning of content.warnings) log.warn({ warning }, "content warning");
  const authenticate = chooseAuthentication(settings, code, log);
  const store = await openChosenStore(settings, log);
  const { webhookUrl: url, webhookSecret: secret } = settings;
  const results = store && new Results({ store, webhook: url && secret ? { url, secret } : undefined, log });
  const stopPruning = store && startPruning(store, store.isShared ? replayLimitsOf(settings) : undefined, log);
  const closeStore = async (deadlineMs: number): Promise<void> => {
    stopPruning?.();
    await results?.close(deadlineMs);
    await store?.close();
  };
  const saveToo = async (result: RunResult): Promise<void> => {
    // The database alone decides whether a result is saved, since the webhook delivers it whatever the hook does.
    // It gets a copy, so that it cannot change what is stored.
    (async () => code.onResult?.(structuredClone(result)))().catch((error: unknown) =>
      log.error({ err: error }, "onResult failed"),
    );
    if (!(await store?.write((trx) => insertResult(trx, result))))
      throw new Error(`Run ${result.id} already has a different result, which stands.`);
    results?.deliverSoon();
  };
  const onResult = results ? saveToo : code.onResult;
  const playerReplayMegabytes = settings.replays ? settings.playerReplayMegabytes : 0;
  const service = new RoomService({ ...settings, playerReplayMegabytes, content, log, authenticate, onResult });
  const replays = await openReplays(settings, log);
  service.replays = replays;
  return { service, store, results, replays, closeStore };
}

function chooseAuthentication(
  settings: Settings,
  { authenticate }: CodeOptions,
  log: Logger,
): BossRoomOptions["authenticate"] {
  const { ticketSecret: secret, ticketJwks: jwksUrl, ticketIssuer: issuer, ticketAudience: audience } = settings;
  if (secret === undefined && jwksUrl === undefined) return authenticate;
  if (authenticate)
    throw new SettingsError(`${labelOf(secret ? "ticketSecret" : "ticketJwks")} and "authenticate" cannot both be set`);
  return createTicketVerifier({ secret, jwksUrl, issuer, audience, log });
}

async function openChosenStore({ data, database }: Settings, log: Logger): Promise<Store | undefined> {
  const place = database ? { database } : data ? { data } : undefined;
  if (!place) return undefined;
  return openStore(place, log).catch((error: Error) => {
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
