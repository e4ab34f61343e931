const FIRST_CAPACITY = 32 * 1024;
const [OPEN, CLOSE, QUOTE, COMMA, COLON, MINUS, POINT, ZERO] = [0x7b, 0x7d, 0x22, 0x2c, 0x3a, 0x2d, 0x2e, 0x30];
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/**
 * JSON written straight into bytes. A room records some thousands of numbers a second, and making objects or strings
 * of them first would cost more than all the rest of recording.
 */
export class JsonBytes {
  #bytes = Buffer.allocUnsafeSlow(FIRST_CAPACITY);
  #length = 0;

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  get length(): number {
    return this.#length;
  }

  /** Forgets what was written after it had this length. */
  rewind(length: number): void {
    this.#length = length;
  }

  /** Punctuation and names, as they are. */
  ascii(text: string): void {
    const bytes = this.#reserve(text.length);
    for (let index = 0; index < text.length; index++) bytes[this.#length + index] = text.charCodeAt(index);
    this.#length += text.length;
  }

  open(): void {
    this.#reserve(1)[this.#length++] = OPEN;
  }

  close(): void {
    this.#reserve(1)[this.#length++] = CLOSE;
  }

  /** Starts an object's next entry. The key must need no escaping. */
  key(name: string): void {
    const bytes = this.#reserve(name.length + 4);
    let at = this.#length;
    if (bytes[at - 1] !== OPEN) bytes[at++] = COMMA;
    bytes[at++] = QUOTE;
    for (let index = 0; index < name.length; index++) bytes[at++] = name.charCodeAt(index);
    bytes[at++] = QUOTE;
    bytes[at++] = COLON;
    this.#length = at;
  }

  value(value: unknown): void {
    if (typeof value === "number" && (Math.abs(value) | 0) === Math.abs(value)) this.#digits(value, 0);
    else if (typeof value === "boolean") this.ascii(value ? "true" : "false");
    else {
      const text = JSON.stringify(value);
      this.#length += this.#reserve(Buffer.byteLength(text)).write(text, this.#length);
    }
  }

  /** With at most this many decimals, which are much quicker to write than all of them. They must make at most 9 digits. */
  rounded(value: number, decimals: number): void {
    let [digits, places] = [Math.round(value * (POWERS_OF_TEN[decimals] as number)) | 0, decimals];
    for (; places > 0 && digits % 10 === 0; places--) digits = (digits / 10) | 0;
    this.#digits(digits, places);
  }

  /** Nine digits, which `Math.fround` turns into the same 32-bit float again. */
  float32(value: number): void {
    const size = Math.abs(value);
    let decimals = 0;
    while (size * (POWERS_OF_TEN[decimals] as number) < 1e8) decimals++;
    if (decimals > 0 && decimals < POWERS_OF_TEN.length) this.rounded(value, decimals);
    else this.value(value);
  }

  /** All that has been written. It is no copy. */
  peek(): Buffer {
    return this.#bytes.subarray(0, this.#length);
  }

  /** The same, which it then forgets. The next write overwrites these bytes. */
  take(): Buffer {
    const taken = this.peek();
    this.#length = 0;
    return taken;
  }

  /** A 32-bit integer, with a point before its last `places` digits. */
  #digits(value: number, places: number): void {
    let rest = Math.abs(value) | 0;
    let count = places + 1;
    while (rest >= (POWERS_OF_TEN[count] as number)) count++;
    const bytes = this.#reserve(count + 2);
    if (value < 0) bytes[this.#length++] = MINUS;
    this.#length += places > 0 ? count + 1 : count;
    for (let place = 0, at = this.#length; place < count; place++) {
      if (place === places && places > 0) bytes[--at] = POINT;
      bytes[--at] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
  }

  #reserve(count: number): Buffer {
    const needed = this.#length + count;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * needed);
    return this.#bytes;
  }
}
