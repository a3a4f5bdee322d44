// What a game's own tests do beside a blank `document`: under Jest, or with jsdom set up by hand.
module.exports = async function play() {
  const results = [];
  for (const game of ["colorfill", "cogito"]) {
    const { createGame } = require(`@puzzles/${game}-core`);
    const { formatBoard, parseBoards } = require(`@puzzles/${game}-core/formats`);
    const { createSession } = require(`@puzzles/${game}-core/session`);
    const { createSolver } = require(`@puzzles/${game}-core/worker`);
    const text = formatBoard(createGame({ seed: 1 }).setup).replace("{", '{"id":"é🟥",');
    const entries = ["utf8", "utf16le"].flatMap((encoding) =>
      parseBoards(Buffer.from(`\ufeff${text}`, encoding)),
    );
    const solver = createSolver();
    const hints = [await solver.hint(entries[0].game), await createSession(entries[1].game).hint()];
    solver.close();
    results.push(...entries.map(({ id }) => id), ...hints.map(({ move }) => typeof move));
  }
  return results.join(" ");
};
