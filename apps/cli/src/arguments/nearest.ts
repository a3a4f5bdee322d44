/** The edits that turn one word into the other: insert, delete, replace, or swap two neighbours. */
function distance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const above = rows[i - 1]!;
      const isSwap = i > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const replace = above[j - 1]! + (from[i - 1] === to[j - 1] ? 0 : 1);
      row.push(
        Math.min(above[j]! + 1, row[j - 1]! + 1, replace, isSwap ? rows[i - 2]![j - 2]! + 1 : Infinity),
      );
    }
    rows.push(row);
  }
  return rows.at(-1)!.at(-1)!;
}

/** Says which of `names` was probably meant, and lists them all. */
export function advice(typed: string, names: readonly string[]): string {
  const word = typed.toLowerCase().slice(0, 40);
  const score = (name: string): number =>
    Math.min(distance(word, name), word.length > 2 && name.includes(word) ? 2 : Infinity);
  const best = names.reduce((a, b) => (score(b) < score(a) ? b : a));
  const guess = score(best) <= Math.max(2, word.length / 3) ? `Did you mean ${best}? ` : "";
  return `${guess}Choose from ${names.join(", ")}.`;
}
