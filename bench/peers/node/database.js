// What every Node.js peer shares: its settings, its pool and the functions of ../schema.sql.
import { timingSafeEqual } from "node:crypto";
import { readFileSync } from "node:fs";
import pg from "pg";

const { hostname, port } = new URL(`http://${process.env.ADDR}`);
export const address = { host: hostname, port: Number(port), backlog: 4096 };
export const typeDefs = readFileSync(new URL("../schema.graphqls", import.meta.url), "utf8");

// The size of Seatwarden's default pool.
export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 18, idleTimeoutMillis: 0 });
pool.on("error", console.error).on("connect", (client) => client.on("error", console.error));

const serviceKey = Buffer.from(process.env.SERVICE_KEY);

export const tokenOf = (authorization = "") => authorization.slice("Bearer ".length);

export function isService(token) {
  const given = Buffer.from(token);
  return given.length === serviceKey.length && timingSafeEqual(given, serviceKey);
}

export function allow(allowed) {
  if (!allowed) throw new Error("forbidden");
}

/** A prepared statement that returns one value. */
export function prepare(name, text) {
  return async (...values) => (await pool.query({ name, text, values, rowMode: "array" })).rows[0][0];
}

const isOwner = prepare("owner", "SELECT id IS NOT NULL FROM visible_group($1, $2, 'OWNER')");
export const assignSeat = prepare("assign", "SELECT assign_seat($1, $2)");

export async function mustWatch(token, groupId) {
  allow(isService(token) || (await isOwner(token, groupId)));
}

/** The assignSeats mutation, which announces through publish. */
export async function assignSeats(token, { groupId, userIds }, publish) {
  allow(isService(token) && userIds.length === 1);
  const event = await assignSeat(groupId, userIds[0]);
  allow(event);
  publish(groupId, event);
  return { assigned: event.seatsUsed };
}
