import { expect, it } from "vitest";
import { loadContent } from "../../../src/content/index.ts";
import { createServer } from "../../../src/server/index.ts";
import { bodyWith } from "../../content/assets/packs.ts";
import { tempPack, writeFiles } from "../../content/files/temp-pack.ts";
import { startApi } from "./api.ts";

const orb = (fields: string) => ({ "orb.yaml": `enemies:\n  orb:\n    ${fields}` });

it("answers with both hashes and the warnings, or with a bad pack's problems", async () => {
  const folder = tempPack({ ...bodyWith({}), ...orb("health: 5") });
  const reloadContent = () => loadContent({ folders: [folder], builtIn: false });
  const { call, service } = await startApi(undefined, { content: undefined, reloadContent });
  const previousHash = service.content.hash;

  writeFiles(folder, orb("health: lots"));
  expect(await call("POST", "/content/reload")).toMatchObject({
    status: 422,
    body: {
      problems: [{ file: expect.stringMatching(/orb\.yaml$/), line: 3 }],
      processes: [{ status: "refused", hash: previousHash }],
    },
  });
  expect(service.content.hash).toBe(previousHash);

  writeFiles(folder, orb("health: 6\n    name: Orb #2"));
  const { hash } = await reloadContent();
  expect(await call("POST", "/content/reload")).toMatchObject({
    status: 200,
    body: { hash, previousHash, warnings: [{ line: 4 }], processes: [{ status: "reloaded", hash, previousHash }] },
  });
  expect(service.content.hash).toBe(hash);
});

it("says what a server needs that was given its content in code", async () => {
  const { call } = await startApi();
  const error = expect.stringContaining('"reloadContent"');
  expect(await call("POST", "/content/reload")).toEqual({ status: 409, body: { code: 409, error } });
  await expect(createServer({ reloadContent: "my-game" as never })).rejects.toThrow('"reloadContent": must be a func');
});
