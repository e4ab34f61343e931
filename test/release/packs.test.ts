import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { copyToStudio } from "./studio.ts";

const PACKS = [
  { pack: "templates/starter", flags: [] },
  { pack: "examples/raid-pack", flags: [] },
  { pack: "test/fixtures/format-1/pack", flags: [] },
  { pack: "content", flags: ["--no-built-in"] },
];
/** With one seed no budget is judged, since how a fight plays out may change. */
const ONE_FIGHT = ["--seed", "release", "--players", "4", "--skills", "competent", "--latencies", "0", "--jobs", "1"];

describe.each(RELEASES)("on the new build, a pack of $name", (release) => {
  it.each(PACKS)("validates, and each of its bosses plays: $pack", async ({ pack, flags }) => {
    const folder = path.join(copyToStudio(release, [pack]), pack);
    const validation = await WORKING_COPY.report("validate", folder, ...flags);
    expect(validation).toMatchObject({ exitCode: 0, json: { valid: true, problems: [] } });

    const bosses = readdirSync(path.join(folder, "bosses")).map((file) => path.parse(file).name);
    const check = await WORKING_COPY.report(
      "check",
      "--content",
      folder,
      ...flags,
      "--boss",
      `${bosses}`,
      ...ONE_FIGHT,
    );
    expect(check).toMatchObject({ exitCode: 0, json: { passed: true, failures: [], fights: bosses.length } });
  });
});
