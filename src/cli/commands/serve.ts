import { isatty } from "node:tty";
import { Command } from "commander";
import { loadContent } from "../../content/index.ts";
import { plainText } from "../../report/text.ts";
import { startServer } from "../../server/create-server.ts";
import { printTraces } from "../../server/dev/print-traces.ts";
import { reloadOnSave } from "../../server/dev/reload-on-save.ts";
import { parseSettings } from "../../server/settings/index.ts";
import { addContentFlags, type ContentFlags, contentOptionsOf } from "../flags/content.ts";
import { addSettingFlags, settingsFrom } from "../flags/settings.ts";

export function serveCommand(): Command {
  const command = new Command("serve");
  return addSettingFlags(addContentFlags(command)).action(serve);
}

async function serve(flags: ContentFlags & Parameters<typeof settingsFrom>[0]): Promise<void> {
  const settings = parseSettings(settingsFrom(flags));
  const packs = contentOptionsOf(flags);
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  // Unheard, a SIGHUP during the start would end the process. The files may have been read by then, so it is kept.
  let isReloadDue = false;
  let onHangUp = (): void => {
    isReloadDue = true;
  };
  process.on("SIGHUP", () => onHangUp());
  const server = await startServer({ ...settings, reloadContent: () => loadContent(packs) }, () => process.exit(1));
  const { reloader } = server;
  const { log } = server.service;
  if (settings.dev) {
    printTraces(server.service, (line) => console.log(plainText(line)));
    await reloadOnSave(reloader, packs, (line) => console.log(line));
  }

  let isStopping = false;
  const stop = (how: () => Promise<void>, exitCode: number): void => {
    isStopping = true;
    // Not left to an empty event loop: a studio's mechanics may hold a timer or a socket open.
    void how().finally(() => process.exit(exitCode));
  };
  // An orchestrator's SIGTERM waits for fights. Someone at a terminal, or a second signal, does not.
  process.on("SIGTERM", () => stop(isStopping ? server.close : server.drain, 0));
  process.on("SIGINT", () => stop(server.close, 0));
  onHangUp = () => {
    if (terminals.every(isatty)) void reloader.reloadAndLog("signal");
    // A terminal that closes sends it too, and must not leave the server behind. `exit` would abort without one.
    else process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP");
  };
  if (isReloadDue) onHangUp();
  // A log collector that goes away must not take the fights with it.
  process.stderr.on("error", () => {});
  // Rooms contain their own faults. What still gets here comes from one request or one listing, and fights can go on.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "uncaught exception");
    if (!isStopping) stop(server.drain, 1);
  });

  console.log(`Bossroom is serving at ${server.url}${settings.dev ? " (dev mode: content reloads on save)" : ""}`);
}
