/** For these 0 is a value, and does not stand for nothing. */
const TIMES_AND_INDEXES = ["bar", "comboTicksLeft", "ticksLeft", "ticksToChange"];
const NOTHING: readonly unknown[] = [undefined, null, false, "", -1];
const MAX_QUOTED_LENGTH = 80;

/** Says where `actual` is not what is expected, such as `scene.ships[0].x is 3, not 4`. It may have more keys. */
export function* differences(expected: unknown, actual: unknown, where: string, tolerance: number): Generator<string> {
  const wrong = (): string => `${where} is ${quote(actual)}, not ${quote(expected)}`;
  if (expected === null) {
    const isZeroAValue = TIMES_AND_INDEXES.some((key) => where.endsWith(`.${key}`));
    if (!NOTHING.includes(actual) && (actual !== 0 || isZeroAValue)) yield wrong();
  } else if (actual === undefined || actual === null) {
    if (!isEmpty(expected)) yield wrong();
  } else if (typeof expected === "number") {
    if (typeof actual !== "number" || !(Math.abs(actual - expected) <= tolerance)) yield wrong();
  } else if (typeof expected !== "object") {
    if (actual !== expected) yield wrong();
  } else if (typeof actual !== "object" || Array.isArray(actual) !== Array.isArray(expected)) {
    yield wrong();
  } else if (Array.isArray(expected)) {
    const { length } = actual as unknown[];
    if (length !== expected.length) yield `${where} has ${length} items, not ${expected.length}`;
    else yield* differencesWithin(expected, actual, (index) => `${where}[${index}]`, tolerance);
  } else {
    const extra = isMap(expected) ? Object.keys(actual).filter((key) => !(key in expected)) : [];
    if (extra.length > 0) yield `${where} should not have ${quote(extra)}`;
    yield* differencesWithin(expected, actual, (key) => `${where}.${key}`, tolerance);
  }
}

function* differencesWithin(
  expected: object,
  actual: object,
  whereOf: (key: string) => string,
  tolerance: number,
): Generator<string> {
  for (const [key, value] of Object.entries(expected))
    yield* differences(value, Reflect.get(actual, key), whereOf(key), tolerance);
}

/** A key too many in one of the state's maps is a thing that should have gone. */
function isMap(value: object): boolean {
  return Object.keys(value).every((key) => /^\d+$/.test(key));
}

function isEmpty(value: unknown): boolean {
  return typeof value === "object" ? Object.keys(value as object).length === 0 : value === false || value === "";
}

function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "missing";
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}
