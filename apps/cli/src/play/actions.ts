import type { SessionHint } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { limitsOf } from "../batch/solve-options.js";
import { counted, sentence } from "../terminal/text.js";
import type { Action, Seat } from "./table.js";

function describeHint({ move, remaining, optimal, winnable, reason }: SessionHint): string {
  if (move === null) return sentence(`no hint: ${reason?.message ?? "no move is left to make"}`);
  const outlook = {
    yes: "",
    no: "; too many for the allowance",
    unknown: "; perhaps too many for the allowance",
  }[winnable];
  return `Hint: ${move} (${optimal ? "" : "at most "}${counted(remaining!, "move")} to go${outlook})`;
}

/** The actions that every game has. Hints plan in the `modes` of the moment. */
export function commonActions({ session, flags, file }: Seat, modes?: () => Flags["modes"]): Action[] {
  const now = session.getSnapshot;
  const options = (): object => ({ ...limitsOf(flags), modes: modes?.() });
  // Play waits for the answer, so the position cannot change meanwhile.
  const ask = async (): Promise<SessionHint> => (await session.hint(options()))!;
  const follow = async (): Promise<string> => {
    const hint = now().hint ?? (await ask());
    if (hint.move === null) return describeHint(hint);
    session.play(hint.move);
    return `Played ${hint.move}.`;
  };
  const undo = (): string => {
    const move = now().moves.at(-1);
    session.undo();
    return move ? `Took back ${move}.` : "There is no move to undo.";
  };
  const redo = (): string => {
    const [move] = now().undone;
    session.redo();
    return move ? `Played ${move} again.` : "There is no move to redo.";
  };
  const restart = (): string => {
    session.restart();
    return "Back at the start.";
  };
  return [
    { words: ["hint", "h", "?"], keys: ["H", "?"], run: async () => describeHint(await ask()) },
    { words: ["follow", "f"], keys: ["return", "enter"], run: follow },
    { words: ["undo", "u", "z"], keys: ["U", "Z", "backspace"], run: undo },
    { words: ["redo"], keys: ["+", "ctrl-r", "ctrl-y"], run: redo },
    { words: ["restart"], keys: ["<", "home"], run: restart },
    { words: ["save", "s"], keys: ["S", "ctrl-s"], run: (path) => file.write(session.toSave(), path) },
  ];
}
