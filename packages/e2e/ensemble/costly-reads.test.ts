import { CreateMode, Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { requests, Session, startEnsemble } from "../src/index.ts";

test("a pipeline of costly reads lets another client's write through, and is answered in full", async () => {
  // The write has to wait for the searches alone, and not for a disk that other tests keep busy.
  const server = (await startEnsemble({ standalone: true, settings: { forceSync: "no" } })).server(1);
  const [hog, other] = await Promise.all([Session.open(server), Session.open(server)]);
  const ephemeral = requests.create("/owned-", "", { mode: CreateMode.ephemeralSequential });
  await Promise.all(Array.from({ length: 10_000 }, () => hog.call(ephemeral)));

  const searches = Array.from({ length: 400 }, () => hog.send(requests.about(Op.getEphemerals, "/none")));
  await searches[0];
  const write = await other.send(requests.setData("/", "through"));

  const replies = await Promise.all(searches);
  expect(replies.filter(({ error }) => error !== 0)).toEqual([]);
  expect(replies.at(-1).zxid).toBe(write.zxid);
});
