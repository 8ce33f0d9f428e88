// TLS with the stores that keytool writes and Apache's Java client, and SASL with kazoo.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createEnsemble, freePort, java, LOOPBACK, outputOf, run } from "../src/index.ts";

const PASSWORD = "changeit";

const SUBJECT_PROGRAM = `
import java.security.cert.*;

class Subject {
  public static void main(String[] args) throws Exception {
    var certificate = CertificateFactory.getInstance("X.509").generateCertificate(new java.io.FileInputStream(args[0]));
    System.out.println(((X509Certificate) certificate).getSubjectX500Principal().getName());
  }
}
`;

function keytool(directory, words) {
  const common = ["-J-XX:TieredStopAtLevel=1", "-storepass", PASSWORD, "-noprompt"];
  return outputOf(["keytool", ...words, ...common], { cwd: directory });
}

/** A self-signed key in `NAME.EXTENSION`, trusted in `trusted.EXTENSION`, as ZooKeeper's manual does it. */
async function selfSigned(directory, name, { type, extension, algorithm, subject }) {
  const store = ["-alias", name, "-keystore", `${name}.${extension}`, "-storetype", type];
  const key = ["-keyalg", algorithm, "-keypass", PASSWORD, "-dname", subject, "-ext", `san=ip:${LOOPBACK}`];
  await keytool(directory, ["-genkeypair", ...store, ...key]);
  await keytool(directory, ["-exportcert", ...store, "-file", `${name}.cer`]);
  const trusted = ["-alias", name, "-keystore", `trusted.${extension}`, "-storetype", type];
  await keytool(directory, ["-importcert", ...trusted, "-file", `${name}.cer`]);
}

function stores(prefix, directory, name, extension) {
  return {
    [`${prefix}keyStore.location`]: join(directory, `${name}.${extension}`),
    [`${prefix}keyStore.password`]: PASSWORD,
    [`${prefix}trustStore.location`]: join(directory, `trusted.${extension}`),
    [`${prefix}trustStore.password`]: PASSWORD,
  };
}

test.each([
  { type: "JKS", extension: "jks", algorithms: ["RSA", "EC"] },
  { type: "PKCS12", extension: "p12", algorithms: ["EC", "RSA"] },
])("$type stores from keytool secure an ensemble and its Java client", async ({ algorithms, ...format }) => {
  const ensemble = await createEnsemble();
  const { directory } = ensemble;
  const subject = "CN=alice, OU=R&D #1+UID=a\\=b, O=Acme\\, Inc., EMAILADDRESS=a@b.test, SERIALNUMBER=7, C=NZ";
  await selfSigned(directory, "server", { ...format, algorithm: algorithms[0], subject: "CN=server" });
  await selfSigned(directory, "client", { ...format, algorithm: algorithms[1], subject });
  const secureClientPort = await freePort();
  // The servers swap the two keys between their uses, so that each algorithm is read as a key.
  for (const server of ensemble.servers) {
    server.configure({ sslQuorum: true, ...stores("ssl.quorum.", directory, "client", format.extension) });
  }
  const listening = { secureClientPort, secureClientPortAddress: LOOPBACK };
  ensemble.servers[0].configure({ ...listening, ...stores("ssl.", directory, "server", format.extension) });
  await ensemble.start();

  const properties = Object.entries({
    "client.secure": true,
    clientCnxnSocket: "org.apache.zookeeper.ClientCnxnSocketNetty",
    ...stores("ssl.", directory, "client", format.extension),
  }).map(([key, value]) => `-Dzookeeper.${key}=${value}`);
  const shell = ["org.apache.zookeeper.ZooKeeperMain", "-server", `${LOOPBACK}:${secureClientPort}`];
  const input = "create /hers secret auth::cdrwa\nget /hers\ngetAcl /hers\nquit\n";
  const { output } = await run(java([...properties, ...shell]), { input });
  expect(output).toMatch(/^secret$/m);
  const program = join(directory, "Subject.java");
  writeFileSync(program, SUBJECT_PROGRAM);
  const javaName = await outputOf(java([program, join(directory, "client.cer")]));
  // The shell spells out commas.
  expect(output.replaceAll("%2C", ",")).toContain(`'x509,'${javaName.trim()}\n`);
});

const KAZOO_PROGRAM = `
import sys
from kazoo.client import KazooClient
from kazoo.security import make_acl

def client(user, password):
    zk = KazooClient(sys.argv[1], sasl_options={"mechanism": "DIGEST-MD5", "username": user, "password": password})
    zk.start(60)
    return zk

def attempt(user, password):
    try:
        print(user, client(user, password).get("/bobs")[0].decode())
    except Exception as error:
        print(user, "refused" if type(error).__name__ == "NoAuthError" else "not let in")

client("bob", "b0b").create("/bobs", b"reads", acl=[make_acl("sasl", "bob", all=True)])
for user, password in ("bob", "b0b"), ("eve", "3ve"), ("root", "r00t"), ("bob", "guess"):
    attempt(user, password)
`;

test("kazoo authenticates with SASL DIGEST-MD5", async () => {
  const ensemble = await createEnsemble({ standalone: true });
  const jaas = join(ensemble.directory, "jaas.conf");
  writeFileSync(jaas, 'Server { DigestLoginModule required user_bob="b0b" user_eve="3ve" user_root="r00t"; };');
  ensemble.servers[0].configure({
    "authProvider.1": "org.apache.zookeeper.server.auth.SASLAuthenticationProvider",
    "java.security.auth.login.config": jaas,
    superUser: "root",
  });
  await ensemble.start();
  const output = await outputOf(["/usr/bin/python3", "-c", KAZOO_PROGRAM, ensemble.connectString]);
  expect(output.match(/^(bob|eve|root) .*/gm)).toEqual(["bob reads", "eve refused", "root reads", "bob not let in"]);
  await ensemble.servers[0].logged({ event: "authFailed", scheme: "sasl" });
});
