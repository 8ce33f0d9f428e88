import { once } from "node:events";
import { createServer } from "node:http";
import { CreateMode, ErrorCode, Op } from "@rookery/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { adminUrl, onlyFor, SUPER, setQuota, untilReady, WITH_ADMIN } from "../src/admin.ts";
import { requests, Session, sharedEnsemble } from "../src/index.ts";
import { launchChromium } from "./chromium.ts";

const { create, setData, multi, read } = requests;
const ensemble = await sharedEnsemble({ settings: WITH_ADMIN });
const browser = await launchChromium();
afterAll(() => browser.close());

let client: Session;
beforeAll(async () => {
  await untilReady(ensemble.servers);
  client = await Session.open(ensemble.server(1));
});

/** The test fails if the page throws, breaks its content security policy, or asks another origin for anything. */
async function open(route, { server = ensemble.server(1), ...options } = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(adminUrl(server)) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(adminUrl(server, `/#/${route}`));
  return page;
}

const card = (page, name) => page.getByRole("region", { name, exact: true });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const textOf = (locator) => expect.poll(() => locator.textContent());

async function signIn(page, credentials) {
  const [user, password] = credentials.split(":");
  await button(page, "Sign in").click();
  await page.getByLabel("User").fill(user);
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await button(page, "Sign out").waitFor();
}

test("browses to a node, shows its data in three forms, and follows changes", async () => {
  await client.call(multi([create("/app"), create("/app/config", '{"id":72057594037927937}')]));
  const page = await open("tree");
  await card(page, "Children").getByRole("link", { name: "app" }).click();
  await card(page, "Children").getByRole("link", { name: "config" }).click();

  const data = card(page, "Data").locator("pre");
  await textOf(data).toBe('{\n  "id": 72057594037927937\n}');
  await textOf(card(page, "ACL")).toContain("world:anyone");
  await button(page, "Hex").click();
  await textOf(data).toContain("000000  7b 22 69 64");
  await button(page, "Text").click();
  await client.call(multi([setData("/app/config", "changed"), create("/app/sibling")]));
  await textOf(data).toBe("changed");
  await textOf(card(page, "Stat")).toContain("version1");
  await textOf(card(page, "Children")).toContain("sibling");
});

test("creates, edits and deletes, and never overwrites a change that it has not shown", async () => {
  await client.call(create("/edits"));
  const page = await open("tree?path=/edits");
  const dialog = page.getByRole("dialog");

  await button(page, "New child").click();
  await dialog.getByLabel("Name").fill("né #1 & 100%");
  await dialog.getByLabel("Data").fill("first");
  await button(dialog, "Create").click();
  await textOf(page.locator("h1")).toBe("né #1 & 100%");
  const path = "/edits/né #1 & 100%";
  expect((await client.get(path)).data).toBe("first");

  await button(page, "Edit data").click();
  await dialog.getByLabel("Data").fill("mine");
  await client.call(setData(path, "theirs"));
  await button(dialog, "Save").click();
  await textOf(dialog.getByRole("alert")).toContain("Someone else has changed");
  expect((await client.get(path)).data).toBe("theirs");
  await dialog.getByLabel("Overwrite version 1").check();
  await button(dialog, "Save").click();
  await textOf(card(page, "Data").locator("pre")).toBe("mine");

  await button(page, "Delete").click();
  await button(dialog, "Cancel").click();
  expect(await client.errorOf(read(Op.exists, path))).toBe(ErrorCode.Ok);
  await button(page, "Delete").click();
  await button(dialog, "Delete").click();
  await textOf(page.locator("h1")).toBe("edits");
  expect(await client.children("/edits")).toEqual([]);
});

test("binary data survives being opened and saved", async () => {
  const bytes = Buffer.from([0xff, 0, 13, 10, 0x61]);
  await client.call(create("/binary", bytes));
  const page = await open("tree?path=/binary");
  await button(page, "Edit data").click();
  await button(page, "Save").click();
  await textOf(card(page, "Stat")).toContain("version1");
  expect((await client.call(read(Op.getData, "/binary"))).buffer()).toEqual(bytes);
});

test("is refused by an ACL until the visitor signs in, and again after signing out", async () => {
  const readOnly = [{ perms: 1, scheme: "world", id: "anyone" }];
  await client.call(create("/private", "for alice", { acl: onlyFor("alice:secret") }));
  await client.call(create("/frozen", "as it was", { acl: readOnly }));
  const page = await open("tree?path=/frozen");
  await button(page, "Edit data").click();
  await button(page, "Save").click();
  await textOf(page.getByRole("alert")).toContain("The ACL does not allow this");
  await page.keyboard.press("Escape");

  await card(page, "Children").getByRole("link", { name: "private" }).click();
  await textOf(page.getByRole("alert")).toContain("The ACL does not allow this");
  await signIn(page, "alice:secret");
  await textOf(card(page, "Data")).toContain("for alice");
  await button(page, "Sign out").click();
  await textOf(page.getByRole("alert")).toContain("The ACL does not allow this");
  expect(await page.content()).not.toContain("for alice");
});

test("names and data stay text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  await client.call(create(`/${markup}`, `<script>alert(1)</script>${markup}`));
  const page = await open("tree");
  await card(page, "Children").getByRole("link", { name: markup }).click();
  await textOf(page.locator("h1")).toBe(markup);
  await textOf(page.locator("pre")).toBe(`<script>alert(1)</script>${markup}`);
  expect(await page.locator("main img, main script").count()).toBe(0);
});

