import { randomBytes } from "node:crypto";
import path from "node:path";
import { messageOf } from "../loadtest/errors.ts";
import { PACKAGE_FOLDER } from "../src/content/package-folder.ts";
import { withCluster } from "./cluster/cluster.ts";
import { awaitQuiet, inflictBurst, type Landing } from "./faults/inflict.ts";
import { planFaults } from "./faults/plan.ts";
import { Supervisor } from "./faults/supervisor.ts";
import { noObservations, type Observations } from "./observations.ts";
import { Backend } from "./play/backend.ts";
import { Crowd } from "./play/crowd.ts";

const PROCESSES = ["a", "b", "c"];
const GROUPS = 9;

export interface TrialOptions {
  /** A server takes one or the other, never both. */
  players: "guests" | "users";
  faults: number;
  seed: string;
  leaseSeconds: number;
  resumeSeconds: number;
  onLanding(landing: Landing): void;
  /** For each line of each server's log, and each time that a player's link changes. */
  onLine(from: string, text: string): void;
}

/** Plays one cluster through its faults. */
export function runTrial(options: TrialOptions): Promise<Observations> {
  const { players, faults, seed, leaseSeconds, resumeSeconds, onLanding, onLine } = options;
  const leaseMs = 1000 * leaseSeconds;
  const ticketSecret = players === "users" ? randomBytes(32).toString("hex") : undefined;
  const flags = [
    ...["--content", path.join(PACKAGE_FOLDER, "chaos/pack"), "--countdown-seconds", "2"],
    ...(resumeSeconds > 0 ? ["--park"] : []),
    ...["--lease-seconds", `${leaseSeconds}`, "--resume-seconds", `${resumeSeconds}`],
  ];
  return withCluster(async (cluster) => {
    const seen = noObservations();
    const onError = (error: unknown): void => void seen.errors.push(messageOf(error));
    cluster.onLine((line, { name }) => {
      seen.log.push(line);
      onLine(name, line.text);
    });
    const backend = new Backend(cluster, seen);
    const env = { ...(await backend.listen()), ...(ticketSecret && { BOSSROOM_TICKET_SECRET: ticketSecret }) };
    const supervisors = PROCESSES.map((name) => new Supervisor(name, cluster, { flags, env }, onError));
    const note = (text: string): void => onLine("player", text);
    let crowd: Crowd | undefined;
    try {
      await Promise.all(supervisors.map((supervisor) => supervisor.up()));
      backend.followResults();
      crowd = new Crowd({ url: cluster.url, backend, seen, seed, groups: GROUPS, ticketSecret, note });
      const targets = { cluster, supervisors, crowd, leaseMs };
      // A cluster that does not recover gets no more faults, but what it has done so far is still judged.
      try {
        await awaitQuiet(crowd);
        for (const burst of planFaults(seed, faults, leaseMs)) await inflictBurst(burst, targets, onLanding);
      } catch (error) {
        onError(error);
      }
      await crowd.finish();
      note("All have left.");
      await backend.finish().catch(onError);
      return structuredClone(seen);
    } finally {
      for (const part of [crowd, backend, ...supervisors]) part?.close();
    }
  });
}
