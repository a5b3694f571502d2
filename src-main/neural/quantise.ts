import type { OnnxConstant, OnnxGraph } from './onnx'

// Seven bits: without VNNI, x86 adds pairs of products in sixteen bits, and eight could overflow.
const LARGEST = 63

/** The graph with its products by frozen weights in integers. Each output column has its own scale. */
export function quantise(graph: OnnxGraph): OnnxGraph {
  const constants = new Map(graph.constants.map((constant) => [constant.name, constant]))
  const transposed = new Map(
    graph.nodes.flatMap(({ op, inputs: [name], output }) =>
      op === 'Transpose' && constants.get(name)?.shape.length === 2
        ? [[output, constants.get(name)!] as const]
        : [],
    ),
  )
  const nodes = graph.nodes.flatMap((node) => {
    if (transposed.has(node.output)) return []
    const weight = node.op === 'MatMul' && transposed.get(node.inputs[1])
    if (!weight) return node
    const parts = inIntegers(weight)
    for (const part of parts) constants.set(part.name, part)
    return {
      ...node,
      op: 'DynamicQuantizeMatMul',
      domain: 'com.microsoft',
      inputs: [node.inputs[0], ...parts.map(({ name }) => name)],
    }
  })
  return { ...graph, nodes, constants: [...constants.values()] }
}

/** From [outputs, inputs] to integers of [inputs, outputs], and the outputs' scales. */
function inIntegers({ name, shape: [outputs, inputs], values }: OnnxConstant): OnnxConstant[] {
  const integers = new Int8Array(values.length)
  const scales = new Float32Array(outputs)
  for (let column = 0; column < outputs; column++) {
    const row = (values as Float32Array).subarray(column * inputs, (column + 1) * inputs)
    scales[column] = row.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / LARGEST || 1
    row.forEach((value, i) => (integers[i * outputs + column] = Math.round(value / scales[column])))
  }
  return [
    { name, shape: [inputs, outputs], values: integers },
    { name: `${name}.scale`, shape: [outputs], values: scales },
  ]
}
