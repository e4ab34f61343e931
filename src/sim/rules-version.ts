/**
 * Goes up with any change that makes the same content, seed and commands play out differently, an upgrade of Rapier
 * included. A replay verifies only under the version that recorded it.
 */
export const RULES_VERSION = 2;
