// Checks on what a user passes in, and on what the callbacks give back. Each catches a slip that would otherwise
// come out as a wrong answer.
import { SearchError } from "../error.js";
import type {
  DeclaredHeuristic,
  GraphProblem,
  Heuristic,
  InPlaceProblem,
  Key,
  NumberedProblem,
  Problem,
} from "../problem.js";
import type { SearchOptions } from "../search.js";
import { badOption, checkOptions, kindOf, LIMIT_NAMES, show, typedOption } from "./options.js";

/** Every algorithm accepts the options of all, so that one object can serve a comparison. */
const OPTION_NAMES: readonly string[] = /* @__PURE__ */ LIMIT_NAMES.concat(
  ["heuristic", "maxCost", "starts", "states", "workspace", "onExpand", "signal", "sliceMs"],
  ["weight", "width", "maxDepth", "tableSize", "nearest", "k"],
);

/** Checks the arguments of an algorithm. */
export function checkArguments<S, M>(
  problem: { start: S; key?(state: S): Key },
  options: SearchOptions<S, M>,
  hasGoal: boolean = true,
): void {
  checkOptions(options, OPTION_NAMES);
  if (hasGoal) checkCallbacks(problem, ["isGoal"]);
  const { starts, workspace } = options;
  if (starts !== undefined && !(Array.isArray(starts) && starts.length))
    throw badOption("starts", starts, "an array of one or more states");
  if (workspace !== undefined && typeof workspace?.size !== "number")
    throw badOption("workspace", workspace, "what createWorkspace() gives");
  typedOption("states", options.states, "boolean");
  typedOption("onExpand", options.onExpand, "function");
  if (!starts && !("start" in Object(problem))) throw missingMember("start", "a start");
  checkJsonKey(problem, starts ? starts[0]! : problem.start);
}

export function checkCallbacks(problem: unknown, names: readonly string[]): void {
  for (const name of names) {
    if (typeof Object(problem)[name] !== "function") throw missingMember(name, `the function ${name}`);
  }
}

export function missingMember(missing: string, what: string): SearchError {
  return new SearchError("bad-problem", { missing }, `Give the problem ${what}.`);
}

/** Tells the two forms apart, and refuses a problem that has neither. */
export function isNumbered<S, M>(problem: GraphProblem<S, M>): problem is NumberedProblem<S, M> {
  const { successors, visitSuccessors, size } = problem as Partial<Problem<S, M> & NumberedProblem<S, M>>;
  if (typeof visitSuccessors === "function" && (size! & 0x7fffffff) === size) return true;
  if (typeof successors === "function") return false;
  throw missingMember(visitSuccessors ? "size" : "successors", "successors, or visitSuccessors and a size");
}

export function checkInPlace<S, M>(problem: InPlaceProblem<S, M>): InPlaceProblem<S, M> {
  const names = ["clone", "moves", "apply", "undo"] as const;
  checkCallbacks(problem, names);
  const name = names.find((each) => kindOf(problem[each]) !== "Function");
  if (!name) return problem;
  throw new SearchError(
    "bad-problem",
    { name },
    `Make ${name} a plain function: not async, and no generator.`,
  );
}

/** Gives a heuristic its object form. No heuristic is the admissible estimate 0. */
export function toDeclared<S>(heuristic: Heuristic<S> | undefined): DeclaredHeuristic<S> {
  if (heuristic === undefined) return { estimate: () => 0, admissible: true };
  if (typeof heuristic === "function") return { estimate: heuristic, admissible: false };
  if (typeof heuristic?.estimate === "function" && typeof (heuristic.admissible ?? false) === "boolean")
    return heuristic;
  const message = "Make the heuristic a function, or { estimate, admissible: true or false }.";
  throw new SearchError("bad-heuristic", {}, message);
}

export function estimateOf<S>(heuristic: DeclaredHeuristic<S>, state: S): number {
  const estimate = heuristic.estimate(state);
  return typeof estimate === "number" && estimate >= 0 ? estimate : checkEstimate(estimate, heuristic);
}

function checkEstimate(estimate: number, heuristic: { admissible: boolean }): number {
  // A goal with a negative estimate would be taken before a cheaper one.
  if (typeof estimate === "number" && estimate > -Infinity)
    return estimate < 0 && heuristic.admissible ? 0 : estimate;
  const message = `An estimate is ${show(estimate)}. Make it a number, or Infinity for a dead end.`;
  throw new SearchError("bad-estimate", { estimate }, message);
}

/** What `isGoal` answered, as a boolean. A promise is truthy, and so is the -1 of `indexOf`. */
export function checkGoal(answer: unknown): boolean {
  if (typeof answer === "boolean") return answer;
  if (isDeferred(answer) || typeof answer === "function" || answer === -1) throw badGoal(answer);
  return Boolean(answer);
}

