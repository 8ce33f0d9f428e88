#!/usr/bin/env node
import { exitWith } from "./failure.ts";
import { runCommand } from "./parser.ts";

await runCommand(process.argv.slice(2)).catch(exitWith);
