/** A check that could not be carried out, which says nothing about the boss. */
export class CheckError extends Error {
  override name = "CheckError";
}
