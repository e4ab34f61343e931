import seedrandom from "seedrandom";
import { type Builtin, FUNCTIONS } from "../../src/sim/expressions/functions.ts";
import { COMMON_NAMES, CONTEXT_NAMES, FIGHT_PROPERTIES, type Word } from "../../src/sim/expressions/names.ts";
import { POOLS } from "../../src/sim/expressions/pools.ts";
import {
  AREA_PROPERTIES,
  BODY_PROPERTIES,
  BODY_TABLES,
  POINT_PROPERTIES,
} from "../../src/sim/expressions/properties.ts";
import { SIDES } from "../../src/sim/mechanics/fight.ts";
import { HIT_KINDS } from "../../src/sim/script/events.ts";
import { ITEM_TYPES, LIST_TYPES, type ValueType } from "../../src/sim/script/values.ts";

// Writes expressions and selectors of a given type, from the tables that the loader itself reads.

export type Fields = Record<string, unknown>;

/** What every random pack defines. */
export const IDS = {
  enemies: ["imp", "post", "pal", "idol", "link"],
  ships: ["scout", "tank"],
  abilities: ["pool", "blast", "shot", "nova", "ray", "call", "other"],
  statuses: ["brief", "mark", "stay", "keep"],
  statusGroup: "hex",
  meters: ["heat", "mana"],
  meterForEachBody: "threat",
  affixes: ["armored", "volatile", "phasing", "regenerating", "gravity_well", "reflective_burst", "burning_aura"],
  bodies: ["core", "wing"],
  phases: ["one", "two", "three"],
  groups: ["pack"],
  roles: ["damage", "guard"],
  tags: ["fire"],
  doors: ["gate"],
  places: ["spot", "beat", "yard"],
} as const;

export const KEPT_TYPES = ["number", "flag", "body", "point", "numbers", "bodies", "points"] as const;
/** One variable of each type, named after it. */
export const VARIABLES = Object.fromEntries(KEPT_TYPES.map((type) => [`kept_${type}`, type]));

/** The names that an expression may use where it stands. */
export interface Place {
  readonly supplied: readonly string[];
  readonly locals?: Readonly<Record<string, ValueType>>;
  readonly it?: ValueType | undefined;
  readonly inBoss?: boolean;
  readonly isGuard?: boolean;
}

export class Dice {
  readonly #next: () => number;
  readonly #dealt = new Map<string, number>();
  readonly #turn: number;

  constructor(seed: number | string, turn = 0) {
    this.#turn = turn;
    this.#next = seedrandom.alea(String(seed));
  }

  chance(share: number): boolean {
    return this.#next() < share;
  }

