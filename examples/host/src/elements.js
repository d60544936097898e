/// <reference types="@seatwarden/client/elements" />
// Runs in the browser, on every page of a signed-in user.

/** Called again when a token has expired. */
async function getToken() {
  const response = await fetch("/token", { method: "POST" });
  return (await response.json()).token;
}

for (const name of /** @type {const} */ (["seatwarden-banners", "seatwarden-members", "seatwarden-usage"])) {
  for (const element of document.querySelectorAll(name)) element.getToken = getToken;
}

// This product has a checkout and pages of its own, so it takes over what the elements would do.
document.addEventListener("seatwarden-buy-seats", (event) => {
  event.preventDefault();
  location.assign(event.detail.addOn ? "/" : "/checkout");
});

document.addEventListener("seatwarden-navigate", (event) => {
  event.preventDefault();
  location.assign(`/${event.detail.page}`);
});
