export * from "./cogito.js";
export * from "./color-fill.js";
