// Drives Chromium for bench/browser.go. It reads one command a line, as JSON, and answers each with the
// time at which the page showed what the command waits for, in milliseconds since 1970.
/* global document, requestAnimationFrame */
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ["--disable-gpu"] });
let page;

/** Runs in the page, and looks before each frame is drawn. */
async function shown({ selector, text }) {
  for (const start = Date.now(); Date.now() - start < 60_000; await new Promise(requestAnimationFrame)) {
    const root = document.querySelector("#element")?.shadowRoot ?? document;
    if (root.querySelector(selector)?.textContent.includes(text)) return Date.now();
  }
  throw new Error(`No ${selector} showed ${text}.`);
}

for await (const line of createInterface(process.stdin)) {
  const { url, signIn, selector, text } = JSON.parse(line);
  if (url) {
    await page?.close();
    // Each page has a context of its own, and so an empty cache.
    page = await browser.newPage();
    if (signIn) await page.request.post(signIn.url, { data: { token: signIn.token }, failOnStatusCode: true });
    await page.goto(url, { waitUntil: "commit" });
  }
  console.log(await page.evaluate(shown, { selector, text }));
}
await browser.close();
