import type { Action, KeyboardView } from "../games/types.js";
import type { Screen } from "../terminal/screen.js";
import { createStyle, type Style } from "../terminal/style.js";
import { attempt } from "./actions.js";

const QUIT_KEYS: readonly string[] = ["Q", "escape", "ctrl-d"];
const KEY_LABELS: Readonly<Record<string, string>> = {
  return: "Enter",
  backspace: "Bksp",
  "ctrl-p": "Ctrl-P",
  escape: "Esc",
  tab: "Tab",
  "ctrl-s": "Ctrl-S",
};
const ACTION_LABELS: Readonly<Record<string, string>> = { knight: "Knight Mode" };

/** Only a step that takes longer than this is announced. */
const PATIENCE_MS: number = 150;

function legend(view: KeyboardView, style: Style): string[] {
  const offered: Omit<Action, "run">[] = view.actions.filter(({ isOffered }) => isOffered?.() ?? true);
  return [...offered, { words: ["quit"], keys: QUIT_KEYS }].map(({ words: [name = ""], keys }) => {
    const key = keys.find((each) => !view.usesKey(each))!;
    return `${style.bold((KEY_LABELS[key] ?? key).padEnd(6))} ${ACTION_LABELS[name] ?? name}`;
  });
}

/** Plays with single keys, and redraws in place. */
export async function playByKeys(view: KeyboardView, screen: Screen): Promise<void> {
  const style = createStyle(true);
  let message = "";
  screen.show(() => view.render(style, legend(view, style), `${view.outcome()} ${message}`.trim()));
  const clock = setInterval(screen.draw, 1000);
  try {
    for (
      let key = await screen.nextKey();
      view.usesKey(key) || !QUIT_KEYS.includes(key);
      key = await screen.nextKey()
    ) {
      const action = view.usesKey(key) ? undefined : view.actions.find(({ keys }) => keys.includes(key));
      const notice = setTimeout(() => {
        message = "Thinking…";
        screen.draw();
      }, PATIENCE_MS);

      message = await attempt(() => (action ? action.run(undefined) : view.pressKey(key)));
      clearTimeout(notice);
      screen.draw();
    }
  } finally {
    clearInterval(clock);
  }
}
