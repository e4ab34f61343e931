import type { Request } from "express";

export interface RouteResult {
  status: number;
  body?: unknown;
  /** Sent as a download, in place of a JSON body. */
  file?: { name: string; chunks: AsyncIterable<Buffer> };
}

/** One operation of `docs/openapi.json`. It throws an `ApiError` to refuse. */
export interface Route {
  method: "get" | "post" | "delete";
  path: string;
  handle(request: Request<{ id: string }>): Promise<RouteResult>;
}
