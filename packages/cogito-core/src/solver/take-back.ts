import { follow, type Game } from "../game.js";
import { limits } from "../limits.js";
import type { Move } from "../move.js";
import type { Word } from "./model/move-set.js";
import { periodOf } from "./model/permutation.js";
import { type Task, taskOf } from "./model/task.js";
import { afterWord, arrowsOf, joinWords, wordOf } from "./model/words.js";

/** About one in as many words as there are cells makes a single cycle of them all, whose period is short. */
const ENDINGS_TRIED: number = 2000;

/** `word`, so many times over. */
type Power = readonly [word: Word, times: number];

const lengthOf = (powers: readonly Power[]): number =>
  powers.reduce((sum, [word, times]) => sum + word.length * times, 0);

/**
 * The presses that win by undoing `moves`, which led from the objective to the game's position: its shuffle, and
 * then whatever was played. Gives nothing if a game cannot hold that many.
 */
export function takeBack(game: Game, moves: readonly Move[]): Move[] | undefined {
  const task = taskOf(game);
  const plan = arrowsOf(task.moveSet, undoShuffle(task, wordOf(task.moveSet, moves)) ?? []);
  const end = follow(game, plan);
  return end.status === "won" ? plan.slice(0, end.moveCount - game.moveCount) : undefined;
}

/** A solution for a task whose start `shuffle` made of the goal, if one is found that a game can hold. */
export function undoShuffle(task: Task, shuffle: Word): Word | undefined {
  const { moveSet } = task;
  const made = joinWords(moveSet, shuffle);
  let best = undoEachPress(task, made);
  // Going round takes about as many turns as there are cells.
  if (lengthOf(best) > Math.min(made.length * moveSet.cellCount, limits.moves)) {
    const round = goRound(task, made);
    if (lengthOf(round) < lengthOf(best)) best = round;
  }
  if (lengthOf(best) > limits.moves) return undefined;
  return joinWords(
    moveSet,
    best.flatMap(([word, times]) => Array<Word>(times).fill(word).flat()),
  );
}

/** A press that has no opposite is repeated until the board is as it was before. */
function undoEachPress({ moveSet, goal }: Task, shuffle: Word): Power[] {
  const powers: Power[] = [];
  const board = goal.slice();
  for (let first = 0, end = 0; first < shuffle.length; first = end) {
    const press = shuffle[first]!;
    while (shuffle[end] === press) end++;
    const { reversible, opposite, image } = moveSet.presses[press]!;
    if (reversible) powers.push([[opposite], end - first]);
    else {
      const period = periodOf(image, board);
      powers.push([[press], (period - ((end - first) % period)) % period]);
    }
    afterWord(moveSet, board, shuffle.slice(first, end), board);
  }
  return powers.reverse();
}

/**
 * Any word leads back to the goal if it is repeated often enough, so the shuffle itself does. That can take
 * millions of turns, but with the right few presses added to its end it takes few.
 */
function goRound({ moveSet, goal }: Task, shuffle: Word): Power[] {
  const shuffled = afterWord(moveSet, moveSet.identity, shuffle);
  const endings: Word[] = [[]];
  for (let next = 0; endings.length < ENDINGS_TRIED; next++)
    for (const press of moveSet.presses.keys()) endings.push([...endings[next]!, press]);
  const lengths = endings.map((ending) => {
    const turns = periodOf(afterWord(moveSet, shuffled, ending), goal);
    return turns * (shuffle.length + ending.length);
  });
  const least = Math.min(...lengths);
  const ending = endings[lengths.indexOf(least)]!;
  const turn = [...shuffle, ...ending];
  return [
    [ending, 1],
    [turn, Math.round(least / turn.length) - 1],
  ];
}
