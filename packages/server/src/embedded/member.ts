/** One server of an embedded ensemble. It keeps its ports and its data while it is stopped. */
export interface Member {
  readonly id: number;
  readonly port: number;
  /** `host:port`, to connect to this member alone. */
  readonly address: string;
  readonly running: boolean;
  /** Whether it serves as the leader. A lone server leads. */
  readonly leads: boolean;
  /** Shuts down as on SIGTERM. */
  stop(): Promise<void>;
  /** Peers and clients see what they would see of a crash. */
  kill(): Promise<void>;
  /** Resolves once it serves, or at once if too few members are running for that. */
  start(): Promise<void>;
  restart(): Promise<void>;
}
