import fc from "fast-check";
import { afterAll, afterEach, expect } from "vitest";

fc.configureGlobal({ seed: 20_260_101 });

// `@colyseus/testing` brings in a listener that swallows stray rejections, so vitest would not see them.
const strayRejections: unknown[] = [];
const noteRejection = (reason: unknown) => strayRejections.push(reason);
process.on("unhandledRejection", noteRejection);

const expectNoStrayRejection = () => expect(strayRejections.splice(0)).toEqual([]);
afterEach(expectNoStrayRejection);
afterAll(() => {
  process.off("unhandledRejection", noteRejection);
  expectNoStrayRejection();
});
