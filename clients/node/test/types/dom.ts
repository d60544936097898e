import type {} from "@seatwarden/client/elements";
// Only the type checker runs this. It fails if a line that is expected to be an error is not one.

const members = document.createElement("seatwarden-members");
members.group = "acme";
members.theme = "auto";
members.lang = "de";
members.getToken = async () => "token";
for (const usage of document.querySelectorAll("seatwarden-usage")) usage.getToken = () => "token";
document.querySelector("seatwarden-banners")?.group satisfies string | undefined;

document.addEventListener("seatwarden-buy-seats", ({ detail }) => detail.addOn satisfies string | null);
members.addEventListener("seatwarden-navigate", ({ detail }) => detail.page satisfies "members" | "usage");

// @ts-expect-error There is no such theme.
members.theme = "sepia";
// @ts-expect-error It is a function.
members.getToken = "token";
// @ts-expect-error This event has a groupId.
window.addEventListener("seatwarden-buy-seats", ({ detail }) => detail.group);
