import { describeClient, Stage } from "../client/all.suite.ts";
import { curatorTests } from "../client/curator.suite.ts";

const stage = await Stage.shared("zookeeper");
curatorTests(stage);
describeClient(stage);
