#!/usr/bin/env node
import { existsSync } from "node:fs";

// Only a checkout has the setup script. An installed package is already built.
const setup = new URL("../scripts/setup.js", import.meta.url);
if (existsSync(setup)) await import(setup.href);
await import("../dist/cli/main.js");
