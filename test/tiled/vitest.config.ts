import { suite } from "../support/suite.ts";

export default suite({
  include: ["test/tiled/**/*.test.ts"],
  maxWorkers: 2,
  testTimeout: 120_000,
});
