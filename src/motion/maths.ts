// An engine may round Math.sin and its like as it pleases, and x64 and arm64 disagree. These use only operations whose
// every bit is specified. Each reduces its argument to a small range and sums a Taylor series there. Changing even the
// order of a sum needs a new rules version.

// Constants in parts. All but the last part end in enough zero bits that multiplying by a whole number is exact.
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_MIDDLE = 6.077100506303966e-11;
const QUARTER_TURN_LOW = 2.0222662487959506e-21;
const LN2_HIGH = 0.6931471805592082;
const LN2_LOW = 7.371002565167799e-13;

/** Past this, an angle has too many quarter turns for those products to be exact. */
const MAX_EXACT_ANGLE = 1e6;
const SMALLEST_NORMAL = 2.2250738585072014e-308;
const ATAN_OF_EIGHTHS = Float64Array.of(
  0,
  0.12435499454676144,
  0.24497866312686414,
  0.35877067027057225,
  0.4636476090008061,
  0.5585993153435624,
  0.6435011087932844,
  0.7188299996216245,
  Math.PI / 4,
);

/** Every power of two that a float can hold. Looking one up is faster than making it from bits. */
const POWERS_OF_TWO = new Float64Array(1074 + 1024);
for (let index = 0, power = Number.MIN_VALUE; power < Infinity; index++, power *= 2) POWERS_OF_TWO[index] = power;

const bits = new DataView(new ArrayBuffer(8));

/** `Math.sin`, with the same result on every processor. Past a million radians it is only as exact as the angle is. */
export function sin(angle: number): number {
  return angle === 0 ? angle : shiftedSin(angle, 0);
}

/** `Math.cos`, with the same result on every processor. Past a million radians it is only as exact as the angle is. */
export function cos(angle: number): number {
  return shiftedSin(angle, 1);
}

/** `Math.atan2`, with the same result on every processor: the angle of (x, y), from -π to π. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  let angle: number;
  // Equal sides are a case of their own, since 0 / 0 and ∞ / ∞ give no slope.
  if (down === across) angle = down === 0 ? 0 : Math.PI / 4;
  else angle = down < across ? atanToOne(down / across) : Math.PI / 2 - atanToOne(across / down);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}

/** `Math.exp`, with the same result on every processor. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.floor(x * Math.LOG2E + 0.5);
  const r = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  const late = 1 / 362880 + r * (1 / 3628800 + r * (1 / 39916800 + r * (1 / 479001600 + r * (1 / 6227020800))));
  const middle = 1 / 120 + r * (1 / 720 + r * (1 / 5040 + r * (1 / 40320 + r * late)));
  const series = 1 + (r + r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * middle))));
  // In two steps, since near either end of the range the whole power of two is not a number that a float can hold.
  const half = doublings >> 1;
  return series * powerOfTwo(half) * powerOfTwo(doublings - half);
}

/** `Math.log`, with the same result on every processor. For a positive `x`, `exp(y * log(x))` is `x` to the power `y`. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0 && x < Infinity)) return x < 0 ? NaN : x;
  const boost = x < SMALLEST_NORMAL ? 64 : 0;
  bits.setFloat64(0, x * powerOfTwo(boost));
  const exponent = (bits.getUint32(0) >>> 20) - 1023 - boost;
  const mantissa = x / powerOfTwo(exponent);
  const isNearerTwo = mantissa > Math.SQRT2;
  const doublings = exponent + (isNearerTwo ? 1 : 0);
  // log(1 + f) is 2 atanh(s). It is written as f less a correction, because f is exact and s is not.
  const f = (isNearerTwo ? mantissa / 2 : mantissa) - 1;
  const s = f / (2 + f);
  const z = s * s;
  const late = 2 / 13 + z * (2 / 15 + z * (2 / 17 + z * (2 / 19 + z * (2 / 21))));
  const tail = z * (2 / 3 + z * (2 / 5 + z * (2 / 7 + z * (2 / 9 + z * (2 / 11 + z * late)))));
  return doublings * LN2_HIGH + (f - (s * (f - tail) - doublings * LN2_LOW));
}

/** The sine of `angle` plus so many quarter turns. */
function shiftedSin(angle: number, shift: number): number {
  const x = Math.abs(angle) > MAX_EXACT_ANGLE ? angle % (2 * Math.PI) : angle;
  const quarters = Math.floor(x * (2 / Math.PI) + 0.5);
  const r = x - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_MIDDLE - quarters * QUARTER_TURN_LOW;
  const quadrant = quarters + shift;
  const value = quadrant & 1 ? cosNearZero(r) : sinNearZero(r);
  return quadrant & 2 ? -value : value;
}

function sinNearZero(r: number): number {
  const z = r * r;
  const late = 1 / 39916800 - z * (1 / 6227020800 - z * (1 / 1307674368000 - z * (1 / 355687428096000)));
  return r - r * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z * late))));
}

function cosNearZero(r: number): number {
  const z = r * r;
  const late = 1 / 3628800 - z * (1 / 479001600 - z * (1 / 87178291200 - z * (1 / 20922789888000)));
  return 1 - (z / 2 - z * z * (1 / 24 - z * (1 / 720 - z * (1 / 40320 - z * late))));
}

/** For a slope from 0 to 1: the angle of the eighth below it, plus the small angle that is left. */
function atanToOne(slope: number): number {
  const eighths = (slope * 8) | 0;
  const r = (slope - eighths / 8) / (1 + slope * (eighths / 8));
  const z = r * r;
  const late = 1 / 11 - z * (1 / 13 - z * (1 / 15 - z * (1 / 17)));
  const rest = r - r * z * (1 / 3 - z * (1 / 5 - z * (1 / 7 - z * (1 / 9 - z * late))));
  return (ATAN_OF_EIGHTHS[eighths] as number) + rest;
}

function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

function powerOfTwo(exponent: number): number {
  return POWERS_OF_TWO[exponent + 1074] as number;
}
