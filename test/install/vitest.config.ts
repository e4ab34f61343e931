import { suite } from "../support/suite.ts";

export default suite({
  include: ["test/install/**/*.test.ts"],
  testTimeout: 300_000,
  // An install from git fetches the development dependencies too, and builds.
  hookTimeout: 600_000,
});
