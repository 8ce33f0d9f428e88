import { describeClient, Stage } from "../client/index.ts";

describeClient(await Stage.shared("rookery"));
