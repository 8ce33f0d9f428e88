// The manifest is kept twice, and the copies are overwritten one after the other. A crash can tear only
// one, and once a save is done either will do, so losing one never loses a promise.
import { encoded, StoredManifest, StoredStanding } from "@rookery/protocol/internal";
import type { Epochs, Standing } from "@rookery/replication";
import { DamageError, hasCode } from "./errors.ts";
import type { Files, OpenFile } from "./files.ts";
import type { Layout } from "./layout.ts";
import { fileStart, HEADER_BYTES_MAX, readFileStart } from "./records.ts";
import type { Task } from "./task.ts";

export interface Manifest {
  readonly revision: number;
  readonly epochs: Epochs;
  readonly lastSegment: number;
  readonly lastSegmentBytes: number;
}

export interface FoundManifest {
  /** Null if neither copy can be read. */
  readonly manifest: Manifest | null;
  /** The copy that it came from. */
  readonly path: string | null;
}

const STORED_STANDING: Record<Standing, StoredStanding> = {
  damaged: StoredStanding.DAMAGED,
  empty: StoredStanding.EMPTY,
  intact: StoredStanding.INTACT,
};

export function* findManifest(files: Files, layout: Layout): Task<FoundManifest> {
  let best: FoundManifest = { manifest: null, path: null };
  for (const path of layout.manifests) {
    try {
      const { header } = yield* files.reading(path, (file) => readFileStart(file, "manifest", decodeManifest));
      if (header.revision > (best.manifest?.revision ?? -1)) best = { manifest: header, path };
    } catch (error) {
      if (!(error instanceof DamageError || hasCode(error, "ENOENT", "ENOTDIR"))) throw error;
    }
  }
  return best;
}

function decodeManifest(payload: Buffer): Manifest {
  const { revision, acceptedEpoch, currentEpoch, lastSegment, lastSegmentBytes, ...stored } =
    StoredManifest.decode(payload);
  const standing = (["intact", "empty"] as const).find((name) => STORED_STANDING[name] === stored.standing);
  const epochs: Epochs = { acceptedEpoch, currentEpoch, standing: standing ?? "damaged" };
  return { revision, epochs, lastSegment, lastSegmentBytes };
}

export class ManifestWriter {
  readonly #copies: OpenFile[] = [];
  #manifest: Manifest;

  private constructor(manifest: Manifest) {
    this.#manifest = manifest;
  }

  /** Saves `manifest`. The copy at `goodPath` is the only sure one, so it is overwritten last. */
  static *open(files: Files, layout: Layout, manifest: Manifest, goodPath: string | null): Task<ManifestWriter> {
    const writer = new ManifestWriter({ ...manifest, revision: manifest.revision + 1 });
    // A write that failed or was killed may have left it readable and not durable.
    if (goodPath) yield* files.secure(goodPath, 0, HEADER_BYTES_MAX);
    for (const path of layout.manifests.toSorted((a, b) => Number(a === goodPath) - Number(b === goodPath))) {
      const copy = yield* files.open(path, { access: path === goodPath ? "write" : "create", writeThrough: true });
      writer.#copies.push(copy);
      yield* copy.write([writer.#bytes()], 0);
      yield* files.syncDirectory(layout.dataFolder);
    }
    return writer;
  }

  *save(change: Partial<Manifest>): Task {
    this.#manifest = { ...this.#manifest, ...change, revision: this.#manifest.revision + 1 };
    const bytes = this.#bytes();
    for (const copy of this.#copies) yield* copy.write([bytes], 0);
  }

  *close(): Task {
    for (const copy of this.#copies.splice(0)) yield* copy.close();
  }

  #bytes(): Buffer {
    const { epochs, ...rest } = this.#manifest;
    const stored = { ...rest, ...epochs, standing: STORED_STANDING[epochs.standing] };
    return fileStart("manifest", 0, encoded(StoredManifest.encode(stored)));
  }
}
