const EXTENSION = 0xd4;
const ARRAY_16 = 0xdc;
const UNDEFINED_TYPE = 0x00;
/** How the JavaScript SDK writes an object: an id, the array of its keys, then the values. Later, just the id. */
const RECORD_TYPE = 0x72;

/** The sizes of the numbers that start with 0xca and on: two floats, four unsigned and four signed. */
const NUMBER_BYTES = [4, 8, 1, 2, 4, 8, 1, 2, 4, 8];
/** For those that start with 0xd9 and on, three strings, two arrays and two maps: the size of their length. */
const LENGTH_BYTES = [1, 2, 4, 2, 4, 2, 4];

/** The start of a value: its own size, and how many further values it holds. */
type Head = [bytes: number, values: number];

/**
 * Whether the bytes are exactly one value of the kinds that JSON has. The decoder also takes references and regular
 * expressions, with which a few hundred bytes expand to gigabytes.
 */
export function isPlainMsgpack(bytes: Uint8Array): boolean {
  const recordSizes = new Map<number, number>();
  let offset = 0;
  for (let awaited = 1; awaited > 0; awaited--) {
    const head = readHead(bytes.subarray(offset), recordSizes);
    if (!head) return false;
    offset += head[0];
    awaited += head[1];
  }
  return offset === bytes.length;
}

/** The size of a number that starts with this byte, or nothing if none does. */
export function numberBytesOf(first: number): number | undefined {
  if (first < 0x80 || first >= 0xe0) return 1;
  const bytes = NUMBER_BYTES[first - 0xca];
  return bytes && 1 + bytes;
}

function readHead(bytes: Uint8Array, recordSizes: Map<number, number>): Head | undefined {
  const [first] = bytes;
  if (first === undefined) return undefined;
  if (first < 0x80 || first >= 0xe0) return [1, recordSizes.get(first) ?? 0];
  if (first < 0x90) return [1, 2 * (first - 0x80)];
  if (first < 0xa0) return [1, first - 0x90];
  if (first < 0xc0) return [1 + (first - 0xa0), 0];
  if (first === 0xc0 || first === 0xc2 || first === 0xc3) return [1, 0];
  if (first === EXTENSION) return readExtension(bytes, recordSizes);
  const numberBytes = numberBytesOf(first);
  if (numberBytes) return [numberBytes, 0];
  const lengthBytes = LENGTH_BYTES[first - 0xd9];
  if (!lengthBytes) return undefined;
  const length = bytes.subarray(1, 1 + lengthBytes).reduce((sum, byte) => sum * 256 + byte, 0);
  return first < ARRAY_16 ? [1 + lengthBytes + length, 0] : [1 + lengthBytes, first < 0xde ? length : 2 * length];
}

function readExtension(bytes: Uint8Array, recordSizes: Map<number, number>): Head | undefined {
  const [, type, id = 0, array = 0, high = 0, low = 0] = bytes;
  if (type === UNDEFINED_TYPE) return [3, 0];
  const isShort = array >= 0x90 && array < 0xa0;
  if (type !== RECORD_TYPE || id < 0x40 || id >= 0x80 || !(isShort || array === ARRAY_16)) return undefined;
  const keys = isShort ? array - 0x90 : high * 256 + low;
  recordSizes.set(id, keys);
  return [isShort ? 4 : 6, 2 * keys];
}
