import { suite } from "../support/suite.ts";

export default suite({
  include: ["test/release/**/*.test.ts"],
  globalSetup: ["test/release/build.ts"],
  maxWorkers: 2,
  testTimeout: 120_000,
});
