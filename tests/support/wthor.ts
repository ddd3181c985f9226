/** Files of the WTHOR base, made of the given games and names. */

function header(games: number, names: number, year: number) {
  const bytes = Buffer.from([20, 26, 1, 1, ...Array(8).fill(0), 8, 0, 0, 0]);
  bytes.writeUInt32LE(games, 4);
  bytes.writeUInt16LE(names, 8);
  bytes.writeUInt16LE(year, 10);
  return bytes;
}

export const file = (name: string, content: Buffer | string) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** Black wins each game. The players are 0 and 1, then 1 and 2, and so on among the first `players`. */
export function wthorGames(year: number, transcripts: string[], players: number) {
  const game = (moves: string, index: number) => {
    const bytes = Buffer.alloc(68);
    bytes.writeUInt16LE(index % players, 2);
    bytes.writeUInt16LE((index + 1) % players, 4);
    bytes[6] = 40;
    const squares = moves.match(/../g) ?? [];
    bytes.set(
      squares.map((name) => 10 * Number(name[1]) + name.charCodeAt(0) - 96),
      8,
    );
    return bytes;
  };
  const parts = [header(transcripts.length, 0, year), ...transcripts.map(game)];
  return file(`WTH_${year}.wtb`, Buffer.concat(parts));
}

export function wthorNames(kind: "JOU" | "TRN", names: string[]) {
  const entries = names.map((name) => name.padEnd(kind === "JOU" ? 20 : 26, "\0")).join("");
  const parts = [header(0, names.length, 0), Buffer.from(entries, "latin1")];
  return file(`WTHOR.${kind}`, Buffer.concat(parts));
}
