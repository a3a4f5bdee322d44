/**
 * Known colour names, each with the letter that it takes when an earlier name on the same board
 * has its first letter.
 */
const SPARE_LETTERS: Readonly<Record<string, string>> = {
  ...{ yellow: "", blue: "", green: "", red: "", orange: "", purple: "", white: "", cyan: "", magenta: "" },
  ...{ black: "K", brown: "N", gray: "A", pink: "I" },
};

const OTHER_NAMES: readonly string[] = `amber apricot aqua aquamarine azure beige bronze burgundy charcoal
  chartreuse cherry chocolate cobalt copper coral cream crimson ebony emerald fuchsia gold indigo ivory jade
  khaki lavender lemon lilac lime maroon mauve mint mustard navy ochre olive orchid peach periwinkle plum rose
  ruby rust salmon sand sapphire scarlet sienna silver sky slate tan teal thistle tomato turquoise vermilion
  violet wheat`.split(/\s+/);

const NAMES: readonly string[] = [...Object.keys(SPARE_LETTERS), ...OTHER_NAMES];
const KNOWN: ReadonlySet<string> = new Set(NAMES);
const SHADE: RegExp = /^(?:light|dark|pale|deep|bright|hot|sky|navy|lime|royal|forest|sea)/;

const EMOJI: ReadonlyMap<string, string> = new Map(
  Object.entries({
    red: "🟥🔴❤",
    orange: "🟧🟠🧡",
    yellow: "🟨🟡💛",
    green: "🟩🟢💚",
    blue: "🟦🔵💙",
    purple: "🟪🟣💜",
    brown: "🟫🟤🤎",
    black: "⬛⚫🖤◼◾",
    white: "⬜⚪🤍◻◽",
  }).flatMap(([name, emoji]) => Array.from(emoji, (one): [string, string] => [one, name])),
);

/** The one spelling of a colour's name or emoji, or undefined if `text` is neither. */
export function colorName(text: string): string | undefined {
  if (text.length < 3 || text.length > 24) return EMOJI.get(text);
  const name = text.toLowerCase().replace(/[ _-]/, "").replace("grey", "gray");
  return KNOWN.has(name) || KNOWN.has(name.replace(SHADE, "")) ? name : undefined;
}

/** Gives each name its first letter, or another if that is taken. The commonest names choose first. */
export function assignLetters(names: Iterable<string>): Map<string, string | undefined> {
  const rank = (name: string): number => (KNOWN.has(name) ? NAMES.indexOf(name) : NAMES.length);
  const sorted = [...new Set(names)].sort().sort((a, b) => rank(a) - rank(b));
  const letters = new Map<string, string | undefined>();
  const take = (name: string, choices: string): void => {
    const taken = new Set(letters.values());
    const free = [...choices.toUpperCase()].find((letter) => !taken.has(letter));
    letters.set(name, free);
  };
  for (const name of sorted) take(name, name[0]!);
  for (const name of sorted.filter((each) => letters.get(each) === undefined)) {
    take(name, `${SPARE_LETTERS[name] ?? ""}${name}abcdefghijklmnopqrstuvwxyz1234567890`);
  }
  return letters;
}
