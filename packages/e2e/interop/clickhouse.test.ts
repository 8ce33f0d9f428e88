import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { Child, freePort, LOOPBACK, startEnsemble, waitFor } from "../src/index.ts";

/** Starts a server that holds one replica of the table, and returns a function that queries it. */
async function startReplica(ensemble, name) {
  const home = join(ensemble.directory, name);
  const httpPort = await freePort();
  const nodes = ensemble.servers.map(({ host, port }) => `<node><host>${host}</host><port>${port}</port></node>`);
  mkdirSync(home);
  writeFileSync(
    join(home, "config.xml"),
    `<yandex>
      <logger><level>warning</level><console>1</console></logger>
      <path>${home}/</path>
      <listen_host>${LOOPBACK}</listen_host>
      <http_port>${httpPort}</http_port>
      <tcp_port>${await freePort()}</tcp_port>
      <interserver_http_host>${LOOPBACK}</interserver_http_host>
      <interserver_http_port>${await freePort()}</interserver_http_port>
      <mark_cache_size>5368709120</mark_cache_size>
      <zookeeper>${nodes.join("")}</zookeeper>
      <profiles><default/></profiles>
      <quotas><default/></quotas>
      <users><default>
        <password/><profile>default</profile><quota>default</quota><networks><ip>${LOOPBACK}</ip></networks>
      </default></users>
    </yandex>`,
  );
  const server = new Child(["/usr/sbin/clickhouse-server", `--config-file=${join(home, "config.xml")}`], { cwd: home });
  onTestFinished(() => server.end());
  onTestFailed(() => console.error(`--- ${name}\n${server.lines.slice(-40).join("\n")}`));

  const query = async (body) => {
    const response = await fetch(`http://${LOOPBACK}:${httpPort}/`, { method: "POST", body });
    const answer = (await response.text()).trim();
    if (!response.ok) throw new Error(answer);
    return answer;
  };
  await server.waitFor("ClickHouse answers", () => query("SELECT 1").catch(() => null));
  await query(`CREATE TABLE visits (id UInt32) ENGINE = ReplicatedMergeTree('/tables/visits', '${name}') ORDER BY id`);
  return query;
}

test("two ClickHouse servers replicate a table, before and after Rookery's leader is killed", async () => {
  const ensemble = await startEnsemble();
  const replicas = [await startReplica(ensemble, "first"), await startReplica(ensemble, "second")];
  // Repeating an insert is safe: the table drops a block that it has seen, by way of the ensemble.
  const insert = (query, rows) =>
    waitFor("the insert", async () => (await query(`INSERT INTO visits VALUES ${rows}`)) === "");
  const bothHold = async (expected) => {
    for (const query of replicas) {
      await waitFor(expected, async () => (await query("SELECT arraySort(groupArray(id)) FROM visits")) === expected);
    }
  };

  await insert(replicas[0], "(1), (2)");
  await insert(replicas[1], "(3)");
  await bothHold("[1,2,3]");

  await (await ensemble.leader()).kill();

  await insert(replicas[1], "(1), (2)");
  await insert(replicas[1], "(4)");
  await insert(replicas[0], "(5)");
  await bothHold("[1,2,3,4,5]");
  expect(await replicas[0]("SELECT total_replicas FROM system.replicas")).toBe("2");
});
