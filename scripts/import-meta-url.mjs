// Stands in for `import.meta.url` in the CommonJS builds, which find their worker's file by it. React Native gets
// those builds too, since Hermes refuses `import.meta`.
// tsup's own stand-in asks `document` first, and throws beside jsdom's.
export const importMetaUrl = /* @__PURE__ */ (() =>
  typeof __filename === "string"
    ? globalThis.process?.getBuiltinModule?.("node:url").pathToFileURL(__filename).href
    : undefined)();
