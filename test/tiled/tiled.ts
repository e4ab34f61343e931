import { spawnSync } from "node:child_process";
import { tempPack } from "../content/files/temp-pack.ts";

const INSTALL = "Install Tiled: sudo apt-get install --no-install-recommends tiled";

/** Runs one of Tiled's programs without a screen, and without the user's own settings. */
export function run(program: "tiled" | "tmxrasterizer", folder: string, ...args: string[]): void {
  const home = tempPack();
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: "offscreen",
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    XDG_RUNTIME_DIR: home,
  };
  const { error, status, stderr } = spawnSync(program, args, { cwd: folder, env, encoding: "utf8", timeout: 60_000 });
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT")
    throw new Error(`\`${program}\` is missing. ${INSTALL}`);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? stderr}`);
}
