import type { Host } from "./contracts.js";

/** The shell and each driver fill in their own part as they start. */
export const host = {} as Host;
