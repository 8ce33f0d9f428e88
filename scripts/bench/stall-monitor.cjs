// Preloaded into a server: adds a record to its log whenever the event loop was held up.
const PERIOD_MS = 5;
const REPORTED_MS = 20;

let last = performance.now();
setInterval(() => {
  const stallMs = performance.now() - last - PERIOD_MS;
  last = performance.now();
  if (stallMs >= REPORTED_MS) console.log(JSON.stringify({ event: "stall", stallMs, endedAt: Date.now() }));
}, PERIOD_MS).unref();