  /** Both ends included. */
  whole(min: number, max: number): number {
    return min + Math.floor(this.#next() * (max - min + 1));
  }

  between(min: number, max: number): number {
    return Math.round(1000 * (min + this.#next() * (max - min))) / 1000;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)] as T;
  }

  /** Goes round the items, and starts one further on at each turn, so that a few turns leave none out. */
  deal<T>(deck: string, items: readonly T[]): T {
    const dealt = this.#dealt.get(deck) ?? this.#turn;
    this.#dealt.set(deck, dealt + 1);
    return items[dealt % items.length] as T;
  }

  times<T>(min: number, max: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.whole(min, max) }, (_, index) => make(index));
  }

  /** Each key with that chance. */
  some(makers: Record<string, () => unknown>, share = 0.4): Fields {
    return Object.fromEntries(
      Object.entries(makers).flatMap(([key, make]) => (this.chance(share) ? [[key, make()]] : [])),
    );
  }
}

const MAX_LENGTH = 480;
const EXTREMES = ["0", "-1", "0.0001", "1e-320", "1e7", "-1e12", "1e308", "1e999"];
const PROPERTIES: [ValueType, Readonly<Record<string, Word<never>>>][] = [
  ["body", BODY_PROPERTIES],
  ["point", POINT_PROPERTIES],
  ["area", AREA_PROPERTIES],
];
const STAND_INS: Partial<Record<ValueType, ValueType[]>> = {
  number: ["flag"],
  flag: ["number", "body", "bodies", "point"],
  body: ["bodies"],
  point: ["body", "body", "bodies", "area", "points"],
  area: ["areas"],
  bodies: ["body"],
  points: ["bodies", "body", "point", "areas"],
  areas: ["area"],
  numbers: ["number"],
};

/** Of that type, or of one that converts to it. */
export function expression(dice: Dice, place: Place, type: ValueType): string {
  return shortEnough(() => fitting(dice, place, type, dice.whole(0, 3)));
}

export function exactExpression(dice: Dice, place: Place, type: ValueType): string {
  return shortEnough(() => exact(dice, place, type, dice.whole(0, 3)));
}

export function selector(dice: Dice, place: Place): unknown {
  if (dice.chance(0.4)) return leaf(dice, place, dice.pick(["body", "bodies"]));
  if (dice.chance(0.2)) return dice.pick(["nearest", "farthest", "random", "everyone", { role: dice.pick(IDS.roles) }]);
  if (dice.chance(0.3)) return expression(dice, place, "bodies");
  const ofIt: Place = { ...place, it: "body" };
  const order = dice.pick<() => Fields>([
    () => ({}),
    () => ({ pick: dice.pick(["nearest", "farthest", "random"]) }),
    () => ({ [dice.pick(["highest", "lowest"])]: expression(dice, ofIt, "number") }),
  ]);
  const filters = {
    type: () => dice.pick([...IDS.enemies, ...IDS.ships]),
    group: () => dice.pick(IDS.groups),
    role: () => dice.pick(IDS.roles),
    where: () => expression(dice, ofIt, "flag"),
    within: () => (dice.chance(0.7) ? 600 : expression(dice, place, "number")),
    sight: () => dice.chance(0.7),
    from: () => expression(dice, place, "point"),
    count: () => (dice.chance(0.7) ? 2 : expression(dice, place, "number")),
  };
  return { of: expression(dice, place, "bodies"), ...dice.some(filters, 0.12), ...order() };
}

function shortEnough(write: () => string): string {
  const text = write();
  return text.length <= MAX_LENGTH ? text : shortEnough(write);
}

function fitting(dice: Dice, place: Place, type: ValueType, depth: number): string {
  if (dice.chance(0.02)) return "none";
  return exact(dice, place, dice.chance(0.25) ? dice.pick(STAND_INS[type] ?? [type]) : type, depth);
}

function exact(dice: Dice, place: Place, type: ValueType, depth: number): string {
  if (depth <= 0) return leaf(dice, place, type);
  const of = (wanted: ValueType): string => exact(dice, place, wanted, depth - 1);
  const like = (wanted: ValueType): string => fitting(dice, place, wanted, depth - 1);
  const calls = Object.entries(FUNCTIONS).filter(([, builtin]) => canGive(builtin, type, place));
  const properties = PROPERTIES.flatMap(([holder, table]) => wordsOf(table, type).map((key) => ({ holder, key })));
  const [item, list] = [ITEM_TYPES[type], LIST_TYPES[type]];
  const forms: (() => string)[] = [() => `(${like("flag")} ? ${of(type)} : ${of(type)})`];
  if (calls.length > 0) forms.push(...Array(3).fill(() => call(dice, place, dice.pick(calls), type, depth - 1)));
  if (properties.length > 0) {
    const read = ({ holder, key } = dice.pick(properties)): string => `${of(holder)}.${key}`;
    forms.push(read, read);
  }
  if (`kept_${type}` in VARIABLES) forms.push(() => `${of("body")}.kept_${type}`);
  if (list) forms.push(() => `${of(list)}[${like("number")}]`);
  if (item)
    forms.push(
      () => `[${of(item)}, ${of(type)}]`,
      () => `(${of(type)} ${dice.pick(["+", "-"])} ${of(dice.pick([type, item]))})`,
    );
  if (type === "number") {
    const [table, { ids }] = dice.pick(Object.entries(BODY_TABLES));
    forms.push(
      () => `(${of("number")} ${dice.pick(["+", "-", "*", "/", "%"])} ${like("number")})`,
      () => `(-${of("number")})`,
      () => `${of("body")}.${table}.${dice.pick(ids === "affix" ? IDS.affixes : [...IDS.statuses, IDS.statusGroup])}`,
      () =>
        `${of("body")}.meters.${dice.chance(0.7) ? dice.pick(IDS.meters) : `${IDS.meterForEachBody}[${like("body")}]`}`,
    );
  }
  if (type === "flag") {
    const compared = dice.pick(["number", "body", "point"] as const);
    forms.push(
      () => `(${of("number")} ${dice.pick(["<", "<=", ">", ">="])} ${like("number")})`,
      () => `(${of(compared)} ${dice.pick(["==", "!="])} ${of(compared)})`,
      () => `(${like("flag")} ${dice.pick(["and", "or"])} ${like("flag")})`,
      () => `(not ${like("flag")})`,
      () => textComparison(dice, place, of("body")),
    );
  }
  return dice.pick(forms)();
}

function leaf(dice: Dice, place: Place, type: ValueType): string {
  const { supplied, locals = {}, it, inBoss } = place;
  const given = [
    ...wordsOf(CONTEXT_NAMES, type).filter((name) => supplied.includes(name)),
    ...Object.keys(locals).filter((name) => locals[name] === type),
    ...(it === type ? ["it", "it"] : []),
  ];
  if (given.length > 0 && dice.chance(0.6)) return dice.pick(given);
  const pools = Object.keys(POOLS);
  const own: Partial<Record<ValueType, string[]>> = {
    number: [
      `(${dice.whole(0, 300)})`,
      `(${dice.between(0, 2)})`,
      `(${dice.pick(EXTREMES)})`,
      `fight.${dice.pick(["meters", "meterShare"])}.${dice.pick(IDS.meters)}`,
    ],
    flag: ["true", "true", "false", ...(supplied.includes("tags") ? [`tags.${dice.pick(IDS.tags)}`] : [])],
    body: [`${dice.pick(pools)}[0]`, "bodies[-1]", ...(inBoss ? IDS.bodies : [])],
    area: ["circle(here, 300)"],
    numbers: ["[1, 2.5, 40]"],
    bodies: pools,
    points: ["around(centre, 3, 200)"],
    areas: [`zones('${dice.pick(IDS.abilities.slice(0, 2))}')`],
  };
  return dice.pick([
    ...(own[type] ?? []),
    ...wordsOf(COMMON_NAMES, type),
    ...(type === "number" ? [`fight.${dice.pick(wordsOf(FIGHT_PROPERTIES, type))}`] : []),
    ...Object.keys(VARIABLES).filter((name) => VARIABLES[name] === type),
  ]);
}

function wordsOf(table: Readonly<Record<string, Word<never>>>, type: ValueType): string[] {
  return Object.keys(table).filter((name) => table[name]?.type === type);
}

function canGive({ gives, isRandom }: Builtin, type: ValueType, { isGuard }: Place): boolean {
  if (isRandom && isGuard) return false;
  return gives === type || (gives === "list" && type in ITEM_TYPES) || (gives === "item" && type in LIST_TYPES);
}

function call(dice: Dice, place: Place, [name, builtin]: [string, Builtin], type: ValueType, depth: number): string {
  const { takes, gives, optional = 0 } = builtin;
  const anyItem = dice.pick(Object.keys(LIST_TYPES) as ValueType[]);
  const item = gives === "item" ? type : gives === "list" ? (ITEM_TYPES[type] as ValueType) : anyItem;
  const args = takes.slice(0, takes.length - dice.whole(0, optional)).map((taken) => {
    if (taken === "ability") return `'${dice.pick(IDS.abilities)}'`;
    if (taken === "door") return `'${dice.pick(IDS.doors)}'`;
    if (taken === "type") return `'${dice.pick(IDS.enemies)}'`;
    if (taken === "list") return exact(dice, place, LIST_TYPES[item] as ValueType, depth);
    if (taken === "flag of it" || taken === "number of it")
      return fitting(dice, { ...place, it: item }, taken === "flag of it" ? "flag" : "number", depth);
    return fitting(dice, place, taken === "item" ? item : taken, depth);
  });
  return `${name}(${args.join(", ")})`;
}

function textComparison(dice: Dice, { supplied, inBoss }: Place, body: string): string {
  const values = {
    type: IDS.enemies,
    group: IDS.groups,
    role: IDS.roles,
    side: SIDES,
    phase: IDS.phases,
    ability: IDS.abilities,
    "hit kind": HIT_KINDS,
  };
  const words = wordsOf(BODY_PROPERTIES, "text").map((key) => [`${body}.${key}`, BODY_PROPERTIES[key]] as const);
  const [text, word] = dice.pick([
    ...words,
    ...(inBoss ? [["fight.phase", FIGHT_PROPERTIES.phase] as const] : []),
    ...(supplied.includes("kind") ? [["kind", CONTEXT_NAMES.kind] as const] : []),
  ]);
  return `(${text} ${dice.pick(["==", "!="])} '${dice.pick<string>(values[word?.text ?? "side"])}')`;
}
