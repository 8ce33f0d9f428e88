export enum Op {
  create = 1,
  delete = 2,
  exists = 3,
  getData = 4,
  setData = 5,
  getAcl = 6,
  setAcl = 7,
  getChildren = 8,
  sync = 9,
  ping = 11,
  getChildren2 = 12,
  check = 13,
  multi = 14,
  create2 = 15,
  reconfig = 16,
  checkWatches = 17,
  removeWatches = 18,
  createContainer = 19,
  deleteContainer = 20,
  createTtl = 21,
  multiRead = 22,
  auth = 100,
  setWatches = 101,
  sasl = 102,
  getEphemerals = 103,
  getAllChildrenNumber = 104,
  setWatches2 = 105,
  addWatch = 106,
  whoAmI = 107,
  error = -1,
  createSession = -10,
  closeSession = -11,
}

export enum ErrorCode {
  Ok = 0,
  SystemError = -1,
  RuntimeInconsistency = -2,
  DataInconsistency = -3,
  ConnectionLoss = -4,
  MarshallingError = -5,
  Unimplemented = -6,
  OperationTimeout = -7,
  BadArguments = -8,
  UnknownSession = -12,
  NewConfigNoQuorum = -13,
  ReconfigInProgress = -14,
  ApiError = -100,
  NoNode = -101,
  NoAuth = -102,
  BadVersion = -103,
  NoChildrenForEphemerals = -108,
  NodeExists = -110,
  NotEmpty = -111,
  SessionExpired = -112,
  InvalidAcl = -114,
  AuthFailed = -115,
  SessionMoved = -118,
  NotReadOnly = -119,
  EphemeralOnLocalSession = -120,
  NoWatcher = -121,
  RequestTimeout = -122,
  ReconfigDisabled = -123,
  SessionClosedRequireAuth = -124,
  QuotaExceeded = -125,
  ThrottledOp = -127,
}

/** Xids with a fixed meaning. */
export enum Xid {
  event = -1,
  ping = -2,
  auth = -4,
  setWatches = -8,
}

export enum CreateMode {
  persistent = 0,
  ephemeral = 1,
  persistentSequential = 2,
  ephemeralSequential = 3,
  container = 4,
  ttl = 5,
  ttlSequential = 6,
}

export enum EventType {
  created = 1,
  deleted = 2,
  dataChanged = 3,
  childrenChanged = 4,
}

export enum Permission {
  read = 1,
  write = 2,
  create = 4,
  delete = 8,
  admin = 16,
  all = 31,
}

/** The mode of addWatch. */
export enum WatchMode {
  persistent = 0,
  recursive = 1,
}

/** The type of checkWatches and removeWatches. */
export enum WatchType {
  children = 1,
  data = 2,
  any = 3,
  persistent = 4,
  recursive = 5,
}
