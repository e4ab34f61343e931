import type { CatalogueNotice, CataloguePart } from "../schema/index.ts";

/** Counted from the last byte, so that a slow link gets through and a dead one is soon given up. */
const MAX_SILENCE_MS = 3000;

/** Gets parts of catalogues from one server, and keeps those of the latest for the next join. */
export class PartStore {
  readonly #url: string;
  #kept = { whole: "", parts: new Map<string, string>() };

  constructor(url: string) {
    this.#url = url;
  }

  /** From memory, or else over HTTP, or else by `otherWay`: not every process has every part, nor every server a route. */
  async get(
    name: string,
    { whole, path }: Pick<CatalogueNotice, "whole" | "path">,
    otherWay?: () => Promise<string>,
  ): Promise<CataloguePart> {
    if (this.#kept.whole !== whole) this.#kept = { whole, parts: new Map() };
    const { parts } = this.#kept;
    const keep = (json: string): CataloguePart => {
      const part = JSON.parse(json);
      // A proxy or a portal may answer in the server's place.
      if (part?.name !== name) throw new Error(`This is not the part ${name}.`);
      parts.set(name, json);
      return part;
    };
    const kept = parts.get(name);
    if (kept !== undefined) return JSON.parse(kept);
    if (path === undefined && otherWay) return keep(await otherWay());
    const fetching = fetchText(this.#url + path + name).then(keep);
    return otherWay ? fetching.catch(async () => keep(await otherWay())) : fetching;
  }
}

async function fetchText(url: string): Promise<string> {
  const giveUp = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => giveUp.abort(), MAX_SILENCE_MS);
  let timer = watch();
  try {
    const { ok, status, body } = await fetch(url, { signal: giveUp.signal });
    const noteProgress = new TransformStream({
      transform(chunk, next): void {
        clearTimeout(timer);
        timer = watch();
        next.enqueue(chunk);
      },
    });
    const text = await new Response(body?.pipeThrough(noteProgress)).text();
    if (!ok) throw new Error(`${url} answered ${status}.`);
    return text;
  } finally {
    clearTimeout(timer);
  }
}
