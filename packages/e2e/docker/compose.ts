// deploy/docker-compose.yml, as one throwaway project on free ports.
import { randomUUID } from "node:crypto";
import { DockerComposeEnvironment, Wait } from "testcontainers";
import { freePort, outputOf } from "../src/index.ts";
import { Container, docker, ROOT } from "./docker.ts";

const FILE = `${ROOT}deploy/docker-compose.yml`;

export class ComposeProject {
  readonly name = `rookery-test-${randomUUID().slice(0, 8)}`;
  readonly network = `${this.name}_default`;
  readonly voters: Container[];
  readonly observer: Container;
  readonly #environment: Record<string, string>;

  private constructor(ports: readonly number[]) {
    const servers = ports.map((port, index) => new Container(index + 1, `${this.name}-rookery${index + 1}-1`, port));
    this.voters = servers.slice(0, 3);
    this.observer = servers[3]!;
    this.#environment = Object.fromEntries(servers.map(({ id, port }) => [`ROOKERY_PORT_${id}`, String(port)]));
  }

  static async create(): Promise<ComposeProject> {
    return new ComposeProject([await freePort(), await freePort(), await freePort(), await freePort()]);
  }

  /** Starts the voters and waits until Docker calls each of them healthy. */
  async up(): Promise<void> {
    await new DockerComposeEnvironment(`${ROOT}deploy`, FILE)
      .withProjectName(this.name)
      .withEnvironment(this.#environment)
      .withDefaultWaitStrategy(Wait.forHealthCheck())
      .withStartupTimeout(120_000)
      .up();
  }

  run(...args: string[]): Promise<string> {
    return outputOf(["docker", "compose", "--file", FILE, "--project-name", this.name, ...args], {
      env: this.#environment,
    });
  }

  /** Creates and starts these, without waiting for them to serve. */
  async start(...servers: Container[]): Promise<void> {
    await this.run("up", "--detach", ...servers.map(({ id }) => `rookery${id}`));
  }

  async down(...options: string[]): Promise<void> {
    await this.run("--profile", "observer", "down", ...options);
  }

  /** Leaves no container, volume or image. */
  async remove(): Promise<void> {
    await this.down("--volumes", "--timeout", "0");
    // Not `down --rmi`: it removes the images all at once, and the removals race for the layers that they share.
    const images = await docker("image", "ls", "--format", "{{.Repository}}", `${this.name}-*`);
    for (const image of images.split("\n").filter(Boolean)) await docker("image", "rm", image);
  }
}
