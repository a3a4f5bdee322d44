import { definePuzzle } from "@puzzles/kit";

/** Pay a price exactly, with coins that can each be used once. Overpaying is a dead end. */
export default definePuzzle({
  name: "coins",
  settings: { purse: { type: "choice", choices: ["light", "heavy"], default: "light" } },
  deal({ purse }, random) {
    const coins = purse === "light" ? [1, 2, 5, 9, 20, 50] : [1, 2, 5, 9, 20, 50, 70, 99];
    return { owed: 3 + random(45), coins };
  },
  moves: ({ owed, coins }) => (owed < 0 ? [] : coins.map((coin) => `pay ${coin}`)),
  play({ owed, coins }, move) {
    const paid = Number(move.slice("pay ".length));
    return { owed: owed - paid, coins: coins.filter((coin) => coin !== paid) };
  },
  isWon: ({ owed }) => owed === 0,
});
