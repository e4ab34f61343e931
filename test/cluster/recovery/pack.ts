import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { inject } from "vitest";
import { scratchFolder } from "../../support/process.ts";

/** What the effect `trap` does on a process that has this in its `TRAP` variable. Elsewhere it does nothing. */
export type Trap = "throw" | "differ" | "kill" | "hang" | "physics";

/** `hangInRapier` makes a move to here never end. */
const TRAP_X = 123;

/** A variable for a process in which the trap `physics` gets stuck in Rapier's own code. */
export function hangInRapier() {
  const file = path.join(inject("installFolder"), "hang-in-rapier.mjs");
  const code = `
    import RAPIER from "@dimforge/rapier2d-compat";
    const { createRigidBody } = RAPIER.World.prototype;
    RAPIER.World.prototype.createRigidBody = function (description) {
      while (description.translation.x === ${TRAP_X}) this.step();
      return createRigidBody.call(this, description);
    };`;
  writeFileSync(file, code);
  return { TRAP: "physics", NODE_OPTIONS: `--import ${pathToFileURL(file)}` };
}

const trapCode = (damage: number) => `
import { defineEffect } from "bossroom/sim";

function hurt(fight) {
  for (const ship of fight.opponents()) fight.hit(ship, { damage: ${damage} });
}

export const trap = defineEffect({
  id: "trap",
  params: (p) => ({ trap: p.count(1) }),
  run({ params, fight }) {
    const trap = ${JSON.stringify(TRAPS)}[params.trap - 1];
    if (!process.env.TRAP?.includes(trap)) return;
    if (trap === "throw") throw new Error("This mechanic fails here.");
    if (trap === "differ") hurt(fight);
    if (trap === "kill") process.kill(process.pid, "SIGKILL");
    if (trap === "hang") for (;;);
    if (trap === "physics") fight.teleport(fight.bossBody("core"), { x: ${TRAP_X}, y: 0 });
  },
});
`;

const gate = { kind: "boss", boss: "gate" };
const TRAPS: Trap[] = ["throw", "differ", "kill", "hang", "physics"];

interface Variant {
  gateHealth?: number;
  /** With it the pack has a mechanic. It is a figure in a function that the hook calls. */
  trapDamage?: number;
}

/**
 * Flags for a pack that goes on top of the rooms' own. The message `open` beats the boss `gate`, so a test decides when a
 * level ends, and `mark` leaves an award. Each trap is a message too.
 */
export function packFlags({ gateHealth = 1e6, trapDamage }: Variant = {}) {
  const traps = trapDamage === undefined ? [] : TRAPS;
  const triggers = [
    { when: { signal: "open" }, do: ["win"] },
    { when: { signal: "mark" }, do: [{ award: "marks", to: "source" }] },
    ...traps.map((signal, index) => ({ when: { signal }, do: [{ trap: index + 1 }] })),
  ];
  const boss = {
    id: "gate",
    bodies: { core: { health: gateHealth, radius: 200, at: { y: -400 } } },
    abilities: { ring: { pattern: "radial_burst", count: 12, bullet: { speed: 300, damage: 0.1 } } },
    phases: { only: { timeline: [{ cast: "ring" }, { wait: 0.5 }] } },
    triggers,
  };
  const rest = {
    statuses: { keen: { duration: "run", damageDealt: 1.5 }, swift: { duration: "run", speed: 1.2 } },
    messages: Object.fromEntries(["open", "mark", ...traps].map((name) => [name, {}])),
    runs: { trek: { upgrades: { from: ["keen", "swift"], choices: 2, within: 600 }, levels: [gate, gate] } },
  };
  const folder = scratchFolder();
  writeFileSync(path.join(folder, "gate.yaml"), JSON.stringify({ boss }));
  writeFileSync(path.join(folder, "trek.yaml"), JSON.stringify(rest));
  if (trapDamage !== undefined) {
    mkdirSync(path.join(folder, "mechanics"));
    writeFileSync(path.join(folder, "mechanics/trap.ts"), trapCode(trapDamage));
  }
  return ["--content", folder];
}
