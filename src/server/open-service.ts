import path from "node:path";
import type { Logger } from "pino";
import { loadContent } from "../content/index.ts";
import { ReplayFolder } from "../replay/folder.ts";
import { type BossRoomOptions, RoomService } from "../rooms/service.ts";
import { checkRoomOptions } from "../rooms/settings.ts";
import type { RunResult } from "../schema/index.ts";
import { loadPhysics } from "../sim/physics.ts";
import { createLog } from "./log.ts";
import { openResults, type Results } from "./results/index.ts";
import { labelOf, type Settings } from "./settings.ts";
import { SettingsError } from "./settings-error.ts";
import { createTicketVerifier } from "./tickets.ts";

/** What no flag can give. */
export interface CodeOptions {
  /** The game's definitions, from `loadContent`. By default, the built-in pack. */
  content?: BossRoomOptions["content"] | undefined;
  /** Says who a joining client is, in place of `ticketSecret` or `ticketJwks`. Throw or return nothing to refuse it. */
  authenticate?: BossRoomOptions["authenticate"];
  /**
   * Called once with each finished run. Without `data`, players are told that it is saved once this resolves. With
   * `data`, the database decides that, and nothing waits for this.
   */
  onResult?: BossRoomOptions["onResult"];
  /** A pino logger. By default, lines of `logLevel` and above go to stderr. */
  log?: Logger | undefined;
}

/** Everything that rooms need before there is a socket: content, accounts, and a place for results and replays. */
export async function openService(
  settings: Settings,
  code: CodeOptions,
): Promise<{ service: RoomService; results: Results | undefined }> {
  await loadPhysics();
  const { content = await loadContent(), log = createLog(settings.logLevel) } = code;
  checkRoomOptions({ ...code, content }, "createServer");
  for (const warning of content.warnings) log.warn({ warning }, "content warning");
  const authenticate = chooseAuthentication(settings, code, log);
  const results = await openDataFolder(settings, log);
  const saveToo = async (result: RunResult): Promise<void> => {
    // The database alone decides whether a result is saved, since the webhook delivers it whatever the hook does.
    // It gets a copy, so that it cannot change what is stored.
    (async () => code.onResult?.(structuredClone(result)))().catch((error: unknown) =>
      log.error({ err: error }, "onResult failed"),
    );
    await results?.save(result);
  };
  const onResult = results ? saveToo : code.onResult;
  const playerReplayMegabytes = settings.replays ? settings.playerReplayMegabytes : 0;
  const service = new RoomService({ ...settings, playerReplayMegabytes, content, log, authenticate, onResult });
  service.replays = await openReplays(settings, log);
  return { service, results };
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

async function openDataFolder(
  { data, webhookUrl, webhookSecret }: Settings,
  log: Logger,
): Promise<Results | undefined> {
  if (data === undefined) return undefined;
  const webhook = webhookUrl && webhookSecret ? { url: webhookUrl, secret: webhookSecret } : undefined;
  return openResults({ dataFolder: data, webhook, log }).catch((error: Error) => {
    throw new SettingsError(`${labelOf("data")}: ${error.message}`);
  });
}

async function openReplays(settings: Settings, log: Logger): Promise<ReplayFolder | undefined> {
  const { data, replays, replayMegabytes, replayDays } = settings;
  if (data === undefined || !replays) return undefined;
  const limits = { maxBytes: replayMegabytes * 1024 * 1024, maxAgeMs: replayDays * 24 * 3600 * 1000 };
  return ReplayFolder.open(path.join(data, "replays"), limits, (error) =>
    log.warn({ err: error }, "replays cannot be stored"),
  );
}
