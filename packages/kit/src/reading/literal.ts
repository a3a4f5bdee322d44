import { quote } from "../quote.js";
import { fault } from "./faults.js";

export const MAX_DEPTH: number = 32;
const TOKEN: RegExp =
  /(\s+|(?:#[ \t]+(?=\p{L}{2})|\/\/)[^\n]*|dtype=(?:[\w.]+|'[^'\n]*'))|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:[A-Za-z][\w.]*)?\(|[^\s[\]{}(),:;"']+|[^\s]/uy;
const NUMBER: RegExp = /^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const CONSTANTS: ReadonlyMap<string, unknown> = new Map([
  ["null", null],
  ["None", null],
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
]);

/** A recursive-descent parser of the literals that JavaScript, Python and NumPy print. */
class LiteralParser {
  private token = "";
  private next = 0;

  constructor(
    private readonly text: string,
    private readonly firstLine: number,
  ) {
    this.advance();
  }

  parse(): unknown {
    const value = this.value(0, false);
    if (this.token !== "") this.unexpected();
    return value;
  }

  private advance(): string {
    const previous = this.token;
    let match: RegExpExecArray | null;
    do {
      TOKEN.lastIndex = this.next;
      match = TOKEN.exec(this.text);
      this.next += match?.[0].length ?? 0;
    } while (match?.[1] !== undefined);
    this.token = match?.[0] ?? "";
    return previous;
  }

  private accept(token: string): boolean {
    return this.token === token && this.advance() === token;
  }

  private fail(code: string, message: string): never {
    const line = this.firstLine + this.text.slice(0, this.next).trimEnd().split("\n").length - 1;
    throw fault(line, code, { found: this.token.slice(0, 40) }, message);
  }

  private unexpected(): never {
    if (this.token === "") this.fail("unfinished-value", "this JSON record or list ends too early");
    if (/^["']$/.test(this.token)) this.fail("unfinished-text", "this JSON record or list has an open quote");
    this.fail("unexpected-token", `this JSON record or list has an unexpected ${quote(this.token)}`);
  }

  private value(depth: number, inRecord: boolean): unknown {
    if (depth > MAX_DEPTH) this.fail("nested-too-deeply", "these brackets are nested too deeply");
    if (this.accept("{")) return this.record(depth);
    if (this.accept("[")) return this.list("]", depth, inRecord);
    if (this.accept("(")) return this.list(")", depth, inRecord);
    if (!this.token.endsWith("(")) return this.scalar();
    // A call such as array([…]) or np.int64(3) stands for its argument.
    this.advance();
    const argument = this.value(depth + 1, inRecord);
    this.accept(",");
    return this.accept(")") ? argument : this.unexpected();
  }

  private scalar(): unknown {
    const { token } = this;
    if (token === "...") this.fail("abridged-list", 'part of this list was left out and printed as "..."');
    if (/^[\]}),:;"']?$/.test(token)) this.unexpected();
    const value = /^["']/.test(token) ? this.unquote(token) : NUMBER.test(token) ? Number(token) : token;
    this.advance();
    return CONSTANTS.has(token) ? CONSTANTS.get(token) : value;
  }

  private unquote(token: string): string {
    if (!token.includes("\\")) return token.slice(1, -1);
    try {
      return JSON.parse(token[0] === '"' ? token : `"${token.slice(1, -1).replaceAll("\\'", "'")}"`);
    } catch {
      return this.unexpected();
    }
  }

  /** NumPy prints no commas; in a record, a missing one is damage. */
  private list(close: string, depth: number, inRecord: boolean): unknown[] {
    const values: unknown[] = [];
    while (!this.accept(close)) {
      values.push(this.value(depth + 1, inRecord));
      if (!this.accept(",") && inRecord && this.token !== close) this.unexpected();
    }
    return values;
  }

  private record(depth: number): Record<string, unknown> {
    const members: [string, unknown][] = [];
    while (!this.accept("}")) {
      if (/^[[{]$|\($/.test(this.token)) this.unexpected();
      const key = String(this.scalar());
      if (!this.accept(":")) this.unexpected();
      members.push([key, this.value(depth + 1, true)]);
      if (!this.accept(",") && this.token !== "}") this.unexpected();
    }
    return Object.fromEntries(members);
  }
}

/** Puts quotes around each number that would come back from parsing with other digits. */
export function quoteLongNumbers(text: string): string {
  if (!/\d{16}/.test(text)) return text;
  const isRounded = (token: string): boolean =>
    /^-?\d{16,}(?:\.0+)?$/.test(token) && String(Number(token)) !== token;
  return text.replace(/"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[\w.+-]+/g, (token) =>
    isRounded(token) ? `"${token}"` : token,
  );
}

/** Parses JSON, or a literal as JavaScript, Python or NumPy prints it. `line` is where it starts. */
export function parseLiteral(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return new LiteralParser(text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'"), line).parse();
  }
}
