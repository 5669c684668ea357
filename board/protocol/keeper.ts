import type { StorageFile } from "./layout.js";

export interface Backup {
  /** Where the user can find it. */
  place: string;
  files: StorageFile[];
}

/** What the desktop keeps for one board. Each change is on disk by the time it returns. */
export interface Keeper {
  /** The program that the console replaced. */
  backup(): Backup | undefined;
  backUp(files: StorageFile[]): Backup;
  /** The backup is no longer to be restored. Its files stay. */
  retireBackup(): void;
  /** Scores that were copied before a compaction which was not seen to end. */
  scores(): StorageFile[];
  keepScores(files: StorageFile[]): void;
}
