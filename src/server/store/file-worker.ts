import { parentPort, workerData } from "node:worker_threads";
import { DataFile } from "./data-file.ts";

export interface Call {
  serial: number;
  method: keyof DataFile;
  args: unknown[];
}

export interface Reply {
  serial: number;
  value?: unknown;
  error?: { name: string; message: string; code?: string | undefined };
}

const file = new DataFile(workerData as string);

parentPort?.on("message", ({ serial, method, args }: Call) => {
  try {
    parentPort?.postMessage({ serial, value: Reflect.apply(file[method], file, args) } satisfies Reply);
  } catch (error) {
    const { name, message, code } = error as NodeJS.ErrnoException;
    parentPort?.postMessage({ serial, error: { name, message, code } } satisfies Reply);
  }
});
