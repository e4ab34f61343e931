import { expect, onTestFinished, test } from "vitest";
import { Child, type ChildOptions } from "../../src/rpc/child-process.ts";
import type { Methods } from "./child.ts";

function start(options: ChildOptions = {}) {
  const child = new Child<Methods>("The child", new URL("./child", import.meta.url), { execArgv: [], ...options });
  onTestFinished(() => child.kill());
  return child;
}

test("a child takes calls in order, outlasts those that fail, and cleans up when it is stopped", async () => {
  const lines: string[] = [];
  const child = start({ onOutput: (line) => lines.push(line) });
  for (const number of [1, 2, 3]) void child.call("hear", number);
  await expect(child.call("fail")).rejects.toMatchObject({ name: "DiskError", message: "no room", code: "ENOSPC" });
  await expect(child.call("giveFunction")).rejects.toThrow("could not be cloned");
  expect(await child.call("heard")).toEqual([1, 2, 3]);
  await child.stop();
  expect([lines, child.exitError?.message]).toEqual([["cleaned up"], "The child stopped (exit code 0)."]);
});

test("a child that dies rejects the calls that wait, and all later ones", async () => {
  const child = start();
  const calls = await Promise.allSettled([child.call("neverAnswer"), child.call("exit", 3)]);
  expect(calls).toMatchObject(Array(2).fill({ reason: { status: "exit code 3" } }));
  await expect(child.call("heard")).rejects.toThrow("The child stopped (exit code 3).");
});

test("a call that is not answered in time rejects", async () => {
  await expect(start({ callTimeoutMs: 10 }).call("neverAnswer")).rejects.toThrow(
    "The child did not answer for 0.01 s.",
  );
});
