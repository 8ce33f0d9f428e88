import { deepStrictEqual } from "node:assert";
import { Op } from "@rookery/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Driver, reload } from "../testing/driver.ts";
import { check, create, lookUp, multi, remove, setData } from "../testing/requests.ts";

const range = (length, item) => Array.from({ length }, (_, index) => item(index));

test("values of changing size never disturb each other", () => {
  const size = fc.oneof(fc.nat(40), fc.nat(600), fc.nat(300_000));
  const steps = fc.array(fc.tuple(fc.nat(7), size, fc.constantFrom("plain", "multi", "undone")), {
    maxLength: 60,
    size: "max",
  });
  const property = fc.property(steps, (steps) => {
    const driver = new Driver();
    const client = driver.connect();
    const values = range(8, () => Buffer.alloc(0));
    client.must(...range(8, (key) => create(`/${key}`)));
    for (const [step, [key, size, how]] of steps.entries()) {
      const value = Buffer.alloc(size, `value ${step};`);
      const write = setData(`/${key}`, value);
      client.write({ plain: write, multi: multi([write]), undone: multi([write, check("/missing")]) }[how]);
      if (how !== "undone") values[key] = value;
    }
    for (const { view } of [driver.tree, reload(driver.tree)]) {
      deepStrictEqual(
        range(8, (key) => view.node(`/${key}`).data),
        values,
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("the list of a large parent follows creates, deletes and failed multis", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("add", "add", "first", "last", "middle", "undo"), fc.boolean()), {
    maxLength: 80,
    size: "max",
  });
  const property = fc.property(steps, (steps) => {
    const client = new Driver().connect();
    const names = range(20, (index) => `child-${index}`);
    client.must(create("/p"), ...names.map((name) => create(`/p/${name}`)));
    for (const [step, [change, lists]] of steps.entries()) {
      const index = { first: 0, last: names.length - 1, middle: names.length >> 1 }[change];
      if (change === "undo") client.write(multi([create("/p/new"), remove(`/p/${names[0]}`), check("/missing")]));
      else if (change !== "add" && names.length > 0) client.must(remove(`/p/${names.splice(index, 1)}`));
      else client.must(create(`/p/${names[names.push(`${step}`) - 1]}`));
      if (!lists) continue;
      const { body } = client.read(lookUp(Op.getChildren, "/p"));
      deepStrictEqual([body.vector((reader) => reader.string()).sort(), body.remaining], [names.toSorted(), 0]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("every node is found while the index grows", () => {
  const driver = new Driver();
  const client = driver.connect();
  client.must(
    ...range(5000, (index) =>
      multi([create(`/a${index}`), create(`/b${index}`), remove(`/a${index >> 1}`)].slice(0, 2 + (index % 2))),
    ),
  );
  const found = (prefix) => range(5000, (index) => driver.tree.view.node(`/${prefix}${index}`) !== undefined);
  expect([found("a"), found("b")]).toEqual([range(5000, (index) => index >= 2500), range(5000, () => true)]);
});

test("memory freed by deletes is used again, also for values of another size", () => {
  const driver = new Driver();
  const client = driver.connect();
  const peaks = [100_000, 100_000, 60_000, 80_000, 90_000].map((size) => {
    const count = Math.floor(20e6 / size);
    const data = Buffer.alloc(size);
    client.must(...range(count, (index) => create(`/${index}`, { data })));
    const peak = driver.tree.view.statistics().memoryBytes;
    client.must(...range(count, (index) => remove(`/${index}`)));
    driver.log.length = 0;
    return peak;
  });
  expect(peaks[1]).toBeLessThan(peaks[0] + 1e6);
  expect(Math.max(...peaks)).toBeLessThan(40e6);
});

test("a small node costs under 200 bytes", () => {
  const driver = new Driver();
  driver.connect().must(...Array(60_000).fill(create("/node-", { flags: 2, data: Buffer.alloc(100) })));
  expect(driver.tree.view.statistics().memoryBytes / 60_000).toBeLessThan(200);
});
