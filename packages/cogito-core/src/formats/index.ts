export type { Note } from "@puzzles/kit/reading";
export { type Format, formats, type ReadOptions } from "./options.js";
export { type Entry, parseBoards, readBoards } from "./read.js";
export { formatBoard } from "./write.js";
