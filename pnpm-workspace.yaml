packages:
  - packages/*
  - apps/*
  - benchmarks
  - checks

ignoredBuiltDependencies:
  - esbuild
