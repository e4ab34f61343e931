import { type FileHandle, open } from "node:fs/promises";
import { basename } from "node:path";

/** Where one replay's bytes go. */
export interface ReplaySink {
  /** The file's name, without its folder. */
  readonly name: string;
  /** Each call follows on from the last, once that has settled. */
  write(bytes: Uint8Array, position: number): Promise<void> | void;
  close?(): Promise<void>;
}

/** Whatever the file has past the first position that is written to is dropped. */
export function fileSink(path: string): ReplaySink {
  let file: FileHandle | undefined;
  return {
    name: basename(path),
    async write(bytes, position) {
      if (!file) {
        file = await open(path, "a");
        await file.truncate(position);
      }
      await file.appendFile(bytes);
    },
    close: async () => file?.close(),
  };
}