export function badGoal(answer: unknown): SearchError {
  const message = `The answer of isGoal is ${show(answer)}. Make it return true or false, and not be async.`;
  return new SearchError("bad-goal", {}, message);
}

export function keyOf<S>(problem: { key?(state: S): Key }, state: S): Key {
  const key = problem.key ? problem.key(state) : state;
  if (typeof key === "string" || typeof key === "number" || (key !== undefined && Object(key) !== key))
    return key as Key;
  throw badKey(show(key));
}

/** Refuses a key that different states are bound to share. It is enough to check a key as it is stored. */
export function checkKey(key: Key): void {
  if (typeof key === "number" && !(Math.abs(key) <= Number.MAX_SAFE_INTEGER))
    throw badKey(`${key}, which is no exact number below 2^53`);
  if (typeof key === "string" && key.includes("[object "))
    throw badKey(`${show(key)}, which leaves out what is in the object`);
}

/** `JSON.stringify` writes every Set and Map as {}. */
function checkJsonKey<S>(problem: { key?(state: S): Key }, start: S): void {
  const key = problem.key?.(start);
  if (typeof key !== "string" || !key.includes("{}")) return;
  let isLossy = false;
  const watch = (_: string, value: unknown): unknown => {
    isLossy ||= value instanceof Set || value instanceof Map;
    return value;
  };
  try {
    if (JSON.stringify(start, watch) !== key) return;
  } catch {
    return;
  }
  if (isLossy) throw badKey(`${key}, which leaves out what is in a Set or Map`);
}

function badKey(what: string): SearchError {
  const advice = "Give the problem a key(state) that returns a string, number or bigint, such as stableKey.";
  return new SearchError("bad-key", {}, `A state's key is ${what}. ${advice}`);
}

/** Checks what `successors` or `predecessors` returned. */
export function checkSuccessors<T>(successors: Iterable<T>): Iterable<T> {
  if (successors?.[Symbol.iterator]) return successors;
  const message = `The successors are ${show(successors)}. Return an array or a generator, and not from an async function.`;
  throw new SearchError("bad-successor", {}, message);
}

export function checkMoves<M>(moves: readonly M[]): readonly M[] {
  if (moves?.length !== undefined) return moves;
  throw new SearchError("bad-successor", {}, `The moves are ${show(moves)}. Return an array.`);
}

/** Checks a successor, and gives its cost. */
export function stepCostOf(
  successor: { state: unknown; cost?: unknown },
  unitCost: boolean | undefined,
): number {
  if (successor?.state === undefined && !("state" in Object(successor))) {
    const message = "Make each successor { move, state, cost }, not a bare state or a pair.";
    throw new SearchError("bad-successor", {}, message);
  }
  const { cost } = successor;
  if (cost !== undefined) return checkCost(cost, unitCost);
  if (!unitCost) {
    for (const name in successor) if (name !== "move" && name !== "state") checkExtra(successor, name);
  }
  return 1;
}

/** A number beside a missing cost is most likely that cost, under another name. */
function checkExtra(successor: object, name: string): void {
  const value = (successor as Record<string, unknown>)[name];
  if (!/^(number|bigint|string)$/.test(typeof value) || value === "" || Number.isNaN(Number(value))) return;
  const message = `A successor has ${name}: ${show(value)}, but no cost. Rename it to cost, or add cost: 1.`;
  throw new SearchError("bad-successor", { name }, message);
}

export function checkCost(cost: unknown, unitCost: boolean | undefined): number {
  if (cost === 1 || (!unitCost && typeof cost === "number" && cost >= 0)) return cost;
  throw badCost(cost, unitCost);
}

function badCost(cost: unknown, unitCost: boolean | undefined): SearchError {
  const advice = unitCost ? "Make it 1, or remove unitCost" : "Make it a number, 0 or more";
  return new SearchError("bad-cost", { cost }, `A move's cost is ${show(cost)}. ${advice}.`);
}

export function checkState(state: unknown, size: number): number {
  if (typeof state === "number" && state >>> 0 === state && state < size) return state;
  throw badState(state, size);
}

function badState(state: unknown, size: number): SearchError {
  const message = `A state is ${show(state)}. Make it an integer from 0 to ${size - 1}.`;
  return new SearchError("bad-state", { state, size }, message);
}

/** Checks what `visitSuccessors` returned, for signs that it has not visited its moves. */
export function checkVisited(returned: unknown): void {
  if (!returned || !(isDeferred(returned) || Object(returned)[0]?.state !== undefined)) return;
  const message = "Make visitSuccessors call visit(next, cost) for each move, before it returns.";
  throw new SearchError("bad-successor", {}, message);
}

/** Whether a value is a promise or a generator. */
function isDeferred(value: unknown): boolean {
  const { then, next } = Object(value);
  return typeof then === "function" || typeof next === "function";
}
