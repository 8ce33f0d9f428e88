// Ensembles whose life is that of a test or a suite. A failed test prints the servers' output.
import { afterAll, beforeAll, beforeEach, onTestFailed, onTestFinished } from "vitest";
import { Ensemble, type EnsembleOptions } from "./ensemble.ts";

function reportOnFailure(ensemble: Ensemble): void {
  onTestFailed(() => console.error(ensemble.transcript));
}

/** Inside a test: an ensemble that is laid out but not started. */
export async function createEnsemble(options?: EnsembleOptions): Promise<Ensemble> {
  const ensemble = await Ensemble.create(options);
  reportOnFailure(ensemble);
  onTestFinished(() => ensemble.close());
  return ensemble;
}

/** Inside a test: an ensemble that serves. */
export async function startEnsemble(options?: EnsembleOptions): Promise<Ensemble> {
  return (await createEnsemble(options)).start();
}

/** At the top of a file, with `await`: one ensemble for all its tests, which serves once they begin. */
export async function sharedEnsemble(options?: EnsembleOptions): Promise<Ensemble> {
  const ensemble = await Ensemble.create(options);
  beforeAll(async () => void (await ensemble.start()));
  beforeEach(() => reportOnFailure(ensemble));
  afterAll(() => ensemble.close());
  return ensemble;
}
