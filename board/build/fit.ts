import { UserError } from "../errors.js";
import { type Payload, storageCost } from "../payload.js";

const costOf = (files: Payload["files"]): number =>
  files.reduce((sum, file) => sum + storageCost(file.code.length), 0);

/** The code, and both score logs, which exist together for a moment when one is full. */
export function storageNeeded({ files, scoreLogBytes }: Payload): number {
  return costOf(files) + 2 * storageCost(scoreLogBytes);
}

/** Refuses a payload that is too big for its board, and names the most games that would fit. */
export function checkFit(payload: Payload): void {
  const { board, games, songs, display } = payload.setup;
  const needed = storageNeeded(payload);
  if (needed <= board.storageBytes) return;
  const costs = games
    .map(({ id }) => ({
      id,
      cost: costOf(payload.files.filter((file) => file.name === `qc.${id}`)),
    }))
    .filter(({ cost }) => cost);
  const kept = new Set(costs.map(({ id }) => id));
  let excess = needed - board.storageBytes;
  for (const { id, cost } of costs.toSorted((a, b) => b.cost - a.cost)) {
    if (excess > 0) kept.delete(id);
    excess -= cost;
  }
  const fixes = [
    ...(kept.size ? [`These fit: --games ${[...kept].join(",")}`] : ["Make the game smaller"]),
    ...(songs.length ? ["or list fewer songs"] : []),
  ];
  throw new UserError(
    `games: with ${display} the console needs ${needed} bytes of Storage, and the ${board.name} has ${board.storageBytes}. ${fixes.join(", ")}`,
  );
}
