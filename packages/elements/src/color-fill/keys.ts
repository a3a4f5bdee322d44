export type KeyAction = { color: string } | "knight" | "hint" | "undo";

const COMMANDS: Readonly<Record<string, KeyAction>> = { K: "knight", H: "hint", U: "undo" };

/** What a key does with that palette. K, H and U are commands, so colours with those letters need Shift. */
export function actionOf(
  { key, shiftKey }: Pick<KeyboardEvent, "key" | "shiftKey">,
  colors: string,
): KeyAction | undefined {
  if (key.length !== 1) return undefined;
  const letter = key.toUpperCase();
  const command = COMMANDS[letter];
  if (colors.includes(letter) && (shiftKey || !command)) return { color: letter };
  // Digits count places only where they cannot be taken for colours.
  const color = /\d/.test(colors) ? undefined : colors[Number(key) - 1];
  return color ? { color } : command;
}
