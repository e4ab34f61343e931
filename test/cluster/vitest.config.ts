import { SHORT_LIVED } from "../support/compiled.ts";
import { suite } from "../support/suite.ts";

export default suite({
  include: ["test/cluster/**/*.test.ts"],
  globalSetup: ["test/cluster/install.ts"],
  // These mostly wait, for ticks and for leases.
  maxWorkers: 3,
  execArgv: SHORT_LIVED,
  testTimeout: 120_000,
});
