import { serveParent } from "../../src/rpc/child-process.ts";

const heard: number[] = [];

const methods = {
  hear: (number: number) => heard.push(number),
  heard: () => heard,
  fail() {
    throw Object.assign(new Error("no room"), { name: "DiskError", code: "ENOSPC" });
  },
  giveFunction: () => () => {},
  neverAnswer: () => new Promise(() => {}),
  exit: (code: number) => process.exit(code),
};
export type Methods = typeof methods;

serveParent(methods, async () => console.log("cleaned up"));
