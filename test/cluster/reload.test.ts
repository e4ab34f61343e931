import { expect, it } from "vitest";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { startCluster } from "./cluster.ts";

const orb = (health: number | string) => ({ "orb.yaml": `enemies:\n  orb: { health: ${health} }` });

it("one request reloads every process, and says how it went on each", async () => {
  const [ofA, ofB] = [tempPack(orb(1)), tempPack(orb(1))];
  const { a, b } = await startCluster(["--content", ofA], ["--content", ofB]);
  const reload = () => a.api("POST", "/content/reload");
  const hashOf = async ({ url }: typeof a) =>
    ((await (await fetch(`${url}/catalogue`)).json()) as { hash: string }).hash;
  const previousHash = await hashOf(a);

  writeFiles(ofA, orb("lots"));
  writeFiles(ofB, orb(2));
  expect(await reload()).toMatchObject({ status: 422, body: { processes: [{ processId: a.processId }] } });
  expect([await hashOf(a), await hashOf(b)]).toEqual([previousHash, previousHash]);

  writeFiles(ofA, orb(2));
  const { status, body } = await reload();
  const { hash } = body;
  expect([status, await hashOf(a), await hashOf(b)]).toEqual([200, hash, hash]);
  expect(hash).not.toBe(previousHash);
  expect(body.processes).toEqual(
    [a, b].map(({ processId }) => ({ processId, status: "reloaded", hash, previousHash })),
  );

  writeFiles(ofB, orb("lots"));
  expect(await reload()).toMatchObject({
    status: 422,
    body: { problems: [{ line: 2 }], processes: [{ status: "reloaded" }, { status: "refused", hash }] },
  });

  b.signal("SIGSTOP");
  expect(await reload()).toMatchObject({
    status: 503,
    body: { processes: [{ status: "reloaded" }, { processId: b.processId, status: "silent" }] },
  });
});
