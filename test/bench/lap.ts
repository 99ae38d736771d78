/** A loop through every cell of an even number of rows: to and fro, then back up the first column. */
export const lap = (rows: number, cols: number) => {
  const cells = [
    ...Array.from({ length: rows * (cols - 1) }, (_, step) => {
      const [row, along] = [Math.floor(step / (cols - 1)), step % (cols - 1)];
      return [row, row % 2 ? cols - 1 - along : 1 + along];
    }),
    ...Array.from({ length: rows }, (_, step) => [rows - 1 - step, 0]),
  ];
  /** The way on from each cell. */
  const ways = cells.map(([row, col], step) => {
    const [toRow, toCol] = cells[(step + 1) % cells.length];
    return toRow > row ? "down" : toRow < row ? "up" : toCol > col ? "right" : "left";
  });
  return { cells, ways };
};
