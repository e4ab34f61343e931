import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { BossroomClient, type PlayOptions, type Session } from "../../src/client/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import type { RunResult } from "../../src/schema/index.ts";
import { hostOf } from "../client/play.ts";
import { roomContent, until } from "../support/server.ts";

const bodies = { core: { health: 1e6, at: { y: -300 } } };
const counted = (id: string) => ({ cooldown: 0.2, triggers: [{ when: "landed", do: [{ award: id, to: "self" }] }] });
const gate = { kind: "boss", boss: "gate" };
const upgrades = { from: ["keen", "swift", "stout"], choices: 2 };
const triggers = [
  { when: { signal: "ping" }, do: [{ award: "pings", to: "source" }] },
  {
    when: { signal: "rally" },
    do: [
      { award: "rallies", to: "source" },
      { cue: "flag", at: "spot", for: 60 },
    ],
  },
  { when: { signal: "vote" }, if: 'sure and way == "left"', do: [{ award: "votes", to: "backer", amount: "weight" }] },
  {
    when: { signal: "gift" },
    do: [
      { award: "gold", amount: "coins" },
      { cue: "flag", at: "spot", for: 60 },
    ],
  },
];

export const KIT = ["fall", "mend", "brace", "shot", "glow", "hop"];
/** As many fields as a message can have. */
export const SURVEY = Object.fromEntries(Array.from({ length: 16 }, (_, index) => [`answer${index}`, true]));

/**
 * Goes on top of the rooms' pack. Each cast of the `hero` and each signal leaves an award. The boss `gate` is beaten by the
 * message `open`, so a test decides when a level ends.
 */
export const HERO_PACK = [
  { boss: { id: "gate", bodies, triggers: [{ when: { signal: "open" }, do: ["win"] }] } },
  {
    ships: {
      hero: {
        description: "Has one of everything.",
        weapon: "jab",
        abilities: KIT,
        meters: { mana: { max: 100, start: 100, perSecond: 50, shown: true } },
      },
    },
    abilities: {
      jab: { ...counted("jab"), pattern: "zone", on: "self", shape: "cone", radius: 100, arc: 90, damage: 5 },
      fall: { cooldown: 0.2, pattern: "zone", aim: "point", range: 500, radius: 30, linger: 1 },
      mend: { ...counted("mend"), pattern: "strike", aim: "ally", range: 900, status: "mended" },
      brace: { ...counted("brace"), pattern: "stance", press: "hold", while: "braced" },
      shot: { ...counted("shot"), pattern: "aimed_volley", press: "charge", telegraph: 0.2, bullet: { speed: 900 } },
      glow: { ...counted("glow"), pattern: "stance", press: "toggle", cost: { mana: 1 } },
      hop: { ...counted("hop"), pattern: "blink", distance: 100, charges: 2 },
    },
    statuses: {
      mended: { duration: 60 },
      braced: { duration: "cast", speed: 0.5 },
      keen: { description: "You hit harder.", duration: "run", maxStacks: 2, damageDealt: 1.5 },
      swift: { duration: "run", speed: 1.2 },
      stout: { duration: "run", damageTaken: 0.5 },
    },
    messages: {
      open: {},
      rally: { takes: { spot: "point" }, cooldown: 60, burst: 2 },
      vote: {
        takes: { way: ["left", "right"], weight: { min: 1, max: 5, whole: true }, sure: "flag", backer: "body" },
        cooldown: 0.2,
        burst: 1,
      },
      survey: { takes: Object.fromEntries(Object.keys(SURVEY).map((name) => [name, "flag"])) },
    },
    signals: { gift: { takes: { coins: "number", spot: "point" } } },
    runs: {
      parley: { triggers, levels: [gate] },
      trek: { triggers, upgrades: { ...upgrades, within: 60 }, levels: [gate, gate] },
      hurry: { upgrades: { ...upgrades, within: 0.5 }, levels: [gate, gate] },
    },
    rules: { victoryPause: 0.2 },
  },
];

export const heroContent = (extra: object[] = []) => roomContent([...HERO_PACK, ...extra]);

/** A private party of heroes, one for each client, whose run has started. A URL stands for a plain client. */
export async function startParty<const Clients extends (BossroomClient | string)[]>(
  clients: Clients,
  options: PlayOptions = {},
) {
  const { mode = "parley", ship = "hero" } = options;
  const sessions: Session[] = [];
  for (const given of clients) {
    const client = typeof given === "string" ? new BossroomClient(given) : given;
    const code = sessions[0]?.state.lobby.code;
    const session = await (code ? client.joinParty(code, { ship }) : client.createParty({ mode, ship }));
    onTestFinished(() => session.leave());
    sessions.push(session);
  }
  await Promise.all(sessions.map((session) => session.ready()));
  await until(() => sessions.every(({ state }) => state.run > 0 && state.enemies.size > 0));
  return sessions as { [Index in keyof Clients]: Session };
}

export const runOf = (session: Session) => hostOf(session).runs.current ?? expect.unreachable("There is no run.");

export function awardsOf(session: Session) {
  const { players } = runOf(session).result("aborted");
  return players.find(({ seat }) => seat === `${session.seat}`)?.awards ?? {};
}

/** Once its file is whole. */
export async function replayOf(data: string, { replay: name = "" }: RunResult) {
  const file = path.join(data, "replays", name);
  const replay = await until(async () => {
    const opened = await readFile(file)
      .then(openReplay)
      .catch(() => undefined);
    return opened?.isCut === false && opened;
  });
  const segments = await Promise.all(replay.keyframeTicks.map((_, index) => replay.segment(index)));
  return { file, replay, commands: segments.flatMap(({ commands }) => commands.flat()) };
}
