export interface Size {
  width: number;
  height: number;
}

/** From the header of a PNG, GIF, BMP, WebP or JPEG. Tiled leaves it out of some files, as for an image layer in JSON. */
export function imageSize(bytes: Buffer): Size | undefined {
  try {
    const [width = 0, height = 0] = readSides(bytes);
    return width > 0 && height > 0 ? { width, height } : undefined;
  } catch (error) {
    // The file ends inside its header.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function readSides(bytes: Buffer): number[] {
  const start = bytes.toString("latin1", 0, 16);
  if (start.startsWith("\x89PNG")) return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (start.startsWith("GIF8")) return [bytes.readUInt16LE(6), bytes.readUInt16LE(8)];
  if (start.startsWith("BM")) return [bytes.readInt32LE(18), Math.abs(bytes.readInt32LE(22))];
  if (start.endsWith("WEBPVP8X")) return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
  if (start.endsWith("WEBPVP8 ")) return [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
  if (start.endsWith("WEBPVP8L")) return [0, 14].map((shift) => ((bytes.readUInt32LE(21) >> shift) & 0x3fff) + 1);
  return start.startsWith("\xff\xd8") ? readJpegSides(bytes) : [];
}

function readJpegSides(bytes: Buffer): number[] {
  for (let at = 2; bytes.readUInt8(at) === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return [];
}
