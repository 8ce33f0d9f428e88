// Each scenario runs at two sizes, ten times apart, under a fresh `root`, and returns a rate: higher is better.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { requests, Session } from "../harness.mjs";
import { loop, perSecond, range, spread, withPipes } from "./load.mjs";
import { frame, Pipe } from "./pipe.mjs";

const { about, auth, create, multi, read, remove, setData, watching } = requests;
const [EXISTS, GET, CHILDREN, SYNC, ADD_WATCH] = [3, 4, 8, 9, 106];
const [EPHEMERAL_SEQUENTIAL, SEQUENTIAL, RECURSIVE] = [3, 2, 1];
const LOAD_MS = 1500;
const VALUE = Buffer.alloc(100, "v");

function sustain(pipes, sent, depth) {
  const frames = sent.map(frame);
  let isRunning = true;
  setTimeout(() => {
    isRunning = false;
  }, LOAD_MS);
  return perSecond(() => loop(pipes, frames, depth, () => isRunning));
}

/** 70% reads and 30% writes over 200 nodes, unless the scenario says otherwise. */
function mix(options) {
  return async ({ servers, admin, root, size }) => {
    const {
      parents = [root],
      name = (key) => `key-${key}`,
      value = () => VALUE,
      acl,
      credential,
      depth = 32,
      next,
    } = (await options({ root, size, admin })) ?? {};
    const paths = range(200).map((key) => `${parents[key % parents.length]}/${name(key)}`);
    await admin.call(...paths.map((path, key) => create(path, value(key), { acl })));
    const pathAt = (index) => paths[(index * 7) % paths.length];
    const usual = (index) => (index % 10 < 7 ? read(GET, pathAt(index)) : setData(pathAt(index), value(index)));
    return withPipes(servers, 12, async (pipes) => {
      if (credential) await Promise.all(pipes.map((pipe) => pipe.call(auth("digest", credential))));
      return sustain(pipes, range(next ? 100 : 1009).map(next ? (index) => next(index, pathAt) : usual), depth);
    });
  };
}

const plainMix = mix(({ size }) => ({ value: () => Buffer.alloc(size) }));

function countEvents(pipes, expected) {
  let seen = 0;
  return new Promise((resolve) => {
    for (const pipe of pipes) pipe.onEvent = () => ++seen === expected && resolve();
  });
}

/** Times a follower's return, under 2,000 writes a second, after `missed` has run without it. */
async function catchUp({ ensemble, root }, missed) {
  const { leader, followers } = await ensemble.roles();
  return withPipes([leader], 4, async (pipes) => {
    await followers[0].stop();
    await missed(pipes);
    const writer = await Session.open(leader);
    const load = setInterval(() => range(20).map(() => writer.send(setData(root, VALUE))), 10);
    const rate = await perSecond(() =>
      followers[0]
        .start()
        .serving()
        .then(() => 1),
    );
    clearInterval(load);
    await writer.close();
    return rate;
  });
}

function useTls(ensemble) {
  const store = join(ensemble.directory, "server.p12");
  const words = `-genkeypair -keyalg RSA -dname CN=localhost -storetype PKCS12 -storepass benchmark -keystore ${store}`;
  execFileSync("keytool", words.split(" "), { stdio: "ignore" });
  for (const server of ensemble.servers) {
    server.securePort = server.adminPort;
    server.configure({
      secureClientPort: server.securePort,
      secureClientPortAddress: server.host,
      serverCnxnFactory: "org.apache.zookeeper.server.NettyServerCnxnFactory",
      "ssl.clientAuth": "none",
      "ssl.keyStore.location": store,
      "ssl.keyStore.password": "benchmark",
    });
  }
}

/** Puts a relay that adds 10 ms each way in front of every quorum port. */
async function delayPeers(ensemble) {
  const relay = (from, to) => {
    from.setNoDelay().on("data", (bytes) => setTimeout(() => to.write(bytes), 10));
    from.on("error", () => {}).on("close", () => setTimeout(() => to.destroy(), 10));
  };
  for (const { id, host, quorumPort, electionPort, address } of ensemble.servers) {
    const listener = createServer((inbound) => {
      const outbound = connect({ host, port: quorumPort });
      relay(inbound, outbound);
      relay(outbound, inbound);
    });
    await once(listener.listen(0, host).unref(), "listening");
    for (const peer of ensemble.servers.filter((server) => server.id !== id)) {
      peer.configure({ [`server.${id}`]: `${host}:${listener.address().port}:${electionPort};${address}` });
    }
  }
}

