import type { SessionHint } from "@puzzles/kit/session";
import type { Flags } from "../arguments/flags.js";
import { limitsOf } from "../batch/solve-options.js";
import { counted, sentence } from "../terminal/text.js";
import type { Action, Seat } from "./table.js";

function describeHint({ move, remaining, optimal, winnable, reason, undo, fallback }: SessionHint): string {
  const advice = undo ? ` Better: undo ${counted(undo, "move")}.` : "";
  if (move === null) return sentence(`no hint: ${reason?.message ?? "no move is left to make"}`) + advice;
  const outlook = {
    yes: "",
    no: "; too many for the allowance",
    unknown: "; perhaps too many for the allowance",
  }[winnable];
  const rest = `${optimal ? "" : "at most "}${counted(remaining!, "move")} to go`;
  return `Hint: ${move} (${rest}${fallback ? ", in both modes" : ""}${outlook})${advice && `.${advice}`}`;
}

/** Starts another game. With `--save`, the one that is left unfinished is saved first. */
export async function replaceGame({ session, file }: Seat, source: object): Promise<string> {
  const { game, moves } = session.getSnapshot();
  const isUnfinished = game.status === "playing" && moves.length > 0;
  const saved = isUnfinished ? file.autosave() : "";
  session.open(source);
  await session.ready;
  return `A new board; undo takes it back. ${saved}`.trim();
}

/** The actions that every game has. Hints plan in the `modes` of the moment. */
export function commonActions({ session, flags, file }: Seat, modes?: () => Flags["modes"]): Action[] {
  const now = session.getSnapshot;
  const options = (): object => ({ ...limitsOf(flags), modes: modes?.() });
  // Play waits for the answer, so the position cannot change meanwhile.
  const ask = async (): Promise<SessionHint> => (await session.hint(options()))!;
  const follow = async (): Promise<string> => {
    const hint = now().hint ?? (await ask());
    if (hint.undo) {
      session.rewind(now().moves.length - hint.undo);
      return `Took back ${counted(hint.undo, "move")}.`;
    }
    if (hint.move === null) return describeHint(hint);
    session.play(hint.move);
    return `Played ${hint.move}.`;
  };
  const canGoBack = (): boolean => now().replaced.length > 0;
  const back = (): string => {
    session.reopen();
    return canGoBack() ? "Back in the previous game." : "There is no previous game.";
  };
  const undo = (): string => {
    if (now().step.kind === "open" && now().moves.length === 0 && canGoBack()) return back();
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
    { words: ["back", "previous"], keys: ["P", "ctrl-p"], isOffered: canGoBack, run: back },
    { words: ["save", "s"], keys: ["S", "ctrl-s"], run: (path) => file.write(path) },
  ];
}
