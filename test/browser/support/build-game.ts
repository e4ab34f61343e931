import { fileURLToPath } from "node:url";
import { build } from "vite";

/** The server serves the built game, so the tests must never see a stale one. */
export async function setup() {
  // vitest sets it to "test", and Vite would then make a development build.
  const nodeEnv = process.env.NODE_ENV;
  process.env.NODE_ENV = "production";
  await build({ root: fileURLToPath(new URL("../../../web", import.meta.url)), logLevel: "warn" });
  process.env.NODE_ENV = nodeEnv;
}
