import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, inject, it, onTestFinished } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { BossroomClient } from "../../src/client/index.ts";
import { scratchFolder, startProcess, TICKET_SECRET, visit } from "../support/process.ts";
import { ticketOfLength } from "../support/ticket.ts";
import { startBehindNginx } from "./nginx.ts";

const TOO_LONG = { reason: "badTicket", message: expect.stringContaining("it is too long") };

/** An nginx with the buffers that it has by default. */
async function startPlainNginx(upstream: string) {
  const [folder, address] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
  const folders = readFileSync("deploy/nginx.conf", "utf8").match(/\w+_temp_path .*/g) ?? [];
  const http = `access_log off; ${folders.join(" ")} server { listen ${address}; location / { proxy_pass ${upstream}; } }`;
  writeFileSync(path.join(folder, "nginx.conf"), `daemon off; pid nginx.pid; events {} http { ${http} }`);
  const nginx = startProcess(inject("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {}, "SIGTERM");
  const url = `http://${address}`;
  await nginx.waitFor(() =>
    visit(url)
      .status("/healthz")
      .catch(() => false),
  );
  return url;
}

it("the longest ticket gets through deploy/nginx.conf, and one that a proxy refuses is called too long", async () => {
  const { a, front } = await startBehindNginx(["--ticket-secret", TICKET_SECRET]);
  const roomId = await front.order();
  const join = async (url: string, length: number) =>
    new BossroomClient(url, { ticket: await ticketOfLength(length, TICKET_SECRET) }).joinRoom(roomId);
  await front.enter(roomId, await ticketOfLength(16_384, TICKET_SECRET));
  const session = await join(front.url, 16_384);
  onTestFinished(() => session.leave());
  for (const length of [17_000, 100_000]) await expect(join(front.url, length)).rejects.toMatchObject(TOO_LONG);
  await expect(join(await startPlainNginx(a.url), 10_000)).rejects.toMatchObject(TOO_LONG);
});
