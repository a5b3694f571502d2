import { z } from 'zod'
import type { Weights } from './model'

// The format: the header's length in 8 bytes, a JSON header, then each tensor's bytes.
const entry = z.object({
  dtype: z.string(),
  shape: z.array(z.int().nonnegative()),
  data_offsets: z.tuple([z.int(), z.int()]),
})

/** The 32-bit float tensors of a safetensors file. */
export function readSafetensors(bytes: Buffer): Weights {
  const start = 8 + Number(bytes.readBigUInt64LE(0))
  const header = JSON.parse(bytes.toString('utf8', 8, start)) as Record<string, unknown>
  const weights: Weights = {}
  for (const name of Object.keys(header).filter((key) => key !== '__metadata__')) {
    const { dtype, shape, data_offsets } = entry.parse(header[name])
    if (dtype !== 'F32') continue
    const [begin, end] = data_offsets.map((offset) => start + offset)
    if (end > bytes.length) throw new Error('the weights file is cut short')
    // Copied, because a Float32Array must start on a multiple of four bytes.
    weights[name] = {
      shape,
      values: new Float32Array(new Uint8Array(bytes.subarray(begin, end)).buffer),
    }
  }
  return weights
}

export function writeSafetensors(weights: Weights): Buffer {
  let offset = 0
  const entries = Object.entries(weights).map(([name, { shape, values }]) => {
    return [name, { dtype: 'F32', shape, data_offsets: [offset, (offset += values.byteLength)] }]
  })
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)))
  const length = Buffer.alloc(8)
  length.writeBigUInt64LE(BigInt(header.length))
  const tensors = Object.values(weights).map(({ values }) => {
    return new Uint8Array(values.buffer, values.byteOffset, values.byteLength)
  })
  return Buffer.concat([length, header, ...tensors])
}
