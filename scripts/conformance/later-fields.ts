import { ArraySchema, MapSchema, Metadata, type SchemaType, schema, TypeContext, t } from "@colyseus/schema";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { BossRoomState, EnemyState, ShipState, StatusState } from "../../src/schema/index.ts";

// What a later release might add: a field of every type, and a class that holds one of today's.

const NUMBERS = ["int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64", "number"] as const;

const Weather = schema(
  { name: t.string(), gusts: t.array("float32"), status: t.ref(StatusState), heading: t.angle({ bits: 16 }) },
  "Weather",
);
type Weather = SchemaType<typeof Weather>;

interface Later {
  weather?: Weather;
  fronts?: MapSchema<Weather>;
  scores?: MapSchema<number>;
  titles?: ArraySchema<string>;
}

export function addLaterFields(): void {
  const numbers = Object.fromEntries(NUMBERS.map((type) => [`${type}Later`, type]));
  const add = (target: unknown, fields: object): void => void Metadata.setFields(target as typeof Weather, fields);
  add(BossRoomState, { weather: Weather, fronts: { map: Weather }, scores: { map: "number" } });
  add(ShipState, { titles: { array: "string" }, weather: Weather });
  add(EnemyState, { ...numbers, mood: "string", isShy: "boolean", heat: { quantized: { min: 0, max: 1, bits: 32 } } });
  // Servers before this one have left a list of the classes.
  TypeContext.cachedContexts.clear();
}

export function playLaterFields(room: BossRoom): void {
  const { tick, ships, enemies } = room.state;
  const later = room.state as Later;
  if (tick % 10 !== 0) return;
  const weather = (): Weather => {
    const status = new StatusState({ kind: 9999, stacks: 1, endTick: tick });
    return new Weather({ name: `Stürm ${tick}`, gusts: [tick, -0.5], status, heading: tick / 10 });
  };
  later.fronts ??= new MapSchema();
  later.scores ??= new MapSchema();
  later.fronts.set(`front ${tick}`, weather());
  later.fronts.delete(`front ${tick - 30}`);
  later.scores.set("north", tick * tick * (tick % 20 ? -1.5 : 1));
  if (tick % 50 === 0) later.weather = weather();
  for (const ship of ships.values() as Iterable<Later>) {
    ship.titles ??= new ArraySchema();
    if (ship.titles.push("long ".repeat(tick % 70)) > 2) ship.titles.shift();
    ship.weather = tick % 40 === 0 ? undefined : weather();
  }
  const numbers = Object.fromEntries(NUMBERS.map((type) => [`${type}Later`, tick % 120]));
  for (const enemy of enemies.values())
    Object.assign(enemy, numbers, { mood: `${tick}`, isShy: tick % 20 > 0, heat: 0.3 });
  if (tick % 60 === 0) room.broadcast("forecast" as never, { tick, wind: [1.5, null, "ENE"] } as never);
}
