import { describe } from "vitest";
import { failureTests } from "./failures.suite.ts";
import { lockTests } from "./locks.suite.ts";
import { operationTests } from "./operations.suite.ts";
import { recipeTests } from "./recipes.suite.ts";
import { sessionTests } from "./sessions.suite.ts";
import { shellTests } from "./shell.suite.ts";
import type { Stage } from "./stage.ts";
import { watchTests } from "./watches.suite.ts";

export { Stage } from "./stage.ts";

/** All that the client, its recipes and its commands must do against either server. */
export function describeClient(stage: Stage): void {
  describe("operations", () => operationTests(stage));
  describe("watches", () => watchTests(stage));
  describe("sessions", () => sessionTests(stage));
  describe("locks", () => lockTests(stage));
  describe("recipes", () => recipeTests(stage));
  describe("killed servers", () => failureTests(stage));
  describe("commands", () => shellTests(stage));
}
