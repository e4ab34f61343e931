import type { Piece } from "../schema/index.ts";

/** Asks for one piece after another, and puts the file together. */
export async function fetchPieces(
  pieceAt: (offset: number) => Promise<Piece>,
  onProgress?: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  let file: Uint8Array<ArrayBuffer> | undefined;
  for (let offset = 0; !file || offset < file.length; ) {
    const { bytes, size } = await pieceAt(offset);
    file ??= new Uint8Array(size);
    file.set(bytes, offset);
    offset += bytes.length;
    onProgress?.(offset / size);
  }
  return file;
}
