/** A refusal or failure whose message tells an operator all there is to know. */
export class StorageError extends Error {
  override readonly name: string = "StorageError";
}

/** A file does not hold what was written to it. */
export class DamageError extends StorageError {
  override readonly name = "DamageError";
  readonly path: string;

  constructor(path: string, offset: number, reason: string) {
    super(`${path} is damaged at offset ${offset}: ${reason}`);
    this.path = path;
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

/** Adds the remedy to an error of the file system. Any other error is returned as it is. */
export function explained(error: Error, place: string): Error {
  const explain = (advice: string): Error => new StorageError(`${advice} (${error.message})`, { cause: error });
  if (hasCode(error, "ENOSPC", "EDQUOT")) {
    return explain(`The disk that holds ${place} is full. Nothing acknowledged is lost: free space and start again`);
  }
  if (hasCode(error, "EACCES", "EPERM", "EROFS")) return explain(`This user must be able to read and write ${place}`);
  if (hasCode(error, "ENOTDIR", "EEXIST")) return explain(`A file is in the way of a directory at ${place}`);
  return hasCode(error, "EIO") ? explain(`The disk that holds ${place} has failed`) : error;
}
