import { loadContent } from "../content/load.ts";
import { ContentError, formatProblem, type Problem } from "../content/problem.ts";
import type { RoomService } from "../rooms/service.ts";
import { checkRoomOptions } from "../rooms/settings.ts";
import type { Content } from "../sim/definitions/content.ts";
import { coalesce } from "./concurrency/coalesce.ts";

export interface ReloadOptions {
  /** Reads the content, for each reload and, without `content`, at the start. If it throws, the last content stays. */
  reloadContent?: Load | undefined;
}

type Load = () => Content | Promise<Content>;

/** The function that reloads content. A server that was given only `content` has none. */
export function contentSourceOf({ content, reloadContent }: ReloadOptions & { content?: unknown }): Load | undefined {
  if (reloadContent !== undefined && typeof reloadContent !== "function")
    throw new TypeError('Bad options for createServer: "reloadContent": must be a function.');
  return reloadContent ?? (content === undefined ? loadContent : undefined);
}

/** With `problems`, the pack was refused, and the last good one stays. */
export type Reload =
  { hash: string; previousHash: string; warnings: readonly Problem[] } | { hash: string; problems: readonly Problem[] };

/** Reads a server's content again. Rooms switch to it between runs. */
export class ContentReloader {
  readonly #service: RoomService;
  readonly #load: Load | undefined;
  /** Never rejects. Reloads run one at a time, or a slow one could undo a later one. */
  readonly reload: () => Promise<Reload> = coalesce(() => this.#replace());

  constructor(service: RoomService, load?: Load) {
    this.#service = service;
    this.#load = load;
  }

  get canReload(): boolean {
    return this.#load !== undefined;
  }

  async reloadAndLog(cause: "signal" | "api"): Promise<Reload> {
    const { log } = this.#service;
    const reload = await this.reload();
    const contentHash = reload.hash;
    if ("problems" in reload) log.error({ cause, contentHash, problems: reload.problems }, "content refused");
    else {
      for (const warning of reload.warnings) log.warn({ warning }, "content warning");
      log.info({ cause, contentHash, previousHash: reload.previousHash }, "content reloaded");
    }
    return reload;
  }

  async #replace(): Promise<Reload> {
    const service = this.#service;
    const previousHash = service.content.hash;
    try {
      const content = await (this.#load ? this.#load() : service.content);
      checkRoomOptions({ content }, "reloadContent");
      service.content = content;
      service.problems = [];
      return { hash: content.hash, previousHash, warnings: content.warnings };
    } catch (error) {
      const problems = error instanceof ContentError ? error.problems : [{ file: "(content)", message: String(error) }];
      // Players are shown these, and they name the server's files.
      if (service.settings.dev) service.problems = problems.map(formatProblem);
      return { hash: previousHash, problems };
    }
  }
}
