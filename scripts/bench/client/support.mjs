import { Ensemble } from "../harness.mjs";

export function median(samples) {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/** Calls `use` with the address of the given server, or of a standalone one that lasts as long. */
export async function withServer({ server, product }, use) {
  if (server) return use(server);
  const ensemble = await Ensemble.create({ standalone: true, product });
  try {
    return await use((await ensemble.start()).connectString);
  } finally {
    await ensemble.close();
  }
}
