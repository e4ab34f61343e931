export * from "./manifest.ts";
export * from "./theme.ts";
