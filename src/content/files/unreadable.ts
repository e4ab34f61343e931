import type { Problem } from "../problem.ts";

const DENIED = "permission is denied. Let the user who runs Bossroom read it";
const REASONS: Record<string, string> = {
  EACCES: DENIED,
  EPERM: DENIED,
  ENOENT: "it does not exist, or is a link to something that does not. Check the path",
  ENOTDIR: "part of the path is a file, not a folder. Check the path",
  ELOOP: "it is a link that leads back to itself. Fix or remove the link",
  EBUSY: "another program has locked it. Close it there",
};

/** A file system error in words a designer can act on. */
export function unreadable(file: string, error: unknown): Problem {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return { file, message: `Cannot be read: ${REASONS[code] ?? `${message}. Check the path and the disk`}.` };
}
