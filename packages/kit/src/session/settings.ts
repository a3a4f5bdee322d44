// Settings arrive as text from attributes, links and flags, and as values from programs. These readers only
// convert: what they cannot read goes on unchanged, for the core to refuse in its own words.

/** Turns a setting's text into its value. */
export type SettingReader = (text: string) => unknown;

/** Reads `12` or `0.5`. */
export function readNumber(text: string): unknown {
  return /^\s*-?(?:\d+|\d*\.\d+)\s*$/.test(text) ? Number(text) : text;
}

/** Reads `12x10`, `3,4` or `3 4`. */
export function readPair(text: string): unknown {
  const match = /^\s*(-?\d+)\s*[x×,\s]\s*(-?\d+)\s*$/i.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : text;
}

/** Reads rows with `/` or white space between them. */
export function readRows(text: string): string[] {
  return text.trim().split(/[\s/]+/);
}

/** Reads each setting that has a reader, and leaves out those that are unset or empty. */
export function readEach(
  readers: Readonly<Record<string, SettingReader>>,
  given: object,
): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(readers)) {
    const value: unknown = given[name as keyof object];
    if (value != null && value !== "") options[name] = typeof value === "string" ? read(value) : value;
  }
  return options;
}
