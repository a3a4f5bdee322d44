export type { Note } from "@puzzles/kit/reading";
export { type Format, formats, type ReadOptions, type WriteOptions } from "./options.js";
export { type Entry, parseBoards, readBoards } from "./read.js";
export { formatBoard } from "./write.js";
