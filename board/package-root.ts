import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

/** The folder of Quadcade's own package.json, whether this runs from the source or from dist. */
export const PACKAGE_ROOT: string = dirname(require.resolve("quadcade/package.json"));

export const PACKAGE_VERSION: string = require("quadcade/package.json").version;
