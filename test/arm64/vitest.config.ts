import { suite } from "../support/suite.ts";

export default suite({
  include: ["test/arm64/**/*.test.ts"],
  // An emulated processor is slow.
  testTimeout: 600_000,
  hookTimeout: 120_000,
});