export const SCENARIOS = {
  "deep paths (levels)": {
    small: 10,
    run: mix(async ({ root, size, admin }) => {
      const levels = range(size).map((level) => root + "/level".repeat(level + 1));
      await admin.call(...levels.map((path) => create(path)));
      return { parents: [levels.at(-1)] };
    }),
  },
  "long paths (bytes)": { small: 200, run: mix(({ size }) => ({ name: (key) => "n".repeat(size) + key })) },
  "non-ASCII paths (characters)": {
    small: 10,
    run: mix(({ size }) => ({ name: (key) => "鴉é".repeat(size / 2) + key })),
  },
  "large reads (bytes)": {
    small: 50_000,
    run: mix(({ size }) => ({
      value: () => Buffer.alloc(size),
      depth: 2,
      next: (index, pathAt) => read(GET, pathAt(index)),
    })),
  },
  "multis of ten values (bytes)": {
    small: 5000,
    run: mix(({ size }) => ({
      depth: 2,
      next: (index, pathAt) => multi(range(10).map((part) => setData(pathAt(10 * index + part), Buffer.alloc(size)))),
    })),
  },
  "changing sizes (most bytes)": {
    small: 2000,
    run: mix(({ size }) => ({ value: (index) => Buffer.alloc((index * index * 7919) % size), depth: 16 })),
  },
  "digest ACLs (entries)": {
    small: 2,
    run: mix(({ size }) => {
      const idOf = (user) => `user${user}:${createHash("sha1").update(`user${user}:secret`).digest("base64")}`;
      const acl = range(size).map((user) => ({ perms: 31, scheme: "digest", id: idOf(user) }));
      return { acl, credential: `user${size - 1}:secret` };
    }),
  },
  "quotas (count)": {
    small: 10,
    run: mix(async ({ root, size, admin }) => {
      const parents = range(size).map((tenant) => `${root}/tenant-${tenant}`);
      const quotaNodes = parents.flatMap((path) => [
        create(path),
        create(`/zookeeper/quota${path}`),
        create(
          `/zookeeper/quota${path}/zookeeper_limits`,
          "count=-1,bytes=-1=;byteHardLimit=9000000;countHardLimit=9000",
        ),
        create(`/zookeeper/quota${path}/zookeeper_stats`, "count=0,bytes=0"),
      ]);
      await admin.call(create(`/zookeeper/quota${root}`), ...quotaNodes);
      return { parents, value: (index) => Buffer.alloc(90 + (index % 20)) };
    }),
  },
  "sequential creates while listed (nodes)": {
    small: 3000,
    run: ({ servers, root, size }) =>
      withPipes(servers, 9, async ([lister, ...pipes]) => {
        let isRunning = true;
        const listing = loop([lister], [frame(read(CHILDREN, root))], 1, () => isRunning);
        const rate = await perSecond(() =>
          spread(pipes, size, () => create(`${root}/item-`, "", { mode: SEQUENTIAL }), 8),
        );
        isRunning = false;
        await listing;
        return rate;
      }),
  },
  "lock (contenders)": {
    small: 100,
    run: async ({ servers, root, size }) => {
      const sessions = [];
      for (const index of range(size)) sessions.push(await Session.open(servers[index % servers.length]));
      const contend = async (session) => {
        const own = (await session.call(create(`${root}/lock-`, "", { mode: EPHEMERAL_SEQUENTIAL }))).string();
        for (;;) {
          const names = await session.children(root);
          const ahead = names[names.indexOf(own.slice(root.length + 1)) - 1];
          if (ahead === undefined) return session.call(remove(own));
          const events = session.events.length;
          if ((await session.errorOf(read(GET, `${root}/${ahead}`, true))) !== 0) continue;
          while (session.events.length === events) await once(session.socket, "data");
        }
      };
      const rate = await perSecond(() => Promise.all(sessions.map(contend)).then(() => size));
      await Promise.all(sessions.map((session) => session.close()));
      return rate;
    },
  },
  "recursive watches (watchers)": {
    small: 10,
    run: ({ servers, admin, root, size }) =>
      withPipes(servers, size, async (pipes) => {
        const changes = 300_000 / size;
        await admin.call(create(`${root}/a`), create(`${root}/a/b`));
        await Promise.all(pipes.map((pipe) => pipe.call(about(SYNC, "/"), watching(ADD_WATCH, root, RECURSIVE))));
        const delivered = countEvents(pipes, size * changes);
        return perSecond(async () => {
          await Promise.all([spread([admin], changes, () => setData(`${root}/a/b`, VALUE)), delivered]);
          return size * changes;
        });
      }),
  },
  "watches set and fired (count)": {
    small: 100_000,
    run: ({ servers, admin, root, size }) =>
      withPipes(servers, 100, async (pipes) => {
        const paths = range(size / pipes.length).map((key) => `${root}/key-${key}`);
        await admin.call(...paths.map((path) => create(path)));
        const watches = [about(SYNC, "/"), ...paths.map((path) => read(EXISTS, path, true))].map(frame);
        const delivered = countEvents(pipes, size);
        return perSecond(async () => {
          await Promise.all(pipes.map((pipe) => pipe.send(watches, 64)));
          await Promise.all([spread([admin], paths.length, (key) => setData(paths[key], VALUE)), delivered]);
          return size;
        });
      }),
  },
  "connections, unpipelined (count)": {
    small: 1000,
    run: ({ servers, root, size }) =>
      withPipes(servers, size, (pipes) => sustain(pipes, [read(GET, root), read(GET, root), setData(root, VALUE)], 1)),
  },
  "session churn (at once)": {
    small: 5,
    run: ({ servers, root, size }) => {
      const end = performance.now() + LOAD_MS;
      let sessions = 0;
      const churn = async () => {
        while (performance.now() < end) {
          const pipe = await Pipe.open(servers[sessions++ % servers.length]);
          await pipe.call(create(`${root}/owner-`, "", { mode: EPHEMERAL_SEQUENTIAL }));
          await pipe.close();
        }
      };
      return perSecond(() => Promise.all(range(size).map(churn)).then(() => sessions));
    },
  },
  "one parent, filled and listed (children)": {
    small: 100_000,
    ensemble: {},
    run: ({ servers, root, size }) =>
      withPipes(servers, 12, (pipes) =>
        perSecond(async () => {
          await spread(pipes, size, (key) => create(`${root}/${key.toString(36)}`));
          await pipes[0].call(about(SYNC, "/"), read(CHILDREN, root), read(CHILDREN, root));
          return size;
        }),
      ),
  },
  "catch-up by DIFF (writes missed)": {
    small: 40,
    ensemble: { settings: { commitLogCount: 50_000 } },
    run: (context) => catchUp(context, (pipes) => spread(pipes, context.size, () => setData(context.root, VALUE))),
  },
  "catch-up by SNAP (nodes)": {
    small: 30_000,
    ensemble: { settings: { snapshotSizeFactor: 0 } },
    run: (context) =>
      catchUp(context, (pipes) => spread(pipes, context.size, (key) => create(`${context.root}/${key}`, VALUE))),
  },
  "TLS (bytes)": { small: 100, ensemble: {}, prepare: useTls, run: plainMix },
  "five servers (bytes)": { small: 100, ensemble: { voters: 5 }, run: plainMix },
  "clients of an observer (bytes)": {
    small: 100,
    ensemble: { observers: 1 },
    run: (context) => plainMix({ ...context, servers: context.servers.slice(-1) }),
  },
  "20 ms between servers (writes in flight)": {
    small: 120,
    ensemble: {},
    prepare: delayPeers,
    run: ({ servers, root, size }) =>
      withPipes(servers, 12, (pipes) => sustain(pipes, [setData(root, VALUE)], size / 12)),
  },
};
