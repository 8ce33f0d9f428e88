import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { adminUrl, setQuota, untilReady, WITH_ADMIN } from "../src/admin.ts";
import { Child, createEnsemble, freePort, outputOf, requests, run, Session, waitFor } from "../src/index.ts";

const deployed = (name) => fileURLToPath(new URL(`../../../deploy/${name}`, import.meta.url));

test("promtool accepts the alert rules, and each fires when it should", async () => {
  expect(await outputOf(["promtool", "check", "rules", deployed("alerts.yml")])).toContain("SUCCESS");
  expect(await outputOf(["promtool", "test", "rules", deployed("alerts.test.yml")])).toContain("SUCCESS");
});

test("Prometheus scrapes an ensemble, finds every metric that the alerts use, and notices a dead server", async () => {
  const ensemble = await createEnsemble({ settings: WITH_ADMIN });
  const [metricsPort, webPort] = [await freePort(), await freePort()];
  ensemble.server(1).configure({
    "metricsProvider.className": "org.apache.zookeeper.metrics.prometheus.PrometheusMetricsProvider",
    "metricsProvider.httpHost": "127.0.0.1",
    "metricsProvider.httpPort": metricsPort,
  });
  const targets = ensemble.servers.map(({ id, host, adminPort }) => `${host}:${id === 1 ? metricsPort : adminPort}`);
  const configFile = join(ensemble.directory, "prometheus.yml");
  const config = {
    global: { scrape_interval: "1s", evaluation_interval: "1s" },
    rule_files: [deployed("alerts.yml")],
    scrape_configs: [{ job_name: "rookery", static_configs: [{ targets }] }],
  };
  writeFileSync(configFile, JSON.stringify(config));
  // It takes some seconds to begin scraping, so it starts first.
  const prometheus = new Child([
    "prometheus",
    `--config.file=${configFile}`,
    `--storage.tsdb.path=${join(ensemble.directory, "prometheus")}`,
    `--web.listen-address=127.0.0.1:${webPort}`,
  ]);
  onTestFinished(async () => void (await prometheus.end()));
  const ask = async (path) => (await (await fetch(`http://127.0.0.1:${webPort}/api/v1/${path}`)).json()).data;
  const evaluate = async (query) => Number((await ask(`query?${new URLSearchParams({ query })}`)).result[0]?.value[1]);
  const until = (query, value) => waitFor(`${query} is ${value}`, async () => (await evaluate(query)) === value);

  await ensemble.start();
  await untilReady(ensemble.servers);
  const { leader, followers } = await ensemble.roles();
  const client = await Session.open(leader);
  await client.call(requests.create('/say "when"\\'));
  await setQuota(client, '/say "when"\\', "count=4,bytes=-1");

  await until("sum(rookery_ready)", 3);
  await until('sum(rookery_role{role="leading"})', 1);
  await until("synced_followers", 2);
  await until("min(znode_count)", Number((await leader.mntr()).zk_znode_count));
  await until(`max(rookery_quota_used_ratio{path=${JSON.stringify('/say "when"\\')}})`, 0.25);
  expect(
    await evaluate("histogram_quantile(0.5, sum by (le) (rookery_commit_duration_seconds_bucket))"),
  ).toBeGreaterThan(0);

  const scraped = await ask("label/__name__/values");
  const queries = (await ask("rules")).groups[0].rules.map((rule) => rule.query);
  expect(scraped).toEqual(expect.arrayContaining(queries.join().match(/\b[a-z]+_\w+\b(?!\()/g)));

  // ZooKeeper's names do not keep to Prometheus's conventions. Ours must.
  const input = (await (await fetch(adminUrl(leader, "/metrics"))).text()).replace(/^(?!(# \w+ )?rookery_).*\n/gm, "");
  expect(await run(["promtool", "check", "metrics"], { input })).toEqual({ exit: 0, output: "" });

  await followers[0].kill();
  await until('count(ALERTS{alertname="RookeryVoterMissing"})', 1);
});
