// A host that tells of each seat check over HTTP.
import { createServer } from "node:http";
import { Seatwarden } from "@seatwarden/client";

const { URL: url, KEY: key, TIMEOUT_MS } = process.env;
const seats = new Seatwarden({ url, key, timeoutMs: Number(TIMEOUT_MS) });
const question = (request) => {
  const { groupId, userId, addOn } = Object.fromEntries(new URL(request.url, url).searchParams);
  return { groupId, userId, addOn: addOn || null };
};
const editors = seats.require(question, { roles: ["MAINTAINER", "OWNER"], plans: ["Premium"] });
const server = createServer(async (request, response) => {
  const json = (body) => response.end(JSON.stringify(body));
  if (!request.url.startsWith("/edit")) return json(await seats.check(question(request)).catch(({ code }) => ({ error: code })));
  const asInExpress = { locals: {}, status: () => ({ json }) };
  await editors(request, asInExpress, () => json(asInExpress.locals.seat));
});
server.keepAliveTimeout = 0;
server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
