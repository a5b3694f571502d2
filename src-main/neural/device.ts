/** ONNX Runtime's execution providers, with where each exists and what it needs. */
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
}
export type Device = keyof typeof DEVICES
export const DEVICE_NAMES = Object.keys(DEVICES) as Device[]
