import escape from "escape-html";

/** @param {string} body */
const page = (body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Inkwell</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/style.css">
<main><h1>Inkwell</h1>${body}</main>
</html>`;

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

/** @typedef {{ membersUrl: string, events: import("./webhooks.js").Event[] }} OwnersView */

/** @param {string} userId @param {OwnersView | null} owners */
export const homePage = (userId, owners) =>
  page(`<p>Signed in as <b>${escape(userId)}</b></p>
  <form method="post" action="/summary">
    <h2>Summaries</h2>
    <label>Note <textarea name="note" rows="2">We ship on Friday. The rest of the meeting was about lunch.</textarea></label>
    <button>Summarise</button>
  </form>
  ${owners ? ownersPart(owners) : ""}`);

/** @param {OwnersView} view */
const ownersPart = ({ membersUrl, events }) => `
  <form method="post" action="/buy">
    <h2>Seats</h2>
    <p id="count" role="status">Counting…</p>
    <label>Total seats <input name="seats" type="number" min="0" required></label>
    <button>Buy</button> <a href="${escape(membersUrl)}">Manage members</a>
  </form>
  <section>
    <h2>Latest verified webhooks</h2>
    <ul>${events.map(({ type, data }) => `<li><code>${escape(type)}</code> ${escape(data.userIds.join(", "))}`).join("")}</ul>
  </section>
  <script type="module" src="/live-count.js"></script>`;
