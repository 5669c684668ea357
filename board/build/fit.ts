import { UserError } from "../errors.js";
import { type Payload, type PayloadFile, storageCost, storedForm } from "../payload.js";
import { PROGRESS_LOG_BYTES } from "../progress.js";
import type { Setup } from "../setup.js";

/** Boards with less Storage leave the shipped tunes out, and keep shorter score logs. */
const ROOMY_STORAGE = 32 * 1024;
/** The extras of any console take more than this. */
const LEAST_EXTRAS_BYTES = 4096;

const NO_ROOM_NOTE =
  "has no room for the extras, so they are left out: the pictures, the demo, the animations and the newer modes. Fewer games or songs may make room.";

export function isRoomy({ board }: Setup): boolean {
  return board.storageBytes >= ROOMY_STORAGE;
}

const asText = (file: PayloadFile): string => file.code;

const costOf = (files: Payload["files"], formOf = storedForm): number =>
  files.reduce((sum, file) => sum + storageCost(formOf(file).length), 0);

/** Both logs of each pair, which exist together for a moment when one is full. */
const progressRoom = (games: string[] = []): number =>
  games.length * 2 * storageCost(PROGRESS_LOG_BYTES);

/** The code, and the logs of scores and of progress. */
export function storageNeeded(payload: Payload, formOf = storedForm): number {
  const { files, scoreLogBytes, savingGames } = payload;
  return costOf(files, formOf) + 2 * storageCost(scoreLogBytes) + progressRoom(savingGames);
}

const spareBytes = (payload: Payload): number =>
  payload.setup.board.storageBytes - storageNeeded(payload);

/** Tokenising takes time, and what fits as text fits all the more after it. */
const fits = (payload: Payload): boolean =>
  storageNeeded(payload, asText) <= payload.setup.board.storageBytes || spareBytes(payload) >= 0;

/**
 * The payload with the extras if the board holds it, and otherwise the one without. A build takes
 * seconds, so the likelier is made first.
 */
export async function fullestThatFits(
  setup: Setup,
  make: (hasRoom: boolean) => Promise<Payload>,
): Promise<Payload> {
  const lean = isRoomy(setup) ? undefined : await make(false);
  if (!lean || spareBytes(lean) > LEAST_EXTRAS_BYTES) {
    const full = await make(true);
    if (fits(full)) return full;
  }
  const payload = lean ?? (await make(false));
  return { ...payload, notes: [...payload.notes, `The ${setup.board.name} ${NO_ROOM_NOTE}`] };
}

/** For someone who means to copy the built files, if the board holds only their tokenised form. */
export function plainTextWarning(payload: Payload): string | undefined {
  const { name, storageBytes } = payload.setup.board;
  const needed = storageNeeded(payload, asText);
  if (needed <= storageBytes) return undefined;
  return (
    `Copied as they are, the .js files need ${needed} bytes of Storage with the scores, and the ` +
    `${name} has ${storageBytes}. Use quadcade flash or install.js, which tokenise them.`
  );
}

/** Refuses a payload that is too big for its board, and names the most games that would fit. */
export function checkFit(payload: Payload): void {
  if (fits(payload)) return;
  const { board, games, songs, display } = payload.setup;
  const needed = storageNeeded(payload);
  const costs = games
    .map(({ id }) => ({
      id,
      cost:
        costOf(payload.files.filter((file) => file.name === `qc.${id}`)) +
        progressRoom(payload.savingGames?.filter((other) => other === id)),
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
