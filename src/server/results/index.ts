export { type PageRange, Results, type ResultsOptions, type StoredResult } from "./results.ts";
export { checkWebhookSecret } from "./webhook.ts";
