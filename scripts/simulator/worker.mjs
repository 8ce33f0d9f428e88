// Runs each seed that its parent sends on the bundle that it was started with.
import { pathToFileURL } from "node:url";

const simulator = import(pathToFileURL(process.argv[2]));
process.on("message", async (seed) => process.send((await simulator).simulate(seed)));
