import { Button } from "@mantine/core";
import { Braces } from "lucide-react";
import { useMemo } from "react";
import { Provider } from "urql";
import { newClient } from "../../api/client";
import { type Config, configPath, useConfig } from "../../api/config";
import { useRefreshEvery } from "../../api/refresh";
import { useLiveJson } from "../../api/useLiveJson";
import { NotFound } from "../../shell/deadEnds";
import { ColumnPage, PageHeading } from "../../ui/layout";
import { BillingDesk } from "./BillingDesk";
import { Clock } from "./Clock";
import { Mailbox } from "./Mailbox";
import { SignInAs } from "./SignInAs";
import { WalkThroughs } from "./WalkThroughs";

export function DemoPage() {
  const { demo } = useConfig();
  return demo ? <Desk firstKey={demo.serviceKey} /> : <NotFound />;
}

/** Plays the host application, and so calls the API with the service key. */
function Desk({ firstKey }: { firstKey: string }) {
  // The demo makes a new key each time that it starts.
  const serviceKey = useLiveJson<Config>(configPath).data?.demo?.serviceKey ?? firstKey;
  const host = useMemo(
    () => newClient({ authorization: `Bearer ${serviceKey}`, "accept-language": "en" }),
    [serviceKey],
  );
  // New groups and new mail have no subscription.
  useRefreshEvery(2000);
  return (
    <Provider value={host}>
      <ColumnPage width={1080} lang="en">
        <PageHeading
          title="Demo desk"
          about="Here you play the application that Seatwarden runs beside: it signs people in and says what they have bought."
          actions={
            <Button component="a" href="/graphiql" variant="default" leftSection={<Braces size={16} />}>
              Open GraphiQL
            </Button>
          }
        />
        <SignInAs />
        <WalkThroughs />
        <Clock serviceKey={serviceKey} />
        <BillingDesk />
        <Mailbox />
      </ColumnPage>
    </Provider>
  );
}
