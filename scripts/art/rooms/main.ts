import { STONE, WATER, WOOD } from "../palette.ts";
import { Picture } from "../picture.ts";
import { PLAN as forge } from "./plans/forge.ts";
import { PLAN as gaol } from "./plans/gaol.ts";
import { PLAN as gatehouse } from "./plans/gatehouse.ts";
import { PLAN as grotto } from "./plans/grotto.ts";
import { PLAN as ossuary } from "./plans/ossuary.ts";
import { addTerrain, type Corners, depthAt, solid, within } from "./tiled/terrain.ts";
import { TiledMap } from "./tiled/tiled-map.ts";
import { Tileset } from "./tiled/tileset.ts";

const tiles = new Tileset("plain");
const flat = (colour: number): Picture => new Picture(16, 16).box(0, 0, 16, 16, colour);
const blob = (colour: number) => (corners: Corners) =>
  new Picture(16, 16).paint((x, y) => depthAt(corners, x, y) > 0 && colour);
const floor = tiles.add(flat(STONE[0]).box(0, 0, 15, 15, STONE[1]));
const wall = tiles.add(flat(STONE[2]), { type: "wall" });
const door = tiles.add(flat(WOOD[2]));
const pillar = tiles.add(new Picture(16, 16).oval(7.5, 7.5, 8, 8, STONE[3]), {
  shapes: [{ x: 0, y: 0, width: 16, height: 16, ellipse: true }],
});
const rock = addTerrain(tiles, "rock", blob(STONE[2]), solid("wall"));
const pool = addTerrain(tiles, "pool", blob(WATER[2]), solid("low"));
tiles.save();
flat(STONE[0])
  .remap(64, 64, (x, y) => [x % 16, y % 16])
  .save("art/floor.png");

const rooms = [
  ["gatehouse", gatehouse, 28, "portcullis", 10, [7, 10, 28, 27]],
  ["gaol", gaol, 32, "gate", 27, [4, 7, 31, 23]],
  ["ossuary", ossuary, 22, "gate", 31, [5, 9, 32, 27]],
  ["grotto", grotto, 0, "seal", 10, []],
  ["forge", forge, 44, "gate", 36, [9, 10, 36, 29]],
] as const;
for (const [name, plan, size, doorName, doorBottom, [left = 0, top = 0, right = 0, bottom = 0]] of rooms) {
  const map = new TiledMap(plan);
  const isRock = (x: number, y: number): boolean => plan.has("#", x, y);
  const middle = plan.width / 2;
  map.fill("floor", () => floor);
  map.fill("walls", (x, y) => (name === "grotto" ? rock(within(isRock), x, y) : isRock(x, y) && wall));
  const wet = within((x, y) => plan.has("~#=", x, y));
  map.fill("pools", (x, y) => plan.has("~", x, y) && pool(wet, x, y));
  for (const [x, y] of plan.find("O"))
    map.add("props", { tile: pillar, x: x * 16 - size / 2, y: y * 16 + size / 2, width: size, height: size });
  const [isGate, width] = [doorName === "gate", name === "grotto" ? 96 : 80];
  const inner = isGate ? `<properties><property name="open" type="bool" value="true"/></properties>` : "";
  map.add("doors", {
    name: doorName,
    type: "door",
    tile: door,
    x: middle * 16 - width / 2,
    y: doorBottom * 16 - (name === "grotto" ? 8 : 0),
    width,
    height: isGate ? 32 : 48,
    inner,
  });
  if (name === "gatehouse") map.region("hall", [3, 10], [32, 26]);
  if (isGate) map.region("arena", [left, top], [right, bottom]);
  else map.region("exit", [middle - 2.5, 2], [middle + 2.5, 6]);
  map.save(name);
}
