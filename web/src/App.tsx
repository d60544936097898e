import type { ComponentType } from "react";
import { Redirect, Route, Switch } from "wouter";
import { useStaff } from "./api/viewer";
import { GroupFrame } from "./group/GroupFrame";
import { groupPage, membersPath, mySeatsPath, settingsPath, usagePath } from "./group/paths";
import { ForStaff } from "./pages/customers/ForStaff";
import { customersPath } from "./pages/customers/paths";
import { StaffBar } from "./pages/customers/StaffBar";
import { HomePage } from "./pages/home/HomePage";
import { MembersPage } from "./pages/members/MembersPage";
import type * as pages from "./pages/onDemand";
import { SignInPage } from "./pages/sign-in/SignInPage";
import { UsagePage } from "./pages/usage/UsagePage";
import { NotFound } from "./shell/deadEnds";
import { SignedIn } from "./shell/Session";
import { Shell } from "./shell/Shell";
import { onDemand } from "./ui/onDemand";

const pageOnDemand = (name: keyof typeof pages) =>
  onDemand(async (): Promise<ComponentType> => (await import("./pages/onDemand"))[name]);

const CustomersPage = pageOnDemand("CustomersPage");
const RecordPage = pageOnDemand("RecordPage");
const DemoPage = pageOnDemand("DemoPage");
const InvitationPage = pageOnDemand("InvitationPage");
const JoinPage = pageOnDemand("JoinPage");
const MySeatsPage = onDemand(async () => (await import("./laterParts")).MySeatsPage);
const SettingsPage = pageOnDemand("SettingsPage");

const groupPages = {
  group_members: { addressOf: membersPath, children: <MembersPage /> },
  usage_quotas: { addressOf: usagePath, children: <UsagePage /> },
  my_seats: { addressOf: mySeatsPath, children: <MySeatsPage />, forMembersBelow: true },
  settings: { addressOf: settingsPath, children: <SettingsPage /> },
};

function Home() {
  return useStaff() ? <Redirect to={customersPath} replace /> : <HomePage />;
}

/** The routes. embed.go lists them too, to answer any other path with status 404. */
export function App() {
  return (
    <Shell>
      <StaffBar />
      <Switch>
        <Route path="/sign-in" component={SignInPage} />
        <Route path="/demo">
          <DemoPage />
        </Route>
        <Route path="/">
          <SignedIn>
            <Home />
          </SignedIn>
        </Route>
        <Route path="/customers">
          <ForStaff>
            <CustomersPage />
          </ForStaff>
        </Route>
        <Route path="/customers/person">
          <ForStaff>
            <RecordPage />
          </ForStaff>
        </Route>
        <Route path="/invitations/accept">
          <SignedIn>
            <InvitationPage />
          </SignedIn>
        </Route>
        <Route path="/join">
          <SignedIn>
            <JoinPage />
          </SignedIn>
        </Route>
        <Route<{ fullPath: string; page?: keyof typeof groupPages }> path={groupPage}>
          {({ fullPath, page }) => (
            <SignedIn>
              <GroupFrame fullPath={fullPath.slice(1)} {...groupPages[page ?? "group_members"]} />
            </SignedIn>
          )}
        </Route>
        <Route path="/groups">
          <Redirect to="/" replace />
        </Route>
        <Route component={NotFound} />
      </Switch>
    </Shell>
  );
}
