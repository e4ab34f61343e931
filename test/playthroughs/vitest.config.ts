import { suite } from "../support/suite.ts";

export default suite({
  include: ["test/playthroughs/**/*.test.ts", "examples/cookbook/**/*.test.ts"],
  maxWorkers: 2,
  testTimeout: 300_000,
});
