packages:
  - packages/*

ignoredBuiltDependencies:
  - cpu-features
  - esbuild
  - protobufjs
  - protobufjs-cli
  - ssh2
