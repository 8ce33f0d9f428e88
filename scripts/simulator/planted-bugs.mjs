// Each entry breaks one rule of the protocol, by replacing one piece of text in a file under packages/.
export const PLANTED_BUGS = [
  {
    name: "a follower ACKs before its fsync",
    file: "replication/src/learner-processor.ts",
    find: "this.#acknowledged = this.context.log.durable;",
    replace: "this.#acknowledged = this.context.log.last;",
  },
  {
    name: "the leader counts itself before its fsync",
    file: "replication/src/leader-processor.ts",
    find: "return this.#context.log.durable;",
    replace: "return this.#context.log.last;",
  },
  {
    name: "a follower completes a quorum before its fsync",
    file: "replication/src/learner-processor.ts",
    find: "minZxid(this.context.log.durable, this.#delegated)",
    replace: "this.#delegated",
  },
  {
    name: "half of the voters make a quorum",
    file: "election/src/quorum.ts",
    find: "if (2 * weight > group.weight)",
    replace: "if (2 * weight >= group.weight)",
  },
  {
    name: "TRUNC is skipped on disk",
    file: "replication/src/replicated-log.ts",
    find: "this.store.truncate(this.last, () => {});",
    replace: "",
  },
  {
    name: "the epoch is stored before the history",
    file: "replication/src/learner-processor.ts",
    find: "log.saveEpochs({ ...log.epochs, acceptedEpoch: epoch }, promised);",
    replace: "log.saveEpochs({ ...log.epochs, acceptedEpoch: epoch, currentEpoch: epoch }, promised);",
  },
  {
    name: "an empty or damaged server votes",
    file: "election/src/recovery.ts",
    find: 'if (local.standing === "intact") return local.credentials;',
    replace: "return { ...local.credentials, counts: true };",
  },
  {
    name: "votes ignore the last zxid",
    file: "election/src/credentials.ts",
    find: "|| Number(a.lastZxid - b.lastZxid)",
    replace: "",
  },
  {
    name: "a new leader commits its tail before a quorum holds it",
    file: "replication/src/epoch-agreement.ts",
    find: "this.#isCurrent && this.#isQuorum((learner) => learner.isSynced)",
    replace: "this.#isCurrent",
  },
  {
    name: "a follower applies a proposal before its commit",
    file: "replication/src/learner-processor.ts",
    find: "this.#commit(batch.committed);",
    replace: "this.#commit(batch.last);",
  },
  {
    name: "a restart replays the uncommitted tail",
    file: "storage/src/recovery.ts",
    find: "recovery.tail.findLastIndex(({ last }) => last <= committed) + 1",
    replace: "recovery.tail.length",
  },
  {
    name: "a reconfig needs only the old quorum",
    file: "replication/src/memberships.ts",
    find: "this.quorum = new Quorum(this.all);",
    replace: "this.quorum = new Quorum([this.committed]);",
  },
  {
    name: "a server answers without a lease",
    file: "replica/src/clients/client-hub.ts",
    find: "return now < this.#leaseUntil || this.isReadOnly;",
    replace: "return true;",
  },
  {
    name: "a follower keeps its clients' touches to itself",
    file: "replication/src/learner-heartbeats.ts",
    find: "touches: [...this.#touches.keys()],",
    replace: "touches: [],",
  },
  {
    name: "unanswered writes are not sent to the new leader",
    file: "replica/src/clients/client-hub.ts",
    find: "connection.requests.resend();",
    replace: "",
  },
  {
    name: "the log is written without a sync",
    file: "storage/src/log-writer.ts",
    find: "access, writeThrough: settings.forceSync",
    replace: "access",
  },
];
