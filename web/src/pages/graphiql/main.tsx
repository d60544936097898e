import "graphiql/style.css";
import "./graphiql.css";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { loadConfig } from "../../api/config";
import { socketUrl } from "../../api/origin";
import { mount } from "../../mount";
import bannerAsBilling from "./banner-as-billing.graphql?raw";
import bannerAsOwner from "./banner-as-owner.graphql?raw";
import firstLook from "./first-look.graphql?raw";
import seatsFollowMembers from "./seats-follow-members.graphql?raw";
import { forgetful, forgetStoredHeaders, hasStoredTabs, headerless } from "./storage";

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

// These name the demo's users, whom no other server has.
const walkThroughs = [
  { query: seatsFollowMembers, headers },
  { query: bannerAsOwner, headers: "" },
  { query: bannerAsBilling, headers },
];

forgetStoredHeaders();
// Stored tabs lose their headers, so the demo stores none and always opens ready to run.
const opensDefaultTabs = Boolean(demo) || !hasStoredTabs();

mount(
  <GraphiQL
    fetcher={fetcher}
    defaultEditorToolsVisibility="headers"
    storage={demo ? forgetful : headerless}
    shouldPersistHeaders={false}
    // GraphiQL fills the headers pane from this setting, and ignores the first tab's own headers.
    defaultHeaders={opensDefaultTabs ? headers : undefined}
    defaultTabs={demo ? walkThroughs : [{ query: firstLook, headers }]}
  />,
);
