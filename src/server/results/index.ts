import { Results, type ResultsOptions } from "./results.ts";

export type { ResultPage, Results, ResultsOptions, StoredResult } from "./results.ts";
export { checkWebhookSecret } from "./webhook.ts";

export function openResults(options: ResultsOptions): Promise<Results> {
  return Results.open(options);
}
