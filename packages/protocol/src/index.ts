// The ZooKeeper client protocol, shared by the server and the client.
export * from "./assertions.ts";
export * from "./codes.ts";
export * from "./digest-md5.ts";
export * from "./handshake.ts";
export * from "./jute-reader.ts";
export * from "./jute-writer.ts";
export * from "./records.ts";
export * from "./stats-track.ts";
export * from "./zxid.ts";
