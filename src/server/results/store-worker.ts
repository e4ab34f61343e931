import { parentPort, workerData } from "node:worker_threads";
import { Store } from "./store.ts";

export interface Call {
  serial: number;
  method: keyof Store;
  args: unknown[];
}

export interface Reply {
  serial: number;
  value?: unknown;
  error?: { name: string; message: string };
}

const store = new Store(workerData as string);

parentPort?.on("message", ({ serial, method, args }: Call) => {
  try {
    parentPort?.postMessage({ serial, value: Reflect.apply(store[method], store, args) } satisfies Reply);
  } catch (error) {
    const { name, message } = error as Error;
    parentPort?.postMessage({ serial, error: { name, message } } satisfies Reply);
  }
});
