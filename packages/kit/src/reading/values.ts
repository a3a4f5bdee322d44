// Bracketed values: JSON, and the lists and records that programs print.
import type { PuzzleError } from "../errors.js";
import { quote } from "../quote.js";
import { MAX_RECORD_BYTES } from "../save.js";
import { fault, type Notify, notUtf8, UNDECODED } from "./entries.js";
import { errorItem, type Item } from "./input.js";

/** It leaves room for a save's `meta` within a list of records, and keeps recursion far from the stack's end. */
const MAX_DEPTH: number = 64;
const TOO_DEEP: string = "these brackets are nested too deeply";
const TOKEN: RegExp =
  /(\s+|(?:#[ \t]+(?=\p{L}{2})|\/\/)[^\n]*|dtype=(?:[\w.]+|'[^'\n]*'))|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:[A-Za-z][\w.]*)?\(|[^\s[\]{}(),:;"']+|[^\s]/gu;
const NUMBER: RegExp = /^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const CONSTANT: RegExp = /^(?:null|None|[Tt]rue|[Ff]alse)$/;

/** A record's opening, but not that of a shift within a custom rule. */
const RECORD_START: RegExp = /^\s*\{\s*(?:$|["'](?!axis|line|by))/;
const LIST_START: RegExp = /^\s*(?:\[\[|\{\s*["'])/;

export function tooLarge(line: number): PuzzleError {
  const message = "this record or line is longer than the limit of 1 MB";
  return fault(line, "record-too-large", { limit: MAX_RECORD_BYTES }, message);
}

/** Parses, by recursive descent, a literal as JavaScript, Python or NumPy prints it. */
function parseLenient(text: string, firstLine: number): unknown {
  const tokens = text.matchAll(TOKEN);
  let token = "";
  let end = 0;

  function advance(): true {
    let match = tokens.next().value;
    while (match?.[1] !== undefined) match = tokens.next().value;
    token = match?.[0] ?? "";
    end = match ? match.index + token.length : text.length;
    return true;
  }

  const accept = (wanted: string): boolean => token === wanted && advance();

  function fail(code: string, message: string): never {
    const line = firstLine + text.slice(0, end).trimEnd().split("\n").length - 1;
    throw fault(line, code, { found: token.slice(0, 40) }, message);
  }

  function unexpected(): never {
    if (token === "") fail("unfinished-value", "this JSON record or list ends too early");
    if (/^["']$/.test(token)) fail("unfinished-text", "this JSON record or list has an open quote");
    fail("unexpected-token", `this JSON record or list has an unexpected ${quote(token)}`);
  }

  function unquoted(): string {
    if (!token.includes("\\")) return token.slice(1, -1);
    try {
      return JSON.parse(token[0] === '"' ? token : `"${token.slice(1, -1).replaceAll("\\'", "'")}"`);
    } catch {
      return unexpected();
    }
  }

  function scalar(): unknown {
    if (token === "...") fail("abridged-list", 'part of this list was left out and printed as "..."');
    if (/^[[\]{}),:;"']?$|\($/.test(token)) unexpected();
    let value: unknown = NUMBER.test(token) ? Number(token) : token;
    if (/^["']/.test(token)) value = unquoted();
    if (CONSTANT.test(token)) value = token === "None" ? null : JSON.parse(token.toLowerCase());
    advance();
    return value;
  }

  /** NumPy prints no commas; in a record, a missing one is damage. */
  function listOf<Member>(read: () => Member, close: string, inRecord: boolean): Member[] {
    const members: Member[] = [];
    while (!accept(close)) {
      members.push(read());
      if (!accept(",") && inRecord && token !== close) unexpected();
    }
    return members;
  }

  function value(depth: number, inRecord: boolean): unknown {
    if (depth > MAX_DEPTH) fail("nested-too-deeply", TOO_DEEP);
    const inner = (): unknown => value(depth + 1, inRecord);
    const pair = (): unknown[] => [String(scalar()), accept(":") ? value(depth + 1, true) : unexpected()];
    if (accept("{")) return Object.fromEntries(listOf(pair, "}", true));
    if (accept("[")) return listOf(inner, "]", inRecord);
    if (accept("(")) return listOf(inner, ")", inRecord);
    if (!token.endsWith("(")) return scalar();
    // A call such as array([…]) or np.int64(3) stands for its argument.
    advance();
    const argument = inner();
    accept(",");
    return accept(")") ? argument : unexpected();
  }

  advance();
  const whole = value(0, false);
  return token === "" ? whole : unexpected();
}

/** Puts quotes around each number that would come back from parsing with other digits. */
function quoteLongNumbers(text: string): string {
  if (!/\d{16}/.test(text)) return text;
  const isRounded = (token: string): boolean =>
    /^-?\d{16,}(?:\.0+)?$/.test(token) && String(Number(token)) !== token;
  return text.replace(/"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[\w.+-]+/g, (token) =>
    isRounded(token) ? `"${token}"` : token,
  );
}

/** Parses JSON, or a literal as JavaScript, Python or NumPy prints it. `line` is where it starts. */
function parseLiteral(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseLenient(text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'"), line);
  }
}

/**
 * Finds where a bracketed value ends, over any number of lines. The records of a top-level list
 * come out one at a time, so that the list may be of any length.
 */
export class ValueScanner {
  done = false;
  private text = "";
  private depth = 0;
  private quote = "";
  private escaped = false;
  private inComment = false;
  private inList = false;
  /** The value is past a limit, and is only scanned for its end. */
  private refused = false;
  private opener = "";
  private line: number;

  constructor(
    private readonly firstLine: number,
    private readonly indent: number,
    private readonly emit: (item: Item) => void,
    private readonly notify: Notify,
  ) {
    this.line = firstLine;
  }

  get holdsRecords(): boolean {
    return this.opener === "{";
  }

  /** Whether a line starts another value, which shows that this one was cut short. */
  isInterruptedBy(text: string): boolean {
    if (this.opener === "" || (this.inList && this.depth === 1)) return false;
    if (this.opener === "{" && /^\s*\{\s*["']board["']/.test(text)) return true;
    if (text.search(/\S/) > this.indent || this.inList) return false;
    if (this.opener === "{") return RECORD_START.test(text);
    return LIST_START.test(text) && this.text.trim() !== "[";
  }

  /** Takes in part of a line, and returns what follows the value on it. */
  scan(text: string, line: number, endsLine: boolean): string {
    let from = 0;
    for (let at = 0; at < text.length && !this.inComment; at++) {
      const character = text[at]!;
      if (this.quote !== "") this.scanQuoted(character);
      else if (character === '"' || character === "'") this.quote = character;
      else if (character === "/" || character === "#") {
        this.inComment = /^(?:\/\/|#[ \t]+\p{L}{2})/u.test(text.slice(at, at + 12));
      } else if ("[{(".includes(character)) {
        if (character === "{" && this.depth === 1 && this.startsListedRecord(text.slice(from, at), line))
          from = at;
        this.opener ||= character;
        if (++this.depth > MAX_DEPTH && !this.refused)
          this.refuse(fault(line, "nested-too-deeply", {}, TOO_DEEP));
      } else if ("]})".includes(character) && --this.depth <= (this.inList ? 1 : 0)) {
        this.append(text.slice(from, at + 1));
        from = at + 1;
        this.done = this.depth <= 0;
        if (this.done && this.inList) this.checkGap(this.text.slice(0, -1), line);
        else this.flush();
        if (this.done) return text.slice(from);
      }
    }
    this.append(text.slice(from) + (endsLine ? "\n" : ""));
    if (endsLine) [this.quote, this.escaped, this.inComment] = ["", false, false];
    return "";
  }

  /** Reports the unfinished value. Inside a list, scanning may go on with the next record. */
  interrupt(): void {
    if (this.inList && this.depth === 1) {
      const message = "the list that starts here is not closed, so records may be missing";
      this.emit(errorItem(fault(this.firstLine, "unfinished-list", {}, message)));
    } else this.flush();
    this.done = !this.inList || this.depth === 1;
    this.depth = 1;
  }

  private scanQuoted(character: string): void {
    if (character === this.quote && !this.escaped) this.quote = "";
    this.escaped = character === "\\" && !this.escaped;
  }

  private startsListedRecord(before: string, line: number): boolean {
    if (this.inList) this.checkGap(this.text + before, line);
    else if (this.opener !== "[" || (this.text + before).trim() !== "[") return false;
    [this.inList, this.opener, this.text, this.line, this.refused] = [true, "{", "", line, false];
    return true;
  }

  private checkGap(gap: string, line: number): void {
    if (/^[\s,]*$/.test(gap.replace(/\/\/.*/g, ""))) return;
    const message = "this list of records holds something that is not a record";
    this.emit(errorItem(fault(line, "stray-list-item", {}, message)));
  }

  private append(text: string): void {
    if (!this.refused) this.text += text;
    if (this.text.length > MAX_RECORD_BYTES) this.refuse(tooLarge(this.line));
  }

  private refuse(error: PuzzleError): void {
    this.emit(errorItem(error));
    [this.refused, this.text] = [true, ""];
  }

  private flush(): void {
    const { text, line, refused } = this;
    [this.text, this.refused] = ["", false];
    if (refused) return;
    const exact = quoteLongNumbers(text);
    if (exact !== text)
      this.notify("long-number", line, "a number past 2^53 would lose digits, so it is kept as text");
    try {
      const value = parseLiteral(exact, line);
      const at = text.indexOf(UNDECODED);
      // In a comment, such bytes do no harm.
      if (at >= 0 && JSON.stringify(value).includes(UNDECODED))
        throw notUtf8(line + text.slice(0, at).split("\n").length - 1);
      this.emit({ kind: "value", line, value });
    } catch (error) {
      this.emit(errorItem(error));
    }
  }
}
