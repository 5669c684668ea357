import { UserError } from "../errors.js";
import type { Payload } from "../payload.js";
import { install, type Installed } from "../protocol/install.js";
import type { Setup } from "../setup.js";
import { openBoard, useBoard, type OpenBoard, type OpenOptions } from "./open-board.js";

export interface FlashOptions extends OpenOptions {
  build(setup: Setup): Promise<Payload>;
  /** It refuses by throwing. It is asked about one board at a time. */
  confirmReplace(port: string, names: string[]): Promise<void>;
  onFound?(port: string, board: OpenBoard): void;
  onBackup?(port: string, place: string): void;
  onProgress?(port: string, name: string, sentBytes: number, totalBytes: number): void;
}

export type FlashResult = { port: string; board?: OpenBoard } & (
  { error: UserError } | ({ payload: Payload } & Installed)
);

function asUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  throw error;
}

/** Flashes the boards side by side. One that fails does not stop the others. */
export async function flashBoards(ports: string[], options: FlashOptions): Promise<FlashResult[]> {
  const builds = new Map<string, Promise<Payload>>();
  let lastQuestion: Promise<unknown> = Promise.resolve();
  function confirmInTurn(port: string, names: string[]): Promise<void> {
    const question = lastQuestion.then(() => options.confirmReplace(port, names));
    lastQuestion = question.catch(() => {});
    return question;
  }

  async function flash(port: string, board: OpenBoard): Promise<FlashResult> {
    options.onFound?.(port, board);
    if (!builds.has(board.profile.id)) builds.set(board.profile.id, options.build(board.setup));
    const payload = await builds.get(board.profile.id)!;
    const installed = await install(board, payload, {
      keeper: board.keeper,
      confirmReplace: (names) => confirmInTurn(port, names),
      onBackup: (place) => options.onBackup?.(port, place),
      onProgress: (...progress) => options.onProgress?.(port, ...progress),
    });
    return { port, board, payload, ...installed };
  }

  return Promise.all(
    ports.map(async (port) => {
      const board = await openBoard(port, options).catch(asUserError);
      if (board instanceof UserError) return { port, error: board };
      const failed = (error: unknown): FlashResult => ({ port, board, error: asUserError(error) });
      return useBoard(board, () => flash(port, board)).catch(failed);
    }),
  );
}
