import type { Response } from "express";
import type { RoomService } from "../../rooms/service.ts";
import type { Content } from "../../sim/definitions/content.ts";

// Assets and catalogue parts are both named by a hash of their bytes, and so are served alike.

const HEADERS = {
  "cache-control": "public, max-age=31536000, immutable",
  // A CDN keeps one answer for every page.
  "access-control-allow-origin": "*",
  // Nothing runs, even if a file that passes for an image is opened by itself.
  "content-security-policy": "default-src 'none'; sandbox",
  "x-content-type-options": "nosniff",
};

export function markImmutable(response: Response): Response {
  response.removeHeader("access-control-allow-credentials");
  return response.set(HEADERS);
}

/** A room may still be on the content from before a reload, or on that of a run which came from another process. */
export function findInContents<Found>(
  { content, rooms }: RoomService,
  find: (content: Content) => Found | undefined,
): Found | undefined {
  const current = find(content);
  if (current !== undefined) return current;
  // A room has no party until it has been admitted.
  const inRooms = new Set(Array.from(rooms, ({ party }) => party?.content ?? content));
  return Array.from(inRooms, find).find((found) => found !== undefined);
}
