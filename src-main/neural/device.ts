/** ONNX Runtime's execution providers and TensorFlow, with where each exists and what it needs. */
export const DEVICES = {
  cpu: { title: 'The processor', platforms: ['linux', 'win32', 'darwin'], needs: '' },
  webgpu: {
    title: 'Any graphics card, through WebGPU',
    platforms: ['linux', 'win32', 'darwin'],
    needs: 'Install the card’s current driver. On Linux it needs Vulkan (libvulkan1).',
  },
  cuda: {
    title: 'An NVIDIA card, through CUDA',
    platforms: ['linux'],
    needs:
      'Install CUDA 12 and cuDNN, and then run "ONNXRUNTIME_NODE_INSTALL=cuda12 node node_modules/onnxruntime-node/script/install".',
  },
  dml: {
    title: 'Any graphics card, through DirectML',
    platforms: ['win32'],
    needs: 'Install a driver with DirectX 12.',
  },
  coreml: {
    title: 'Apple silicon, through Core ML',
    platforms: ['darwin'],
    needs: 'It needs a Mac with Apple silicon.',
  },
  tensorflow: {
    title: 'An NVIDIA card, through TensorFlow',
    platforms: ['linux', 'win32'],
    needs:
      'Install CUDA 11.2 and cuDNN 8.1, and then run "npm install --no-save @tensorflow/tfjs-node-gpu".',
  },
}
export type Device = keyof typeof DEVICES
export const DEVICE_NAMES = Object.keys(DEVICES) as Device[]

export interface Runtime {
  device: Device
  /** Zero uses every core. */
  threads: number
  /** With this, a device that fails hands its work to the processor, and says why. */
  onFailure?(error: Error): void
}

export interface Runner<Work extends unknown[], Result> {
  /** Changes nothing if it fails, so that the work can be done again. */
  run(...work: Work): Promise<Result>
  release?(): Promise<void>
}

/** A runner on the runtime's device, and on the processor from the moment that the device fails. */
export async function withFallback<Work extends unknown[], Result>(
  runtime: Runtime,
  open: (on: Runtime) => Promise<Runner<Work, Result>>,
) {
  let { device } = runtime
  function onProcessor(error: Error) {
    if (device === 'cpu' || !runtime.onFailure) throw error
    runtime.onFailure(error)
    device = 'cpu'
    return open({ ...runtime, device })
  }
  let runner = await open(runtime).catch(onProcessor)
  return {
    run: (...work: Work) =>
      runner
        .run(...work)
        .catch(async (error: Error) => (runner = await onProcessor(error)).run(...work)),
    [Symbol.asyncDispose]: async () => runner.release?.(),
  }
}
