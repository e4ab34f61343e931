import { expect, it } from "vitest";
import { loadContent } from "../../../src/content/index.ts";
import { indexMap, isSolid } from "../../../src/map/index.ts";
import { wholeFloor } from "../../../src/sim/maps/floors.ts";

// The forge's lava shares its outer edges with the wall round it, and they are drawn in opposite directions.
it("finds no floor inside a solid, where two walls lie on each other", async () => {
  const { maps } = await loadContent({ folders: ["templates/dungeon"] });
  const wrong: string[] = [];
  for (const [name, map] of maps) {
    const floor = wholeFloor(map, indexMap(map).openLayout);
    for (let x = 30 - map.halfWidth; x < map.halfWidth; x += 70)
      for (let y = 30 - map.halfHeight; y < map.halfHeight; y += 70)
        if (floor.holds({ x, y }, 20) && isSolid(map, { x, y }, false)) wrong.push(`${name} ${x} ${y}`);
  }
  expect(wrong).toEqual([]);
});
