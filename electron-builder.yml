appId: app.narrative-desk
directories:
  buildResources: resources
files:
  - out
  - '!**/*.map'
  # Only the Node build of TensorFlow.js runs, and only a compiled SQLite.
  - '!node_modules/@tensorflow/*/dist/**/!(*.node.js)'
  - '!node_modules/sqlite3/{deps,src,build/Release/obj*}'
# A native module and the libraries beside it cannot be loaded from the archive.
asarUnpack:
  - '**/*.node'
  - node_modules/onnxruntime-node/bin
  - node_modules/@napi-rs
# Each native module is built against Node-API, which serves Node and Electron alike.
npmRebuild: false
fileAssociations:
  - ext: desk
    name: Narrative Desk project
    mimeType: application/x-narrative-desk
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
linux:
  target: AppImage
  executableName: narrative-desk
  category: Office;Finance
  files: '!node_modules/onnxruntime-node/bin/*/{darwin,win32,linux/!(${arch})}'
mac:
  # ONNX Runtime has no binary for Intel Macs.
  target: { target: dmg, arch: arm64 }
  category: public.app-category.finance
  files: '!node_modules/onnxruntime-node/bin/*/{linux,win32}'
win:
  target: nsis
  files: '!node_modules/onnxruntime-node/bin/*/{darwin,linux,win32/!(${arch})}'
