import protobuf from 'protobufjs'

// The few fields of the ONNX file format that a recorded graph needs, by their numbers.
const schema = protobuf
  .parse(
    `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Constant constants = 5;
    repeated Port inputs = 11; repeated Port outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string op = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute {
    optional string name = 1; optional int64 integer = 3; repeated int64 integers = 8;
    optional int32 kind = 20;
  }
  message Constant {
    repeated int64 shape = 1; optional int32 element = 2; optional string name = 8;
    optional bytes bytes = 9;
  }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; optional Shape shape = 2; }
  message Shape { repeated Extent extents = 1; }
  message Extent { optional int64 value = 1; optional string symbol = 2; }
`,
  )
  .root.lookupType('Model')

const ELEMENT = { float32: 1, int8: 3, int64: 7 }
const ATTRIBUTE = { integer: 2, integers: 7 }

export type Attributes = Record<string, number | number[]>

export interface OnnxNode {
  op: string
  /** Of an operator that is ONNX Runtime's own. */
  domain?: string
  inputs: string[]
  output: string
  attributes: Attributes
}

export interface OnnxConstant {
  name: string
  shape: number[]
  values: Float32Array | Int8Array | BigInt64Array
}

export interface OnnxPort {
  name: string
  element: keyof typeof ELEMENT
  shape: (number | string)[]
}

export interface OnnxGraph {
  nodes: OnnxNode[]
  constants: OnnxConstant[]
  inputs: OnnxPort[]
  outputs: OnnxPort[]
}

export function encodeOnnx({ nodes, constants, inputs, outputs }: OnnxGraph): Uint8Array {
  const graph = {
    name: 'recorded',
    nodes: nodes.map(encodeNode),
    constants: constants.map(({ name, shape, values }) => ({
      name,
      shape,
      element:
        values instanceof Float32Array
          ? ELEMENT.float32
          : values instanceof Int8Array
            ? ELEMENT.int8
            : ELEMENT.int64,
      bytes: new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
    })),
    inputs: inputs.map(encodePort),
    outputs: outputs.map(encodePort),
  }
  return schema
    .encode({
      irVersion: 8,
      opsets: [{ version: 17 }, { domain: 'com.microsoft', version: 1 }],
      graph,
    })
    .finish()
}

function encodeNode({ op, domain, inputs, output, attributes }: OnnxNode) {
  return {
    op,
    domain,
    inputs,
    outputs: [output],
    attributes: Object.entries(attributes).map(([name, value]) =>
      Array.isArray(value)
        ? { name, kind: ATTRIBUTE.integers, integers: value }
        : { name, kind: ATTRIBUTE.integer, integer: value },
    ),
  }
}

function encodePort({ name, element, shape }: OnnxPort) {
  const extents = shape.map((n) => (typeof n === 'number' ? { value: n } : { symbol: n }))
  return { name, type: { tensor: { element: ELEMENT[element], shape: { extents } } } }
}
