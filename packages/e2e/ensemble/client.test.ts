import { describeClient, Stage } from "../client/all.suite.ts";

describeClient(await Stage.shared("rookery"));
