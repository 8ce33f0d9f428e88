// Single containers of the image, for the life of one test.
import { GenericContainer, Network, type StartedNetwork, Wait } from "testcontainers";
import { inject, onTestFinished } from "vitest";
import { Container } from "./docker.ts";

export async function createNetwork(): Promise<StartedNetwork> {
  const network = await new Network().start();
  onTestFinished(async () => void (await network.stop()));
  return network;
}

/** Returns once the server has logged its first line. */
export async function launch(
  id: number,
  configure: (container: GenericContainer) => GenericContainer,
): Promise<{ server: Container; mappedPort(port: number): number }> {
  const plain = new GenericContainer(inject("image")).withExposedPorts(2181).withWaitStrategy(Wait.forLogMessage(/./));
  const started = await configure(plain).start();
  const server = new Container(id, started.getId(), started.getMappedPort(2181));
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") console.error(await server.logs());
    await started.stop();
  });
  return { server, mappedPort: (port: number): number => started.getMappedPort(port) };
}
