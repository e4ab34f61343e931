import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { IS_WINDOWS } from "./windows.ts";

/** An empty folder, removed when the test ends. By its real path: macOS's is behind a link, and Windows's may be shortened. */
export function scratchFolder(prefix = "bossroom-test-") {
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), prefix)));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      // Windows deletes no database that is open, and libsql closes one only when its statements are collected.
      if (!IS_WINDOWS) throw error;
    }
  });
  return folder;
}
