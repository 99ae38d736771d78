// ColourMe as the rules read, with no thought for speed and no code shared with the product.

export const naiveFlood = (board: string[][]): [number, number][] => {
  const flood: [number, number][] = [[0, 0]];
  for (let grew = true; grew;) {
    grew = false;
    board.forEach((line, row) =>
      line.forEach((colour, col) => {
        const distances = flood.map(([r, c]) => Math.abs(r - row) + Math.abs(c - col));
        if (colour === board[0][0] && Math.min(...distances) === 1) {
          flood.push([row, col]);
          grew = true;
        }
      }),
    );
  }
  return flood;
};

export const naiveColourMe = ({ rows, cols, colours, turns, cells }) => {
  const board = Array.from({ length: rows }, (_, row) => [...cells.substr(row * cols, cols)]);
  let turnsRemaining = turns;
  const snapshot = () => {
    const connected = naiveFlood(board).length;
    const status = connected === rows * cols ? "won" : turnsRemaining > 0 ? "playing" : "lost";
    return { status, turnsRemaining, connected, cells: board.flat().join("") };
  };
  const play = ({ colour }) => {
    if (snapshot().status !== "playing" || colour >= colours || `${colour}` === board[0][0]) return;
    for (const [row, col] of naiveFlood(board)) board[row][col] = `${colour}`;
    turnsRemaining--;
  };
  return { play, snapshot };
};
