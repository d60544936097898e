import { hostHandles } from "../api/hostEvents";
import { loadProduct } from "../api/productFile";
import { type GetToken, takeTokensFrom } from "../api/token";
import type { Callout } from "../gql/graphql";
import { calloutLooks } from "../pages/members/calloutLooks";
import css from "./banners.css?inline";
import { dismiss, type GroupCallouts, watchCallouts } from "./callouts";
import type { Settings, View } from "./view";

const styles = new CSSStyleSheet();
styles.replaceSync(css);

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const link = (href: string, label: string) => make("a", { href, target: "_blank", rel: "noreferrer" }, label);

function banner(group: GroupCallouts, { feature, message }: Callout, showUsage: () => void) {
  const { title, tone, pay } = calloutLooks[feature];
  const { plan } = group;
  const remark = make("em", {});
  const label = pay ?? "Buy seats";
  const buy = plan?.purchaseUrl ? link(plan.purchaseUrl, label) : make("button", {}, label);
  buy.onclick = (click) => {
    if (hostHandles(buy, "seatwarden-buy-seats", { groupId: group.root.id, addOn: null }))
      click.preventDefault();
    else if (plan?.purchaseUrl) return;
    else if (plan?.selfServe && !pay) showUsage();
    else
      void loadProduct().then(
        (product) =>
          (remark.textContent = pay
            ? ` To pay, contact ${product.name}.`
            : ` To buy more seats, contact ${product.name}.`),
      );
  };
  const review = make("button", {}, "Review seats");
  review.onclick = () => {
    if (!hostHandles(review, "seatwarden-navigate", { page: "usage", group: group.fullPath })) showUsage();
  };
  const close = make("button", { ariaLabel: "Dismiss", className: "close" }, "×");
  close.onclick = () =>
    dismiss(group.id, feature).catch(() => (remark.textContent = " It could not be dismissed. Try again."));

  const buyable = feature !== "ADD_ON_WAITLIST" && plan?.seatControl !== "FOLLOW_USE";
  const text = make("p", {}, make("b", {}, title), message ?? "", remark);
  const forSeats = buyable ? [buy, review] : [review];
  const forPayment = [plan?.paymentUrl ? link(plan.paymentUrl, "Pay the invoice") : buy];
  const actions = make("span", {}, ...(pay ? forPayment : forSeats));
  return make("div", { role: "alert", className: tone }, make("div", {}, text, actions), close);
}

/**
 * Usage quotas, to go below the banners. The user's token works only in the host's page: in a new tab
 * they would be signed out.
 */
function usagePanel() {
  const usage = document.createElement("seatwarden-usage");
  const close = make("button", { ariaLabel: "Close Usage quotas", className: "close" }, "×");
  const panel = make("section", {}, close, usage);
  close.onclick = () => panel.remove();
  const setUp = ({ scheme, ...settings }: Partial<Settings>) =>
    Object.assign(usage, settings, scheme && { theme: scheme });
  return { panel, setUp };
}

/** Shows a group's banners, and nothing at all while it has none. */
export function showBanners(root: ShadowRoot): View {
  const list = make("div", {});
  const frame = make("div", {}, list);
  const usage = usagePanel();
  root.adoptedStyleSheets = [styles];
  root.replaceChildren(frame);

  let shown = "";
  const show = (group: GroupCallouts | null) => {
    // Screen readers announce a banner each time that it is put in.
    if (shown === JSON.stringify(group)) return;
    shown = JSON.stringify(group);
    const showUsage = () => {
      usage.setUp({ group: group?.fullPath });
      frame.append(usage.panel);
    };
    const visible = group?.callouts
      .filter(({ visible }) => visible)
      .map((callout) => banner(group, callout, showUsage));
    list.replaceChildren(...(visible ?? []));
  };
  let watched: { group: string; stop: () => void } | undefined;
  let tokens: GetToken | undefined;
  return {
    update({ group, scheme, getToken, token }) {
      frame.className = `root ${scheme}`;
      usage.setUp({ scheme, getToken });
      if (getToken !== tokens) takeTokensFrom((tokens = getToken), token);
      if (group === watched?.group) return;
      watched?.stop();
      usage.panel.remove();
      show(null);
      watched = { group, stop: watchCallouts(group, show) };
    },
    remove() {
      watched?.stop();
      frame.remove();
    },
  };
}
