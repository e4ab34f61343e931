import { isDeepStrictEqual } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { type Session, sceneAt } from "../../src/client/index.ts";
import type { Content } from "../../src/sim/definitions/content.ts";
import { catalogueData } from "../../src/sync/catalogue.ts";
import { parseCatalogue, setKinds } from "../../src/view/index.ts";

/** Fails the test unless, at every patch, the session's scene is the one that the whole catalogue would give. */
export function watch(session: Session, ...contents: Content[]) {
  const wholes = contents.map((content) => parseCatalogue(catalogueData(content)));
  const faults: unknown[] = [];
  const look = () => {
    const { state, kinds } = session;
    const { kinds: _own, ...seen } = sceneAt(state, state.tick);
    setKinds(state.catalogue, wholes.find(({ hash }) => hash === kinds.hash) ?? expect.unreachable());
    const { kinds: _whole, ...right } = sceneAt(state, state.tick);
    setKinds(state.catalogue, kinds);
    if (!isDeepStrictEqual(seen, right)) faults.push(`The scenes differ at tick ${state.tick}.`);
  };
  const lookSafely = () => {
    try {
      look();
    } catch (error) {
      faults.push(error);
    }
  };
  lookSafely();
  session.on("change", lookSafely);
  onTestFinished(async () => {
    await session.leave();
    expect(faults).toEqual([]);
  });
  return session;
}

export const idsOf = (list: readonly { id: string }[] = []) => list.map(({ id }) => id).filter(Boolean);

/** Lists the parts that are fetched, each by what it is of. `answer` may stand in for the server. */
export function spyOnParts(answer?: (real: () => Promise<Response>, request?: RequestInit) => Promise<Response>) {
  const real = globalThis.fetch;
  const fetched: string[] = [];
  vi.spyOn(globalThis, "fetch").mockImplementation((url, request) => {
    const [, part] = /\/catalogue\/([a-z]+)\d*-/.exec(String(url)) ?? [];
    if (part) fetched.push(part);
    return part && answer ? answer(() => real(url, request), request) : real(url, request);
  });
  return fetched;
}
