import { expect, it } from "vitest";
import { WIRE_CLASSES } from "../../scripts/surface/wire.ts";
import { FORMULAS } from "../../scripts/write-motion-vectors.ts";
import { MESSAGE_HANDLERS } from "../../src/rooms/party/messages.ts";
import { PROTOCOL_VERSION, Refusal } from "../../src/schema/index.ts";
import { PROTOCOL_DOC } from "./protocol-doc.ts";

/** The fields in the table under a heading. A row is their names, their one type, and a meaning. */
function documentedFields(heading: string) {
  const section = PROTOCOL_DOC.split(/^#+ /m).find((text) => text.split("\n")[0]?.split(", ").includes(heading)) ?? "";
  return Array.from(section.matchAll(/^\| (`.+?`) \| `(\S+)` \|/gm)).flatMap(([, names = "", type]) =>
    names.split(", ").map((name) => ({ name: name.replaceAll("`", ""), type })),
  );
}

it.each(WIRE_CLASSES)("lists every field of $name, in order and with its type", ({ name, fields }) => {
  expect(documentedFields(name)).toEqual(fields);
});

it("names the version, and every refusal, message and formula", () => {
  expect(PROTOCOL_DOC).toContain(`protocol version ${PROTOCOL_VERSION}.`);
  for (const [reason, code] of Object.entries(Refusal)) expect(PROTOCOL_DOC).toContain(`| ${code} | \`${reason}\` |`);
  for (const type of Object.keys(MESSAGE_HANDLERS)) expect(PROTOCOL_DOC).toContain(`\n| \`${type}\` |`);
  for (const formula of Object.keys(FORMULAS)) expect(PROTOCOL_DOC).toContain(`${formula}(`);
});
