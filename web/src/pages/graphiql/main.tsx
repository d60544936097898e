import "graphiql/style.css";
import "./graphiql.css";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { loadConfig } from "../../api/session";
import { socketUrl } from "../../api/socket";
import { mount } from "../../mount";
import bannerAsBilling from "./banner-as-billing.graphql?raw";
import bannerAsOwner from "./banner-as-owner.graphql?raw";
import seatsFollowMembers from "./seats-follow-members.graphql?raw";

const { demo } = await loadConfig();

// The fetcher also sends a tab's headers in connection_init, so they cover its subscriptions.
const fetcher = createGraphiQLFetcher({
  url: "/graphql",
  subscriptionUrl: socketUrl,
  enableIncrementalDelivery: false,
});
const headers = JSON.stringify(
  { authorization: `Bearer ${demo?.serviceKey ?? "YOUR_SERVICE_KEY"}` },
  null,
  2,
);

// Stored tabs lose their headers, so the demo stores none and always opens ready to run.
const ignore = () => undefined;
const forgetful = { length: 0, getItem: () => null, setItem: ignore, removeItem: ignore, clear: ignore };

mount(
  <GraphiQL
    fetcher={fetcher}
    defaultEditorToolsVisibility="headers"
    storage={demo ? forgetful : undefined}
    defaultTabs={[
      { query: seatsFollowMembers, headers },
      { query: bannerAsOwner },
      { query: bannerAsBilling, headers },
    ]}
  />,
);
