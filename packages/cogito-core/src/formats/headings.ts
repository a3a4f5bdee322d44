import { type CommentItem, type TextItem, UNDECODED } from "@puzzles/kit/reading";

/** What a title says about the grids around it. */
export interface Heading {
  readonly rule?: number;
  readonly level?: number;
  /** What the next grid is. */
  readonly role?: "board" | "goal";
}

const GOAL: RegExp =
  /\b(?:objective|goal|target|(?:solved|final|end) (?:state|position|board|grid))\b|^\W*solved[\s:=,;*"]*$/i;
const BOARD: RegExp = /\b(?:board|start|initial|current|position|puzzle|state|shuffled|scrambled?|mixed)\b/i;
/** A row whose pieces happen to spell a word. */
const ROW: RegExp = /^(?=.*[.#])[.#A-Z\d]{9}$/;
const ONLY_LABELS: RegExp =
  /^(?:[\W\d_]|\b(?:rule|level|objective|goal|target|solved|scrambled|board|the|cogito)(?![a-z]))*$/i;

function numberAfter(word: "rule" | "level", text: string): number | undefined {
  const found = new RegExp(`\\b${word}(?: ?(?:no|number))?[\\s:=#.,;"'*]{0,6}(-?\\d+(?:\\.\\d+)?)`, "i").exec(
    text,
  );
  return found ? Number(found[1]) : undefined;
}

/** Reads a title. A comment counts only if it is nothing but such words, as "# Rule 4" is. */
export function headingOf({ kind, text }: TextItem | CommentItem): Heading | undefined {
  if (text.length > 200 || ROW.test(text) || (kind === "comment" && !ONLY_LABELS.test(text)))
    return undefined;
  // A no-break space in another encoding must not hide the number after it.
  const spaced = text.replaceAll(UNDECODED, " ");
  const [rule, level] = [numberAfter("rule", spaced), numberAfter("level", spaced)];
  const words = text.match(/\p{L}+/gu)?.length ?? 0;
  // "Goal state" and "The objective is" name a grid; "my goal is to finish level 3 today" does not.
  const isGoal =
    GOAL.test(text) && (words <= 3 || /:[\s,;]*$/.test(text)) && !/\d+ moves|\band\b/i.test(text);
  const role = isGoal ? "goal" : BOARD.test(text) && words <= 3 ? "board" : undefined;
  return (rule ?? level ?? role) === undefined ? undefined : { rule, level, role };
}
