"""Holds a kazoo lock, and prints each change of connection state and each answer to a line of input."""
import sys

from kazoo.client import KazooClient

client = KazooClient(sys.argv[1], timeout=120, connection_retry={"max_tries": -1, "max_delay": 0.5})
client.add_listener(lambda state: print(state, flush=True))
client.start(timeout=60)
lock = client.Lock("/lock", "holder")
lock.acquire()
print("acquired", flush=True)
for _ in sys.stdin:
    owner = client.retry(client.exists, f"/lock/{lock.node}").ephemeralOwner
    rival = client.Lock("/lock", "rival").acquire(blocking=False)
    print(f"owned={owner == client.client_id[0]} rival={rival}", flush=True)
