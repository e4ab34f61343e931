import { suite } from "../support/suite.ts";

export default suite({
  include: ["test/browser/**/*.test.ts"],
  globalSetup: ["test/browser/support/build.ts"],
  // A test spends about half of its time waiting for the game's clock.
  maxWorkers: 2,
  // Sharing a process saves loading Playwright and the client for each file.
  isolate: false,
  expect: { poll: { timeout: 30_000 } },
  testTimeout: 120_000,
  hookTimeout: 120_000,
});
