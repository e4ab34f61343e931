import { type ContentOptions, loadContent } from "../../content/index.ts";
import { serveParent } from "../../rpc/child-process.ts";
import { type BossroomServer, createServer } from "../../server/create-server.ts";
import type { Settings } from "../../server/settings/index.ts";

/** Every bot comes from one address. */
const NO_CAPS = { joinsPerMinute: 1e9, roomsPerMinute: 1e9, maxRooms: 100_000, maxLoad: 0, maxConnections: 1e6 };

let server: BossroomServer | undefined;

const methods = {
  /** Resolves to its URL. It reads no `BOSSROOM_*` variable, so bots' results cannot reach a real store or webhook. */
  start: async ({ packs, settings }: { packs: ContentOptions; settings: Partial<Settings> }): Promise<string> => {
    const content = await loadContent(packs);
    server = await createServer({ ...NO_CAPS, ...settings, content, port: 0, host: "127.0.0.1", logLevel: "error" });
    return server.url;
  },
};
export type ServerMethods = typeof methods;

serveParent(methods, () => server?.close());
