export function toBlob({ buffer, byteOffset, byteLength }: Float32Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength)
}

/** Copies, because a Float32Array must start on a multiple of four bytes. */
export function toFloats(blob: Buffer): Float32Array {
  return new Float32Array(new Uint8Array(blob).buffer)
}
