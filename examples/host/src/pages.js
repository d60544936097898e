import escape from "escape-html";
import { groupId } from "./seatwarden.js";

/** @param {string} body @param {string} [nav] */
const page = (body, nav = "") => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Inkwell</title>
<link rel="icon" href="/logo.svg">
<link rel="stylesheet" href="/style.css">
<header><h1><img src="/logo.svg" alt="" width="28" height="28">Inkwell</h1>${nav}</header>
<main>${body}</main>
</html>`;

/**
 * The layout of a signed-in user's pages, each of which has the banners.
 * @param {{ userId: string, embedUrl: string }} visit @param {string} body
 */
export const layout = ({ userId, embedUrl }, body) =>
  page(
    `<seatwarden-banners group="${groupId}" theme="auto"></seatwarden-banners>
    ${body}
    <script type="module" src="${escape(embedUrl)}"></script>
    <script type="module" src="/elements.js"></script>`,
    `<nav><a href="/">Notes</a> <a href="/members">Team</a> <a href="/usage">Seats</a></nav>
    <p>Signed in as <b>${escape(userId)}</b></p>`,
  );

export const membersPart = `<seatwarden-members group="${groupId}" theme="auto"></seatwarden-members>`;

export const usagePart = `<seatwarden-usage group="${groupId}" theme="auto"></seatwarden-usage>`;

export const checkoutPart = `<form method="post" action="/checkout">
  <h2>The Newsroom plan</h2>
  <label>Total seats <input name="seats" type="number" min="1" required></label>
  <button>Buy</button>
</form>`;

export const signInPage = () =>
  page(`<form method="post">
    <h2>Sign in or sign up</h2>
    <p>Any name works, and gets that address at example.com. The first person owns the team.</p>
    <label>Username <input name="username" required pattern="[A-Za-z0-9]+" autofocus></label>
    <button>Sign in</button>
  </form>`);

/** @param {string} title @param {string} text */
export const messagePage = (title, text) =>
  page(`<section><h2>${escape(title)}</h2><p>${escape(text)}</p><a href="/">Back</a></section>`);

/** @param {string} text */
const storyField = (text) => `<label>Story <textarea name="story" rows="3">${escape(text)}</textarea></label>`;

/** Keeps the draft of someone who may not edit, while they ask. @param {string} draft @param {string} askUrl */
export const askPart = (draft, askUrl) => `
  <form method="post" action="/story">
    <h2>Front page</h2>
    ${storyField(draft)}
    <div role="status">
      <p id="refused">Not saved: your role can only read. <a href="${escape(askUrl)}" target="_blank">Ask to edit</a></p>
      <p id="granted" hidden><button>Save</button>You can edit now.</p>
    </div>
  </form>
  <script type="module" src="/live-role.js"></script>`;

/** @typedef {{ membersUrl: string, events: import("./webhooks.js").Event[] }} OwnersView */

/** @param {string} story @param {OwnersView | null} owners */
export const homePart = (story, owners) => `
  <form method="post" action="/story">
    <h2>Front page</h2>
    ${storyField(story)}
    <button>Save</button>
  </form>
  <form method="post" action="/summary">
    <h2>Summaries</h2>
    <label>Note <textarea name="note" rows="2">We ship on Friday. The rest of the meeting was about lunch.</textarea></label>
    <button>Summarise</button>
  </form>
  ${owners ? ownersPart(owners) : ""}`;

/** @param {OwnersView} view */
const ownersPart = ({ membersUrl, events }) => `
  <form method="post" action="/buy">
    <h2>Seats for Summaries</h2>
    <p id="count" role="status">Counting…</p>
    <label>Total seats <input name="seats" type="number" min="0" required></label>
    <button>Buy</button> <a href="${escape(membersUrl)}">Members, on a page of their own</a>
  </form>
  <section>
    <h2>Latest verified webhooks</h2>
    <ul>${events.map(({ type, data }) => `<li><code>${escape(type)}</code> ${escape(data.userIds.join(", "))}`).join("")}</ul>
  </section>
  <script type="module" src="/live-count.js"></script>`;
