import { randomBytes } from "node:crypto";
import { basename, join } from "node:path";
import { Seatwarden } from "@seatwarden/client";
import cookieSession from "cookie-session";
import { build } from "esbuild";
import express from "express";
import { askPart, checkoutPart, homePart, layout, membersPart, messagePage, signInPage, usagePart } from "./pages.js";
import { addOn, Api, groupId, Refusal, writers } from "./seatwarden.js";
import { createInbox } from "./webhooks.js";

/** @type {Record<string, string>} */
const withoutSeat = {
  NOT_A_MEMBER: "Ask an owner to invite you to the team.",
  NO_PURCHASE: "Your team has not bought Summaries.",
  WAITING: "Every seat is taken. You are in line for the next one.",
  UNAVAILABLE: "We could not check your seat just now. Try again in a moment.",
};

/** @param {{ url: string, serviceKey: string, webhookSecret: string }} settings */
export async function createApp({ url, serviceKey, webhookSecret }) {
  const seatwarden = new Api(url, serviceKey);
  const seats = new Seatwarden({ url, key: serviceKey });
  /** @param {string} userId */
  const isOwner = async (userId) => (await seats.peek({ groupId, userId })).role === "OWNER";
  const inbox = createInbox(webhookSecret);
  let story = "Town hall votes to keep the ferry.";
  const scripts = await build({
    entryPoints: ["live-count.js", "live-role.js"].map((name) => join(import.meta.dirname, name)),
    outdir: "/",
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });

  const app = express();
  app.post("/webhooks", express.raw({ type: "application/json", limit: "1mb" }), inbox.receive);
  for (const { path, text } of scripts.outputFiles) {
    app.get(`/${basename(path)}`, (_, response) => response.type("js").send(text));
  }
  app.get(["/style.css", "/logo.svg", "/elements.js"], (request, response) =>
    response.sendFile(request.path, { root: import.meta.dirname }),
  );
  app.use(express.urlencoded(), cookieSession({ secret: randomBytes(32).toString("hex"), sameSite: "lax" }));

  // This stands in for the product's real sign-in and sign-up.
  app.post("/login", async (request, response) => {
    const userId = String(request.body.username).toLowerCase();
    await seatwarden.register(userId);
    request.session = { userId };
    response.redirect(303, request.originalUrl);
  });

  app.use((request, response, next) => {
    response.locals.userId = request.session?.userId;
    if (response.locals.userId) next();
    else if (request.path === "/login") response.send(signInPage());
    else response.redirect(303, "/login");
  });

  // SEATWARDEN_SIGN_IN_URL. Seatwarden refuses a return_to that is not one of its own paths.
  app.get("/login", async (request, response) => {
    const returnTo = request.query.return_to;
    if (typeof returnTo !== "string") return response.redirect("/");
    response.redirect((await seatwarden.createUserToken(response.locals.userId, returnTo)).signInUrl);
  });

  /** @param {import("express").Response} response @param {string} part */
  const show = (response, part) =>
    response.send(layout({ userId: response.locals.userId, embedUrl: new URL("/embed.js", url).href }, part));

  app.get("/members", (_, response) => show(response, membersPart));
  app.get("/usage", (_, response) => show(response, usagePart));
  app.get("/checkout", (_, response) => show(response, checkoutPart));
  app.get("/", async (_, response) => {
    const { userId } = response.locals;
    const membersUrl = new URL(`/groups/${groupId}/-/group_members`, url).href;
    show(response, homePart(story, (await isOwner(userId)) ? { membersUrl, events: inbox.events } : null));
  });

  app.post("/token", async (_, response) => {
    const { token } = await seatwarden.createUserToken(response.locals.userId);
    response.json({ token, url: new URL("/graphql", url.replace(/^http/, "ws")) });
  });

  app.post(["/buy", "/checkout"], async (_, response, next) => {
    // The service key may do anything, so who may buy is this product's to check.
    if (!(await isOwner(response.locals.userId))) {
      return response.status(403).send(messagePage("Not bought", "Only an owner can buy seats."));
    }
    next();
  });

  app.post("/buy", async (request, response) => {
    await seatwarden.sell(Number(request.body.seats));
    response.redirect(303, "/");
  });

  app.post("/checkout", async (request, response) => {
    await seatwarden.sellPlan(Number(request.body.seats));
    response.redirect(303, "/members");
  });

  // The answer comes from memory, and the client reports the use.
  const needSeat = seats.require(
    (_, response) => ({ groupId, userId: response.locals.userId, addOn }),
    ({ reason }, _, response) =>
      response.status(402).send(messagePage("You need a seat", withoutSeat[reason] ?? "Ask an owner for one.")),
  );

  app.post("/summary", needSeat, (request, response) => {
    response.send(messagePage("Your summary", String(request.body.note).split(/(?<=[.!?])\s/)[0]));
  });

  const askUrl = new URL(`/groups/${groupId}/-/my_seats?role=${writers[0]}`, url).href;
  const needWriter = seats.require((_, response) => ({ groupId, userId: response.locals.userId }), {
    roles: writers,
    refuse({ reason }, request, response) {
      if (reason === "ROLE_REQUIRED") return show(response.status(403), askPart(String(request.body.story), askUrl));
      const advice = reason === "UNAVAILABLE" ? withoutSeat[reason] : "Ask an owner for a seat on the plan.";
      response.status(403).send(messagePage("Not saved", advice));
    },
  });

  app.post("/story", needWriter, (request, response) => {
    story = String(request.body.story);
    response.redirect(303, "/");
  });

  app.use(showRefusal);
  return { app, close: () => seats.close() };
}

/** @type {import("express").ErrorRequestHandler} */
const showRefusal = (error, _, response, next) => {
  if (error instanceof Refusal) response.status(400).send(messagePage("That did not work", error.message));
  else return next(error);
};
