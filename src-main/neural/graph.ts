import { factorise, isFree } from './extents'
import { AXES } from './model'
import type { Attributes, OnnxConstant, OnnxGraph, OnnxNode, OnnxPort } from './onnx'

/** An ONNX graph under construction. Shapes are the traced ones. */
export class Graph {
  private readonly nodes = new Map<string, OnnxNode>()
  private readonly constants: OnnxConstant[] = []
  private readonly inputs: OnnxPort[] = AXES.map((name) => ({ name, element: 'int64', shape: [1] }))
  private readonly integerLists = new Map<string, string>()

  /** Graphs with different prefixes can be joined. */
  constructor(private readonly prefix = '') {}

  /** Asking twice for the same computation gives the same node. */
  node(op: string, inputs: string[], attributes: Attributes = {}): string {
    const key = JSON.stringify([op, inputs, attributes])
    const node = this.nodes.get(key) ?? {
      op,
      inputs,
      attributes,
      output: `${this.prefix}n${this.nodes.size}`,
    }
    this.nodes.set(key, node)
    return node.output
  }

  input(name: string, shape: number[]): string {
    this.inputs.push(floatPort(name, shape))
    return name
  }

  constant(values: Float32Array | BigInt64Array, shape: number[]): string {
    const name = `${this.prefix}c${this.constants.length}`
    this.constants.push({ name, shape, values })
    return name
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), [])
  }

  integers(values: number[]): string {
    const name =
      this.integerLists.get(values.join()) ??
      this.constant(BigInt64Array.from(values, BigInt), [values.length])
    this.integerLists.set(values.join(), name)
    return name
  }

  /** The run-time value of a traced shape. */
  shape(traced: number[]): string {
    if (!traced.some(isFree)) return this.integers(traced)
    const extents = traced.map(factorise).map(({ factor, axes }) => {
      return axes.reduce((size, axis) => this.node('Mul', [size, axis]), this.integers([factor]))
    })
    return this.node('Concat', extents, { axis: 0 })
  }

  reshape(value: string, traced: number[]): string {
    // A constant shape lets ONNX Runtime see through the reshape and fuse around it.
    const target =
      traced.filter(isFree).length === 1
        ? this.integers(traced.map((extent) => (isFree(extent) ? -1 : extent)))
        : this.shape(traced)
    return this.node('Reshape', [value, target])
  }

  /** The graph with only what the outputs need. */
  finish(outputs: { name: string; value: string; shape: number[] }[]): OnnxGraph {
    const ends = outputs.map(({ name, value }) => {
      return { op: 'Identity', inputs: [value], output: name, attributes: {} }
    })
    const all = [...this.nodes.values(), ...ends]
    const needed = new Set(outputs.map(({ name }) => name))
    for (const node of all.toReversed()) {
      if (needed.has(node.output)) node.inputs.forEach((name) => needed.add(name))
    }
    return {
      nodes: all.filter(({ output }) => needed.has(output)),
      constants: this.constants.filter(({ name }) => needed.has(name)),
      inputs: this.inputs.filter(({ name }) => needed.has(name)),
      outputs: outputs.map(({ name, shape }) => floatPort(name, shape)),
    }
  }
}

function floatPort(name: string, traced: number[]): OnnxPort {
  const shape = traced.map(factorise).map(({ factor, axes }) => {
    return axes.length ? [factor, ...axes].join('_') : factor
  })
  return { name, element: 'float32', shape }
}
