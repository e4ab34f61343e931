const FIRST_CAPACITY = 32 * 1024;
const ZERO = 0x30;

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

  /** Opens an object's next entry. The key must need no escaping. */
  key(name: string): void {
    this.ascii(this.#bytes[this.#length - 1] === "{".charCodeAt(0) ? '"' : ',"');
    this.ascii(name);
    this.ascii('":');
  }

  value(value: unknown): void {
    if (typeof value === "number" && (value | 0) === value) this.#integer(value);
    else if (typeof value === "boolean" || Number.isFinite(value)) this.ascii(String(value));
    else {
      const text = JSON.stringify(value);
      this.#length += this.#reserve(Buffer.byteLength(text)).write(text, this.#length);
    }
  }

  /** Rounds to two decimals, which are much quicker to write than all of them. */
  hundredths(value: number): void {
    const hundredths = Math.round(Math.abs(value) * 100);
    if (value < 0 && hundredths > 0) this.ascii("-");
    this.#integer(Math.floor(hundredths / 100));
    if (hundredths % 100 === 0) return;
    this.ascii(hundredths % 100 < 10 ? ".0" : ".");
    this.#integer(hundredths % 100);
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

  #integer(value: number): void {
    if (value < 0) this.ascii("-");
    let rest = Math.abs(value);
    let digits = 1;
    for (let limit = 10; limit <= rest; limit *= 10) digits++;
    const bytes = this.#reserve(digits);
    for (let place = digits - 1; place >= 0; place--) {
      bytes[this.#length + place] = ZERO + (rest % 10);
      rest = Math.floor(rest / 10);
    }
    this.#length += digits;
  }

  #reserve(count: number): Buffer {
    const needed = this.#length + count;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * needed);
    return this.#bytes;
  }
}
