import { fileURLToPath } from "node:url";
import { Counter, Election, Lock, Queue, ReadWriteLock, Semaphore } from "@rookery/client";
import { expect, onTestFinished, test } from "vitest";
import { Child, java } from "../src/index.ts";
import { freshPath, type Stage, tracked, untilChildren } from "./stage.ts";

const PROGRAM = fileURLToPath(new URL("../interop/CuratorContender.java", import.meta.url));
const TURNS = 30;

export function curatorTests(stage: Stage) {
  test("Java and TypeScript contend for the same locks and leadership, and share a counter and a queue", async () => {
    const client = await stage.client();
    const root = await client.create(freshPath(), "0");
    const curator = new Child(java([PROGRAM, client.server, root], ["curator-recipes"]));
    onTestFinished(() => curator.end());
    let asked = 0;
    const ask = async (command) => {
      const index = asked++;
      curator.stdin.write(`${command}\n`);
      return (await curator.waitFor(command, () => curator.lines.filter((line) => line[0] === "=")[index])).slice(2);
    };
    const mutex = new Lock(client, `${root}/mutex`);
    const { read, write } = new ReadWriteLock(client, `${root}/shared`);
    const rivals = [
      [mutex, "mutex", "mutex"],
      [write, "write", "shared"],
      [write, "read", "shared"],
      [read, "write", "shared"],
      [new Semaphore(client, `${root}/semaphore`, 1), "lease", "semaphore/leases"],
    ];
    for (const [ours, theirs, directory] of rivals) {
      const hold = await ours.acquire();
      expect(await ask(`try ${theirs}`), theirs).toBe("false");
      await Promise.all([ask(`acquire ${theirs}`), hold.release()]);
      const waiting = tracked(ours.acquire());
      await untilChildren(client, `${root}/${directory}`, 2);
      await client.sync();
      expect(waiting.settled, theirs).toBe(false);
      await ask(`release ${theirs}`);
      await (await waiting).release();
    }
    expect(await read.run(() => ask("acquire read"))).toBe("done");

    const counting = ask(`count ${TURNS}`);
    for (let turn = 0; turn < TURNS; turn++) {
      await mutex.run(async () => client.setData(root, `${Number((await client.getData(root)).data) + 1}`));
    }
    await counting;
    expect(Number((await client.getData(root)).data)).toBe(2 * TURNS);

    const election = new Election(client, `${root}/election`, { id: "typescript" });
    const leadership = await election.campaign();
    await ask("campaign");
    await untilChildren(client, `${root}/election`, 2);
    expect([await ask("leader"), await election.candidates()]).toEqual(["typescript", ["typescript", "java"]]);
    await Promise.all([ask("await"), leadership.release()]);
    const comeback = tracked(election.campaign());
    await untilChildren(client, `${root}/election`, 2);
    expect([await election.leader(), comeback.settled]).toEqual(["java", false]);
    await Promise.all([ask("resign"), comeback]);

    const [counter, queue] = [new Counter(client, `${root}/counter`), new Queue(client, `${root}/queue`)];
    expect([await counter.add(), await ask("add"), await counter.add()]).toEqual([1n, "2", 3n]);
    await queue.put("ours");
    await ask("put theirs");
    expect([await ask("take"), `${await queue.take()}`]).toEqual(["ours", "theirs"]);
  });
}
