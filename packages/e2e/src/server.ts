import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Child, type Command, type Exit } from "./child.ts";
import { type Product, serverCommand } from "./products.ts";
import { askWord, srvrField } from "./words.ts";

/** Lines of zoo.cfg. `undefined` leaves a key out. */
export type Settings = Record<string, string | number | boolean | undefined>;

/** One line of Rookery's JSON log. */
export type LogRecord = { readonly msg: string } & Readonly<Record<string, unknown>>;

/** All that a client needs to know, which a container has too. */
export type Reachable = Pick<Server, "id" | "host" | "port" | "address">;

/** One server's files, and the process that runs on them. */
export class Server {
  readonly dataDir: string;
  readonly configFile: string;
  // The next `start` uses these three.
  product: Product = "rookery";
  env: NodeJS.ProcessEnv = {};
  /** A command that execs the rest of its arguments, such as `ip netns exec NAME`. */
  wrapper: Command | readonly [] = [];
  readonly #settings: Settings = {};
  readonly #runs: Child[] = [];
  #paused = false;

  constructor(
    readonly id: number,
    readonly directory: string,
    readonly host: string,
    readonly port: number,
    readonly quorumPort: number,
    readonly electionPort: number,
    /** Used once `admin.enableServer` is set. */
    readonly adminPort: number,
  ) {
    this.dataDir = join(this.directory, "data");
    this.configFile = join(this.directory, "zoo.cfg");
    this.wipe();
    this.configure({
      tickTime: 2000,
      initLimit: 10,
      syncLimit: 5,
      dataDir: this.dataDir,
      clientPort: this.port,
      clientPortAddress: this.host,
      maxClientCnxns: 0,
      "4lw.commands.whitelist": "*",
      "admin.enableServer": false,
      "admin.serverAddress": this.host,
      "admin.serverPort": this.adminPort,
    });
  }

  get address(): string {
    return `${this.host}:${this.port}`;
  }

  /** The latest process. */
  get child(): Child {
    const child = this.#runs.at(-1);
    if (!child) throw new Error(`server ${this.id} has never run`);
    return child;
  }

  /** Running, and not paused. */
  get up(): boolean {
    return this.#runs.length > 0 && this.child.running && !this.#paused;
  }

  /** The latest process's JSON log. */
  get log(): LogRecord[] {
    return this.child.lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  }

  /** What every process so far has printed. */
  get transcript(): string[] {
    return this.#runs.flatMap((run) => run.lines);
  }

  /** What follows `server.ID=` in a membership. */
  memberSpec(role: "participant" | "observer" = "participant"): string {
    return `${this.host}:${this.quorumPort}:${this.electionPort}:${role};${this.address}`;
  }

  /** Adds to the settings and rewrites zoo.cfg. */
  configure(settings: Settings): this {
    const entries = Object.entries(Object.assign(this.#settings, settings)).filter(([, value]) => value !== undefined);
    writeFileSync(this.configFile, entries.map(([key, value]) => `${key}=${value}\n`).join(""));
    return this;
  }

  /** Leaves only `myid` in the data directory. */
  wipe(): void {
    rmSync(this.dataDir, { recursive: true, force: true });
    mkdirSync(this.dataDir, { recursive: true });
    writeFileSync(join(this.dataDir, "myid"), `${this.id}\n`);
  }

  /** Returns at once; see `serving`. */
  start(): this {
    if (this.#runs.at(-1)?.running) throw new Error(`server ${this.id} is running already`);
    const command: Command = [...this.wrapper, ...serverCommand(this.product, this.configFile)];
    this.#runs.push(new Child(command, { env: this.env, cwd: this.directory }));
    this.#paused = false;
    return this;
  }

  /** Waits until it serves, and returns its mode. */
  serving(): Promise<string> {
    return this.child.waitFor(`server ${this.id} serves`, () => this.mode());
  }

  async kill(): Promise<void> {
    await this.#runs.at(-1)?.end("SIGKILL");
  }

  stop(): Promise<Exit> {
    return this.child.end("SIGTERM");
  }

  /** Stops it if it runs, starts it, and waits until it serves. */
  async restart(): Promise<void> {
    await this.stop();
    await this.start().serving();
  }

  pause(): void {
    this.#paused = true;
    this.child.signal("SIGSTOP");
  }

  resume(): void {
    this.#paused = false;
    this.child.signal("SIGCONT");
  }

  /** The first record of the latest process that has these fields, or whose line matches the pattern. */
  logged(wanted: RegExp | Readonly<Record<string, unknown>>): Promise<LogRecord> {
    const matches = (record: LogRecord): boolean =>
      wanted instanceof RegExp
        ? wanted.test(JSON.stringify(record))
        : Object.entries(wanted).every(([key, value]) => record[key] === value);
    const what = wanted instanceof RegExp ? wanted : JSON.stringify(wanted);
    return this.child.waitFor(`server ${this.id} logs ${what}`, () => this.log.find(matches));
  }

  /** The answer to a four-letter word. */
  word(word: string): Promise<string> {
    return askWord(this, word);
  }

  srvr(field: string): Promise<string | undefined> {
    return srvrField(this, field);
  }

  /** leader, follower, observer, standalone or read-only. Undefined unless it serves. */
  mode(): Promise<string | undefined> {
    return this.srvr("Mode");
  }

  async mntr(): Promise<Record<string, string>> {
    const lines = (await this.word("mntr")).trimEnd().split("\n");
    return Object.fromEntries(lines.map((line) => line.split("\t")));
  }

  /** The most memory that the latest process has held. Linux only. */
  peakMemoryBytes(): number {
    return this.#statusBytes("VmHWM");
  }

  /** Linux only. */
  memoryBytes(): number {
    return this.#statusBytes("VmRSS");
  }

  #statusBytes(field: string): number {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return 1024 * Number(status.match(new RegExp(`^${field}:\\s*(\\d+)`, "m"))![1]);
  }
}
