import { sendToOlder } from "../../colyseus/state-encoder.ts";
import type { Catalogue } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { buildCatalogue, buildHeader, catalogueData } from "../../sync/catalogue.ts";
import { type Kinds, parseCatalogue, setKinds } from "../../view/index.ts";

const catalogues = new WeakMap<Content, Catalogue>();
const kinds = new WeakMap<Content, Kinds>();

/** What a room's state holds: a catalogue with empty lists. Bots and protocol 1 get a whole one, which all rooms share. */
export function roomHeader(content: Content): Catalogue {
  const header = buildHeader(content);
  const parsed = kinds.get(content) ?? parseCatalogue(catalogueData(content));
  kinds.set(content, parsed);
  setKinds(header, parsed);
  sendToOlder(header, () => {
    const whole = catalogues.get(content) ?? buildCatalogue(content);
    catalogues.set(content, whole);
    return whole;
  });
  return header;
}
