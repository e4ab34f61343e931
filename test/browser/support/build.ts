import { execSync } from "node:child_process";

/** The tests run the built server, which starts in half the time and serves the built game. Neither may be stale. */
export function setup() {
  // vitest sets it to "test", and Vite would then make a development build.
  execSync("npm run build", {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit"],
  });
}
