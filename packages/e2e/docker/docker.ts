// What testcontainers has no call for goes through the docker command.
import { fileURLToPath } from "node:url";
import { type Exit, outputOf, run } from "../src/child.ts";
import { LOOPBACK } from "../src/ports.ts";
import { waitFor } from "../src/wait.ts";
import { srvrField } from "../src/words.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export function docker(...args: string[]): Promise<string> {
  return outputOf(["docker", ...args]);
}

/** A server in a container, with its client port published on loopback. */
export class Container {
  readonly host = LOOPBACK;
  readonly id: number;
  readonly name: string;
  readonly port: number;

  constructor(id: number, name: string, port: number) {
    this.id = id;
    this.name = name;
    this.port = port;
  }

  get address(): string {
    return `${this.host}:${this.port}`;
  }

  exec(...command: string[]): Promise<{ exit: Exit; output: string }> {
    return run(["docker", "exec", this.name, ...command]);
  }

  inspect(template: string): Promise<string> {
    return docker("inspect", "--format", template, this.name);
  }

  ip(): Promise<string> {
    return this.inspect("{{range .NetworkSettings.Networks}}{{.IPAddress}}{{end}}");
  }

  /** Undefined unless it serves. */
  mode(): Promise<string | undefined> {
    return srvrField(this, "Mode");
  }

  serving(): Promise<string> {
    return waitFor(`${this.name} to serve`, () => this.mode());
  }

  /** Waits until the image's health check fails for want of a quorum. */
  async withoutQuorum(): Promise<void> {
    await waitFor(`${this.name} to lack a quorum`, async () => {
      const { exit, output } = await this.exec("rookery", "health");
      return exit === 1 && output.includes("no quorum");
    });
  }

  async logs(): Promise<string> {
    return `--- ${this.name}\n${(await run(["docker", "logs", "--tail", "60", this.name])).output}`;
  }
}

/** Waits until all of them serve and one of them leads. */
export function rolesOf(servers: readonly Container[]): Promise<{ leader: Container; others: Container[] }> {
  return waitFor("one leader, and the others serving", async () => {
    const modes = await Promise.all(servers.map((server) => server.mode()));
    const [leader, rival] = servers.filter((_, index) => modes[index] === "leader");
    return modes.every(Boolean) && leader && !rival && { leader, others: servers.filter((other) => other !== leader) };
  });
}
