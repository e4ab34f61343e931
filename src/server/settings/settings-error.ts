/** A server that cannot start as it was set up. The message says which setting is at fault, and never a secret. */
export class SettingsError extends Error {
  override name = "SettingsError";
}
