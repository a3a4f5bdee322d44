declare const navigator: { readonly userAgent?: string } | undefined;

type Load = () => Promise<typeof import("./solver/index.js")>;

/** Loads the solver on first use, so that a page can show its board without it. */
export const loadSolver: Load = /* @__PURE__ */ earlyOnCloudflare(() => import("./solver/index.js"));

/** Cloudflare Workers compile WebAssembly only while the program loads, so there the solver cannot wait. */
function earlyOnCloudflare(load: Load): Load {
  if (typeof navigator !== "undefined" && navigator.userAgent === "Cloudflare-Workers") void load();
  return load;
}
