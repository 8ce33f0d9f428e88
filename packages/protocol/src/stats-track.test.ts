import { expect, test } from "vitest";
import { StatsTrack } from "./stats-track.ts";

test.each([
  ["count=2,bytes=-1", "count=2,bytes=-1"],
  ["count=2,bytes=-1=;byteHardLimit=100;countHardLimit=4", "count=2,bytes=-1=;byteHardLimit=100;countHardLimit=4"],
  [" countHardLimit = 4 ;\r\n", "count=-1,bytes=-1=;byteHardLimit=-1;countHardLimit=4"],
  ["", "count=-1,bytes=-1"],
  ...["count", "count=", "count=1k", "count=1.5", "count=0x10"].map((text) => [text, undefined]),
])("StatsTrack reads %j as %s", (text, written) => {
  expect(StatsTrack.parse(text)?.toString()).toBe(written);
});
