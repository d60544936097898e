import { hostHandles } from "../api/hostEvents";
import { acceptLanguage } from "../api/product";
import { type GetToken, takeTokensFrom } from "../api/token";
import type { Callout } from "../gql/graphql";
import { type PlainWords, wordsOf } from "../language/words";
import { calloutLooks } from "../pages/members/calloutLooks";
import css from "./banners.css?inline";
import { catalogLoader } from "./catalog";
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

function banner(t: PlainWords, group: GroupCallouts, { feature, message }: Callout, showUsage: () => void) {
  const { title, tone, pay } = calloutLooks[feature];
  const { plan } = group;
  const remark = make("em", {});
  const say = (sentence: string) => (remark.textContent = ` ${sentence}`);
  const label = t(pay ?? "buy.seats");
  const buy = plan?.purchaseUrl ? link(plan.purchaseUrl, label) : make("button", {}, label);
  buy.onclick = (click) => {
    if (hostHandles(buy, "seatwarden-buy-seats", { groupId: group.root.id, addOn: null }))
      click.preventDefault();
    else if (plan?.purchaseUrl) return;
    else if (plan?.selfServe && !pay) showUsage();
    else say(t(pay ? "buy.contactToPay" : "buy.contactForSeats"));
  };
  const review = make("button", {}, t("callout.reviewSeats"));
  review.onclick = () => {
    if (!hostHandles(review, "seatwarden-navigate", { page: "usage", group: group.fullPath })) showUsage();
  };
  const close = make("button", { ariaLabel: t("callout.dismiss"), className: "close" }, "×");
  close.onclick = () => dismiss(t.locale, group.id, feature).catch(() => say(t("callout.notDismissed")));

  const buyable = feature !== "ADD_ON_WAITLIST" && plan?.seatControl !== "FOLLOW_USE";
  const text = make("p", {}, make("b", {}, t(title)), message ?? "", remark);
  const forSeats = buyable ? [buy, review] : [review];
  const forPayment = [plan?.paymentUrl ? link(plan.paymentUrl, t("buy.payInvoice")) : buy];
  const actions = make("span", {}, ...(pay ? forPayment : forSeats));
  return make("div", { role: "alert", className: tone }, make("div", {}, text, actions), close);
}

/**
 * Usage quotas, to go below the banners. The user's token works only in the host's page: in a new tab
 * they would be signed out.
 */
function usagePanel() {
  const usage = document.createElement("seatwarden-usage");
  const close = make("button", { className: "close" }, "×");
  const panel = make("section", {}, close, usage);
  close.onclick = () => panel.remove();
  const setUp = ({ scheme, ...settings }: Partial<Settings>) =>
    Object.assign(usage, settings, scheme && { theme: scheme });
  return { panel, close, setUp };
}

/** Shows a group's banners, and nothing at all while it has none. */
export function showBanners(root: ShadowRoot): View {
  const list = make("div", {});
  const frame = make("div", {}, list);
  const usage = usagePanel();
  root.adoptedStyleSheets = [styles];
  root.replaceChildren(frame);

  let shown = "";
  const show = (group: GroupCallouts | null, t?: PlainWords) => {
    // Screen readers announce a banner each time that it is put in.
    if (shown === JSON.stringify(group)) return;
    shown = JSON.stringify(group);
    list.replaceChildren();
    if (!group || !t) return;
    list.lang = usage.close.lang = t.locale;
    usage.close.ariaLabel = t("callout.closeUsage");
    const showUsage = () => {
      usage.setUp({ group: group.fullPath });
      frame.append(usage.panel);
    };
    const visible = group.callouts
      .filter(({ visible }) => visible)
      .map((callout) => banner(t, group, callout, showUsage));
    list.append(...visible);
  };
  const loadCatalog = catalogLoader("banners");
  let watched: { group: string; lang: string; stop: () => void } | undefined;
  let tokens: GetToken | undefined;
  return {
    update(settings) {
      const { group, lang, scheme, getToken, token } = settings;
      frame.className = `root ${scheme}`;
      usage.setUp({ scheme, lang, getToken });
      if (getToken !== tokens) takeTokensFrom((tokens = getToken), token);
      if (group === watched?.group && lang === watched.lang) return;
      watched?.stop();
      if (group !== watched?.group) usage.panel.remove();
      show(null);
      const loadWords = async () => wordsOf(await loadCatalog(settings));
      watched = { group, lang, stop: watchCallouts(group, acceptLanguage(lang), loadWords, show) };
    },
    remove() {
      watched?.stop();
      frame.remove();
    },
  };
}
