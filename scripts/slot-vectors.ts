import * as motion from "../src/motion/index.ts";

// Whole sequences of one button through one slot, for `write-motion-vectors.ts`.

/** With the catalogue's names. `combo` is an index into the same list. */
export interface AbilityData {
  press: motion.Press;
  telegraphTicks: number;
  sustainTicks: number;
  cooldownTicks: number;
  endless: boolean;
  costs: motion.Cost[];
  combo?: number;
  comboTicks?: number;
}

export interface Presses {
  /** The slot's own is the first. */
  abilities: AbilityData[];
  button: motion.Button;
  charges: number;
  blocked: boolean;
  /** They change only by what is spent. */
  meters: Record<string, number>;
  /** The tick of the first of `isDown`. Each further one is a tick later. */
  tick: number;
  isDown: boolean[];
}

/** With `SlotState`'s names. None is `null`. */
interface SlotAfter {
  readyTick: number;
  pressUsed: boolean;
  queued: boolean;
  combo: number | null;
  comboEndTick: number;
  cast: { ability: number; castTick: number; releaseTick: number; endTick: number } | null;
  meters: Record<string, number>;
}

interface Ability extends motion.Castable<Ability> {
  index: number;
  cooldownTicks: number;
}
type Cast = motion.SlotCast<Ability>;
type Slot = motion.Slot<Ability, Cast>;

/** The slot after each tick, as a client's prediction steps it. */
export function playPresses({ abilities, button, charges, blocked, tick: firstTick, ...rest }: Presses): SlotAfter[] {
  const ability = linkAbility(abilities, 0);
  const slot: Slot = {
    ...{ ability, repeats: button === "fire", charges, cooldownTicks: ability.cooldownTicks, readyTick: 0 },
    ...{ isBlocked: blocked, cast: undefined, combo: undefined, comboEndTick: 0, isPressUsed: false, isQueued: false },
  };
  const meters = { ...rest.meters };
  return rest.isDown.map((isDown, step) => {
    const tick = firstTick + step;
    motion.pressSlot(slot, isDown, casterOf(slot, meters, tick));
    if (slot.cast && tick >= slot.cast.endTick) motion.finishCast(slot, tick);
    return describe(slot, meters);
  });
}

export function linkAbility(abilities: readonly AbilityData[], index: number): Ability {
  const { endless, combo, comboTicks = 0, ...data } = abilities[index] as AbilityData;
  const next = combo === undefined ? undefined : linkAbility(abilities, combo);
  return { ...data, index, endless: endless, combo: next && { next, withinTicks: comboTicks } };
}

function casterOf(slot: Slot, meters: Record<string, number>, tick: number): motion.Caster<Ability, Cast> {
  return {
    tick,
    meter: (name) => meters[name] ?? 0,
    spend: (name, amount) => Object.assign(meters, { [name]: Math.max(0, (meters[name] ?? 0) - amount) }),
    start: (ability) => {
      const { press, cooldownTicks } = ability;
      return { ability, press, cooldownTicks, ...motion.castTimes(ability, press, tick) };
    },
    release: (cast) => Object.assign(cast, { releaseTick: tick, endTick: tick + cast.ability.sustainTicks }),
    stop: () => motion.finishCast(slot, tick),
  };
}

function describe(slot: Slot, meters: Record<string, number>): SlotAfter {
  const { readyTick, isPressUsed: pressUsed, isQueued: queued, combo, comboEndTick, cast } = slot;
  return {
    ...{ readyTick, pressUsed, queued, combo: combo?.index ?? null, comboEndTick },
    cast: cast
      ? { ability: cast.ability.index, castTick: cast.startTick, releaseTick: cast.releaseTick, endTick: cast.endTick }
      : null,
    meters: { ...meters },
  };
}

export function abilityWith(changes: Partial<AbilityData>): AbilityData {
  return { press: "tap", telegraphTicks: 0, sustainTicks: 0, cooldownTicks: 3, endless: false, costs: [], ...changes };
}

/** `keys` has a character for each tick: `#` for down. */
function presses(keys: string, abilities: Partial<AbilityData>[], rest: Partial<Presses> = {}): [Presses] {
  const usual = { button: "ability1", charges: 1, blocked: false, meters: {}, tick: 10 } as const;
  return [{ abilities: abilities.map(abilityWith), ...usual, ...rest, isDown: Array.from(keys, (key) => key === "#") }];
}

const mana = (amount: number, perSecond: number): motion.Cost[] => [{ meter: "mana", amount, perSecond }];
const MANA = { meters: { mana: 10 } };
const COMBO = [
  { sustainTicks: 2, cooldownTicks: 1, combo: 1, comboTicks: 2 },
  { sustainTicks: 1, cooldownTicks: 1, combo: 2, comboTicks: 2 },
  { telegraphTicks: 1, cooldownTicks: 4 },
];

export const PRESS_CASES: [Presses][] = [
  presses("########", [{ telegraphTicks: 1, sustainTicks: 1 }]),
  presses("#.#.", [{}], { blocked: true }),
  presses("###.#.#..#", [{ cooldownTicks: 8 }], { charges: 2 }),
  presses("#####", [{ cooldownTicks: 8 }], { charges: 2, button: "fire" }),
  presses("#.#.#.", [{ cooldownTicks: 1, costs: mana(4, 0) }], MANA),
  presses("####..####", [{ press: "hold", endless: true }]),
  presses("##.######.#", [{ press: "hold", telegraphTicks: 3, sustainTicks: 1, cooldownTicks: 1 }]),
  presses("#######", [{ press: "hold", endless: true, cooldownTicks: 1, costs: mana(1, 90) }], MANA),
  presses("##..##.##", [{ press: "toggle", endless: true }]),
  presses("##....######...", [{ press: "charge", telegraphTicks: 4, sustainTicks: 1, cooldownTicks: 2 }]),
  presses("######", [{ press: "charge", telegraphTicks: 9, costs: mana(0, 120) }], MANA),
  presses("#.#...#......#", COMBO),
  presses("#.....#..", COMBO),
  presses("######", COMBO),
  presses("############", COMBO, { button: "fire" }),
];
