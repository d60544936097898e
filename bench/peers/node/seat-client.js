// Prints the Node.js client's checks a second, for bench/clients.go.
import { setImmediate } from "node:timers/promises";
import { Seatwarden } from "../../../clients/node/src/client.js";

const [url, addOn] = process.argv.slice(2);
const [size, customerSize, callers, periodMs, settlingPeriods, rounds] = process.argv.slice(4).map(Number);
const seats = new Seatwarden({ url, key: process.env.SERVICE_KEY, timeoutMs: 180_000 });
const people = Array.from({ length: size }, (_, n) => ({
  groupId: `customer${Math.floor(n / customerSize)}`,
  userId: `u${String(n).padStart(7, "0")}`,
  addOn,
}));
const together = (count, work) => Promise.all(Array.from({ length: count }, (_, caller) => work(caller)));
/** Draws nine in ten from the first tenth. */
const pick = () => Math.floor(size * (Math.random() < 0.9 ? Math.random() / 10 : 0.1 + Math.random() * 0.9));

await together(64, async (caller) => {
  for (let n = caller; n < size; n += 64) await seats.check(people[n]);
});

async function rate() {
  let checks = 0;
  const start = performance.now();
  await together(callers, async () => {
    while (performance.now() - start < periodMs) {
      for (let i = 0; i < 1000 / callers; i++, checks++) {
        const answer = await seats.check(people[pick()]);
        if (!answer.allowed || answer.stale) throw new Error(`The client answered ${JSON.stringify(answer)}.`);
      }
      // A host returns to its event loop between requests, and that is where the feed is read.
      await setImmediate();
    }
  });
  return checks / ((performance.now() - start) / 1000);
}

for (let period = 0; period < settlingPeriods; period++) await rate();
const rates = [];
while (rates.length < rounds) rates.push(await rate());
console.log(rates.sort((a, b) => a - b)[Math.ceil(rounds / 2) - 1]);
await seats.close();
