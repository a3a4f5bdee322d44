/** A module bundled into one script, as text. See `tsup.config.ts`. */
declare module "inline:*" {
  const source: string;
  export default source;
}