test("pages and filters a parent with 100,000 children, a hundred at a time", async () => {
  await client.call(create("/queue"));
  const item = create("/queue/item-", "", { mode: CreateMode.persistentSequential });
  for (let batch = 0; batch < 20; batch++) await client.call(multi(Array(5000).fill(item)));
  const page = await open("tree?path=/queue");
  const children = card(page, "Children");
  await textOf(children.locator("footer")).toContain("1–100 of 100,000");
  await button(children, "Next").click();
  await textOf(children.getByRole("listitem").first()).toContain("item-0000000100");
  expect(await children.getByRole("listitem").count()).toBe(100);
  await page.getByLabel("Filter children").fill("item-000009999");
  await expect.poll(() => children.getByRole("listitem").count()).toBe(10);
});

test("works by keyboard alone", async () => {
  await client.call(multi([create("/keys"), create("/keys/a"), create("/keys/b"), create("/keys/b/deep", "old")]));
  const page = await open("tree?path=/keys");
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const tabTo = async (pattern) => {
    for (let presses = 0; presses < 30 && !pattern.test(await focused()); presses++) await page.keyboard.press("Tab");
    expect(await focused()).toMatch(pattern);
  };
  await textOf(card(page, "Children")).toContain("1 child");
  await tabTo(/^a0 B$/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect.poll(focused).toMatch(/^deep/);
  await page.keyboard.press("ArrowRight");
  await textOf(card(page, "Data")).toContain("old");
  await tabTo(/^Edit data$/);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("new");
  await tabTo(/^Save$/);
  await page.keyboard.press("Enter");
  await textOf(card(page, "Data")).toContain("new");
  await expect.poll(focused).toBe("Edit data");
});

test("goes from an ephemeral node to its owner's ephemerals and watches", async () => {
  await client.call(create("/lock", "", { mode: CreateMode.ephemeral }));
  await client.children("/zookeeper", true);
  const page = await open("tree?path=/lock");
  await card(page, "Stat").getByRole("link").click();
  await textOf(card(page, "Ephemerals")).toContain("/lock");
  await textOf(card(page, "Watches")).toContain("/zookeeper");
});

test("shows the busiest paths and clients, the largest subtrees and quota use", async () => {
  await client.call(multi([create("/tenant"), create("/tenant/hot")]));
  await setQuota(client, "/tenant", "count=4,bytes=-1");
  const page = await open("usage");
  await signIn(page, SUPER);
  await textOf(card(page, "Quotas")).toContain("2 of 4 nodes");
  await textOf(card(page, "Largest subtrees")).toMatch(/\/\w+[\d,]+ nodes/);
  await expect
    .poll(async () => {
      await Promise.all(Array.from({ length: 100 }, () => client.get("/tenant/hot")));
      return page.locator("main").textContent();
    })
    .toMatch(new RegExp(`/tenant/hot.*127.0.0.1:${client.socket.localPort}`));
});

test("follows the system's theme, and has a switch", async () => {
  const page = await open("ensemble", { colorScheme: "dark" });
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  await expect.poll(red).toBeLessThan(50);
  await button(page, "Switch between light and dark").click();
  await expect.poll(red).toBeGreaterThan(200);
});

test("another site can neither read nor change anything, even under a name that leads here", async () => {
  const { adminPort } = ensemble.server(1);
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  // Any page on this machine's other ports is another origin, and has no policy that would stop it trying.
  const site = await serveBlankPage();
  await page.goto(site);
  const attempts = await page.evaluate(
    (api) => {
      const body = JSON.stringify({ data: "", sequential: false, acl: "open" });
      const headers = { "x-rookery-console": "1" };
      const requests = [
        fetch(`${api}/children?path=/`, { headers }),
        fetch(`${api}/node?path=/forged`, { method: "POST", headers, body }),
        fetch(`${api}/node?path=/forged`, { method: "POST", mode: "no-cors", body }),
      ];
      return Promise.all(requests.map((request) => request.then((response) => response.ok).catch(() => false)));
    },
    adminUrl(ensemble.server(1), "/api"),
  );
  expect(attempts).toEqual([false, false, false]);
  expect(await (await client.sync()).children("/")).not.toContain("forged");

  for (const path of ["/", "/metrics", "/commands/connections"]) {
    expect((await page.goto(`http://rebound.test:${adminPort}${path}`)).status()).toBe(403);
  }
});

async function serveBlankPage() {
  const server = createServer((_, response) => response.end("another site")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

// Last, as it takes the ensemble apart.
test("shows a leader die and another take over, and says so when the quorum is gone", async () => {
  const { leader, followers } = await ensemble.roles();
  const page = await open("ensemble", { server: followers[0] });
  const verdict = page.getByRole("status");
  await textOf(verdict).toContain(`Healthy Server ${leader.id} leads`);

  await leader.kill();
  const successor = await ensemble.leader();
  await textOf(verdict).toMatch(new RegExp(`Degraded Server ${successor.id} leads .* server ${leader.id} is missing`));
  const picture = card(page, "Members").getByRole("img");
  await expect.poll(() => picture.getAttribute("aria-label")).toContain(`server ${successor.id}: Leader`);
  expect(await picture.getAttribute("aria-label")).toContain(`server ${leader.id}: Unreachable`);
  const latest = card(page, "Elections").getByRole("listitem").first();
  await textOf(latest).toMatch(
    new RegExp(`^Server ${successor.id} leads epoch \\d+.*(leader|server ${leader.id})`, "i"),
  );

  await followers[1].kill();
  await textOf(verdict).toContain("No quorum");
  await page.getByRole("link", { name: "Tree" }).click();
  await card(page, "Children").waitFor();
  await textOf(verdict).toContain("No quorum");

  await followers[0].kill();
  await textOf(verdict).toContain("No contact");
});
