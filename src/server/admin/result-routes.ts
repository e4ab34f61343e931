import { z } from "zod";
import { quote } from "../../content/suggest.ts";
import type { Results, StoredResult } from "../results/index.ts";
import { CURSOR_PATTERN, cursorAt } from "../store/cursor.ts";
import { ApiError, parseInput } from "./api-error.ts";
import { findOnAnyProcess, pageOfAllProcesses } from "./result-sources.ts";
import type { Route } from "./route.ts";

const MAX_PAGE_SIZE = 200;
const BAD_LIMIT = { error: `must be a whole number from 1 to ${MAX_PAGE_SIZE}` };

const pageSchema = z.strictObject({
  after: z.string().regex(CURSOR_PATTERN, { error: 'must be the "next" of an earlier page' }).optional(),
  since: z.iso.datetime({ offset: true, error: "must be a time such as 2026-01-31T12:00:00Z" }).optional(),
  limit: z.coerce.number(BAD_LIMIT).int(BAD_LIMIT).min(1, BAD_LIMIT).max(MAX_PAGE_SIZE, BAD_LIMIT).default(50),
  user: z.string().min(1).optional(),
  boss: z.string().min(1).optional(),
  outcome: z.enum(["victory", "defeat", "abandoned", "aborted"]).optional(),
});

export function resultRoutes(own: Results | undefined): Route[] {
  const find = async (method: "get" | "redeliver", id: string): Promise<StoredResult> => {
    const stored = await findOnAnyProcess(own, method, id);
    if (!stored) throw new ApiError(404, `No result ${quote(id)} was found.`);
    return stored;
  };

  return [
    {
      method: "get",
      path: "/results",
      async handle({ query }) {
        const { after, since, limit, ...filter } = parseInput(pageSchema, query, "query");
        const start = after ?? cursorAt(since === undefined ? 0 : Math.max(0, Date.parse(since)));
        return { status: 200, body: await pageOfAllProcesses(own, { after: start, limit, filter }) };
      },
    },
    {
      method: "get",
      path: "/results/:id",
      handle: async ({ params }) => ({ status: 200, body: await find("get", params.id) }),
    },
    {
      method: "post",
      path: "/results/:id/redeliver",
      async handle({ params }) {
        const stored = await find("redeliver", params.id);
        if (stored.delivery.status !== "pending")
          throw new ApiError(409, "The process that holds this result has no webhook. Start it with --webhook-url.");
        return { status: 202, body: stored };
      },
    },
  ];
}
