import type { AnyGame } from "@puzzles/kit";
import type { SessionHint } from "@puzzles/kit/session";
import { limitsOf } from "../batch/solve-options.js";
import { isUsersFault } from "../exit.js";
import { dealingOf, sourceOf } from "../games/dealing.js";
import type { Action, PlayContext } from "../games/types.js";
import { counted, printable, sentence } from "../terminal/text.js";

/** Runs a step of play. A refusal becomes its message, and leaves the game as it was. */
export async function attempt(step: () => string | Promise<string>): Promise<string> {
  try {
    return printable(await step());
  } catch (error) {
    if (!isUsersFault(error)) throw error;
    return printable(sentence(error.message));
  }
}

export function moveCounter({ moveCount, setup }: AnyGame): string {
  return `Moves: ${moveCount}${setup.allowance ? ` of ${setup.allowance}` : ""}`;
}

/** What to say of a game that is over, or "". */
export function outcomeOf({ status, moveCount, setup }: AnyGame): string {
  if (status === "lost")
    return `You lost: the limit of ${counted(moveCount, "move")} is reached. You can undo.`;
  const par = setup.par === undefined ? "" : ` Par is ${setup.par}.`;
  return status === "won" ? `You won in ${counted(moveCount, "move")}!${par}` : "";
}

function describeHint({ move, remaining, optimal, winnable, reason, undo, fallback }: SessionHint): string {
  if (undo) {
    const why = winnable === "no" ? "The solver sees no win from here." : "That leads back to a shorter way.";
    return `Hint: undo ${counted(undo, "move")}. ${why}`;
  }
  if (move === null) return sentence(`no hint: ${reason?.message ?? "no move is left to make"}`);
  const outlook = { yes: "", no: "; over the move limit", unknown: "; perhaps over the move limit" }[
    winnable
  ];
  const rest = `${optimal ? "" : "at most "}${counted(remaining!, "move")} to go`;
  return `Hint: ${move} (${rest}${fallback ? ", in both modes" : ""}${outlook})`;
}

/** Leaves a line of moves for another. With `--save` or `--resume`, an unfinished one is saved first. */
async function leaveLine(
  { session, file }: PlayContext,
  leave: () => void,
  message: string,
): Promise<string> {
  const { game, moves } = session.getSnapshot();
  const saved = game.status !== "won" && moves.length > 0 ? await attempt(() => file.autosave()) : "";
  leave();
  await session.ready;
  return `${message} ${saved}`.trim();
}

/** The action that deals the next board. `optionsOf` gives the options for each, counted from 1. */
export function newGameAction(
  context: PlayContext,
  optionsOf = (index: number) => dealingOf(context.puzzle, context.flags, index),
): Action {
  let dealt = 0;
  const run = async (): Promise<string> => {
    const source = await sourceOf(context.puzzle, optionsOf(dealt + 1));
    dealt++;
    return leaveLine(context, () => context.session.open(source), "A new board; undo takes it back.");
  };
  return { words: ["new", "n"], keys: ["N", ">"], run };
}

/** The actions that every game has. `hintOptions` gives those options of a hint that change during play. */
export function commonActions(context: PlayContext, hintOptions?: () => object): Action[] {
  const { session, flags, file } = context;
  const now = session.getSnapshot;
  // Play waits for the answer, so the position cannot change meanwhile.
  const ask = async (): Promise<SessionHint> =>
    (await session.hint({ ...limitsOf(flags), ...flags.solverSettings, ...hintOptions?.() }))!;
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
  const back = (): string | Promise<string> =>
    canGoBack()
      ? leaveLine(context, () => session.reopen(), "Back in the previous game.")
      : "There is no previous game.";
  const undo = (): string | Promise<string> => {
    if (now().step.kind === "open" && now().moves.length === 0 && canGoBack()) return back();
    const move = now().moves.at(-1);
    session.undo();
    return move === undefined ? "There is no move to undo." : `Took back ${move}.`;
  };
  const redo = (): string => {
    const [move] = now().undone;
    session.redo();
    return move === undefined ? "There is no move to redo." : `Played ${move} again.`;
  };
  const restart = (): Promise<string> => {
    const kept =
      now().moves.length + now().undone.length > 0
        ? " Your moves are kept: use redo, or back after a new move."
        : "";
    return leaveLine(context, () => session.restart(), `Back at the start.${kept}`);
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
