import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inject } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { scratchFolder, startProcess, visit } from "../support/process.ts";
import { startMember, startRedis } from "./cluster.ts";

/** `deploy/nginx.conf` with only its addresses changed. The servers need not be running. */
export async function startNginx(address: string, a: string, b: string) {
  const folder = scratchFolder();
  const config = readFileSync("deploy/nginx.conf", "utf8")
    .replaceAll("a:2567", a)
    .replaceAll("b:2567", b)
    .replace("listen 8080", `listen ${address}`);
  writeFileSync(path.join(folder, "nginx.conf"), config);
  // A file, since nginx cannot open /dev/stdout when that is a socket.
  const accessLog = path.join(folder, "access.log");
  const stdout = openSync(accessLog, "a");
  const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off;"];
  const nginx = startProcess(inject("nginx"), args, { stdio: ["ignore", stdout, "pipe"] }, "SIGTERM");
  closeSync(stdout);
  const front = visit(`http://${address}`);
  await nginx.waitFor(() => front.status("/metrics").catch(() => false));
  return { front, stop: nginx.stop, logged: () => readFileSync(accessLog, "utf8") + nginx.output.stderr };
}

export async function startBehindNginx(flags: string[], flagsOfB: string[] = []) {
  const [redis, address] = [await startRedis(), `127.0.0.1:${await freePort()}`];
  const member = (name: string, own: string[] = []) =>
    startMember(redis, ["--trust-proxy", "127.0.0.1", ...flags, ...own], `${address}/${name}`);
  const [a, b] = await Promise.all([member("a"), member("b", flagsOfB)]);
  return { a, b, ...(await startNginx(address, new URL(a.url).host, new URL(b.url).host)) };
}
