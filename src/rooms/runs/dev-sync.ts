import { DevState, type LobbyState, PhaseEntry } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { devInForce } from "../party/dev.ts";
import type { Party } from "../party/party.ts";

/** The content whose phases each copy lists. */
const listed = new WeakMap<DevState, Content>();

/** In dev mode, shows the settings in force, so that a client that reloads or joins later knows them too. */
export function syncDev({ content, fight, dev }: Party, runSeed: string, lobby: LobbyState): void {
  const { boss = "", level = 1, phase = "", seed = "", invulnerable = false } = devInForce({ content, ...fight }, dev);
  lobby.devState ??= new DevState();
  const copy = Object.assign(lobby.devState, { boss, level, phase, seed, invulnerable, runSeed });
  if (listed.get(copy) === content) return;
  listed.set(copy, content);
  copy.phases.clear();
  for (const { id: boss, phases } of content.bosses.values())
    for (const { id, name } of phases) copy.phases.push(new PhaseEntry({ boss, id, name }));
}
