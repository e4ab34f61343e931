import { mix, type Point, polar, progress, TURN, times } from "./maths.ts";

/** Whether a point is inside. */
export type Shape = (x: number, y: number) => boolean;

export function disc(centreX: number, centreY: number, radiusX: number, radiusY = radiusX): Shape {
  return (x, y) => ((x - centreX) / radiusX) ** 2 + ((y - centreY) / radiusY) ** 2 < 1;
}

export function ring(centreX: number, centreY: number, radius: number, width: number): Shape {
  return without(disc(centreX, centreY, radius), disc(centreX, centreY, Math.max(0, radius - width)));
}

export function block(left: number, top: number, right: number, bottom: number): Shape {
  return (x, y) => x >= left && x <= right && y >= top && y <= bottom;
}

/** Reads points as SVG writes them: "0,0 4,2". */
export function points(text: string): Point[] {
  return text
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [x = 0, y = 0] = pair.split(",").map(Number);
      return [x, y];
    });
}

export function polygon(path: string | readonly Point[]): Shape {
  const corners = typeof path === "string" ? points(path) : path;
  return (x, y) => {
    let isInside = false;
    let [fromX, fromY] = corners.at(-1) ?? [0, 0];
    for (const [toX, toY] of corners) {
      if (fromY > y !== toY > y && x < mix(fromX, toX, (y - fromY) / (toY - fromY))) isInside = !isInside;
      [fromX, fromY] = [toX, toY];
    }
    return isInside;
  };
}

/** A line through points, which may taper. */
export function stroke(path: string | readonly Point[], startWidth = 1, endWidth = startWidth): Shape {
  const corners = typeof path === "string" ? points(path) : path;
  return (x, y) =>
    corners.some(([fromX, fromY], index) => {
      const next = corners[index + 1];
      if (!next) return false;
      const [spanX, spanY] = [next[0] - fromX, next[1] - fromY];
      const along = progress((x - fromX) * spanX + (y - fromY) * spanY, 0, spanX ** 2 + spanY ** 2);
      const width = mix(startWidth, endWidth, (index + along) / (corners.length - 1));
      return (x - fromX - spanX * along) ** 2 + (y - fromY - spanY * along) ** 2 <= (width / 2) ** 2;
    });
}

/** With one point straight up. */
export function star(centreX: number, centreY: number, count: number, outer: number, inner: number): Shape {
  const corners = times(count * 2, (index) => polar((index / count / 2 - 0.25) * TURN, index % 2 ? inner : outer));
  return moved(polygon(corners), centreX, centreY);
}

export function union(...shapes: readonly Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y));
}

export function overlap(...shapes: readonly Shape[]): Shape {
  return (x, y) => shapes.every((shape) => shape(x, y));
}

export function without(shape: Shape, ...holes: readonly Shape[]): Shape {
  return (x, y) => shape(x, y) && !holes.some((hole) => hole(x, y));
}

export function moved(shape: Shape, byX: number, byY: number): Shape {
  return (x, y) => shape(x - byX, y - byY);
}

export function turned(shape: Shape, angle: number): Shape {
  const [cos, sin] = polar(angle, 1);
  return (x, y) => shape(x * cos + y * sin, y * cos - x * sin);
}

/** The right half, and its mirror image. */
export function paired(shape: Shape): Shape {
  return (x, y) => shape(Math.abs(x), y);
}
