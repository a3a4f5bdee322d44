/** Undo and redo, by the keys that both games share. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (command ? key === "z" : key === "backspace") return event.shiftKey ? "redo" : "undo";
  return command && key === "y" ? "redo" : undefined;
}

/** A key on its own, which is not a shortcut of the browser's. */
export function isPlain(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.altKey);
}
