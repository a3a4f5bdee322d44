// Makes the command's pipes pass for a terminal, and reports each change of raw mode.
for (const stream of [process.stdin, process.stdout, process.stderr]) {
  Object.assign(stream, { isTTY: true, rows: 24, columns: 80 });
}
process.stdin.setRawMode = (isRaw) => {
  process.stderr.write(`<raw ${isRaw}>`);
  return process.stdin;
};
