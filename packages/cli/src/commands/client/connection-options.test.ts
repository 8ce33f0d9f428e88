import { expect, test } from "vitest";
import { targetFrom } from "./connection-options.ts";

test.each(["ca", "cert", "key"])("--%s alone turns TLS on, so that no password travels in the clear", (option) => {
  expect(targetFrom({ [option]: import.meta.filename }).options.tls).toMatchObject({ [option]: expect.any(Buffer) });
});
