import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import { type AroundNavHandler, Router, useLocation } from "wouter";
import { memoryLocation } from "wouter/memory-location";
import { hostHandles } from "../api/hostEvents";
import { origin } from "../api/origin";
import { GroupFrame } from "../group/GroupFrame";
import { membersPath, mySeatsPath, usagePath } from "../group/paths";
import { useWords } from "../language/useWords";
import { MembersPage } from "../pages/members/MembersPage";
import { UsagePage } from "../pages/usage/UsagePage";
import { NotFound } from "../shell/deadEnds";
import { SignedIn } from "../shell/Session";
import { SmallButton } from "../ui/controls";
import { onDemand } from "../ui/onDemand";

const MySeatsPage = onDemand(async () => (await import("../laterParts")).MySeatsPage);

const pages = {
  members: { addressOf: membersPath, children: <MembersPage /> },
  usage: { addressOf: usagePath, children: <UsagePage /> },
  mySeats: { addressOf: mySeatsPath, children: <MySeatsPage />, forMembersBelow: true },
};

export type Page = keyof typeof pages;

/** The page and group that an address shows, if an element can show it. */
function placeAt(address: string) {
  const group = decodeURI(/^\/groups\/(.+)\/-\//.exec(address)?.[1] ?? "");
  const page = (Object.keys(pages) as Page[]).find(
    (page) => pages[page].addressOf({ fullPath: group }) === pathOf(address),
  );
  return page && { page, group };
}

const pathOf = (address: string) => address.split("?")[0];

interface Props {
  page: Page;
  group: string;
  element: Element;
}

/** Keeps the element's address in memory, which leaves the host's address bar alone. */
export function Routes({ page, group, element }: Props) {
  const t = useWords();
  const start = pages[page].addressOf({ fullPath: group });
  const [location] = useState(() => memoryLocation({ path: start, record: true }));
  const [followedLink, setFollowedLink] = useState(false);
  const follow: AroundNavHandler = (navigate, to, options) => {
    // A change of tab, filter or spelling leads to no other page.
    if (options?.replace || pathOf(to) === pathOf(location.history.at(-1) ?? "")) {
      navigate(to, options);
      return;
    }
    const place = placeAt(to);
    if (!place) return void open(origin + to, "_blank", "noreferrer");
    // The host has no page of its own for "Your seats", so it isn't asked.
    if (
      place.page !== "mySeats" &&
      hostHandles(element, "seatwarden-navigate", { page: place.page, group: place.group })
    )
      return;
    setFollowedLink(place.page !== page || place.group !== group);
    navigate(to, options);
  };
  const goBack = () => {
    setFollowedLink(false);
    location.navigate(start);
  };
  return (
    <Router
      hook={location.hook}
      searchHook={location.searchHook}
      hrefs={(to) => origin + to}
      aroundNav={follow}
    >
      {followedLink && (
        <SmallButton mb="xs" leftSection={<ArrowLeft size={14} />} onClick={goBack}>
          {t("element.back")}
        </SmallButton>
      )}
      <SignedIn>
        <CurrentPage />
      </SignedIn>
    </Router>
  );
}

function CurrentPage() {
  const place = placeAt(useLocation()[0]);
  if (!place) return <NotFound />;
  return <GroupFrame fullPath={place.group} {...pages[place.page]} />;
}
