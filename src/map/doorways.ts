import { type Circle, normalAt, type Point } from "../motion/index.ts";
import { fits } from "./fit.ts";
import { byDistance } from "./geometry.ts";
import type { Layout } from "./layout.ts";

/** How far from a body's edge a door's faces are looked for. */
const REACH = 128;
/** So that rounding a position does not put it back into the door. */
const SPARE = 1;

export function isCaughtInDoor(layout: Layout, body: Circle, flies: boolean): boolean {
  return layout.isInDoor(body, body.radius - 0.01, flies);
}

/**
 * Where a door that has closed on a body puts it: straight out through the nearest face that has room behind it.
 * It takes no mesh, so a client can predict it. Nothing if no face will do.
 */
export function outOfDoor(before: Layout, after: Layout, body: Circle, flies: boolean): Point | undefined {
  const faces = after.walls.near(body.x, body.y, body.radius + REACH, flies).filter(({ door }) => door >= 0);
  const spots = faces.flatMap((face) => {
    const { x, y, gap } = normalAt(face, body.x, body.y);
    const clearance = face.radius + body.radius + SPARE;
    return [clearance, -clearance].map((offset) => {
      const shift = offset - gap - face.radius;
      return { x: body.x + x * shift, y: body.y + y * shift };
    });
  });
  return byDistance(spots, body).find(
    (spot) =>
      fits(after.walls, spot, body.radius, flies) &&
      !after.isInDoor(spot, 0, flies) &&
      before.walls.isClear(body, spot, SPARE, flies),
  );
}
