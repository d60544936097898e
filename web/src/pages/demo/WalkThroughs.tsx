import { Anchor } from "@mantine/core";
import { membersPath } from "../../group/paths";
import { Card } from "../../ui/layout";
import css from "./demo.module.css";

function NewWindow({ href, children }: { href: string; children: string }) {
  return (
    <Anchor href={href} target="_blank" underline="always">
      {children}
    </Anchor>
  );
}

export function WalkThroughs() {
  return (
    <div className={`columns ${css.halves}`}>
      <Card
        title="A. Seats follow members"
        about="A job gives out add-on seats, and open pages see it happen."
      >
        <ol className={css.steps}>
          <li>
            Sign in as ana and create a group on <NewWindow href="/">Your groups</NewWindow>.
          </li>
          <li>
            Choose it under Billing below. <b>Set plan</b>, then <b>Buy add-on</b>: 5 seats of Duo Pro.
          </li>
          <li>
            Open the group’s <b>Usage quotas</b> in another window, on the tab <b>Duo Pro</b>. ana has a seat.
          </li>
          <li>
            On <b>Members</b>, invite bo and cy.
          </li>
          <li>Usage quotas shows 3 of 5, without a reload.</li>
        </ol>
      </Card>
      <Card title="B. The banner comes back" about="A dismissed warning returns once it is news again.">
        <ol className={css.steps}>
          <li>
            Choose flightjs under Billing, and press <b>Leave no seat free</b>.
          </li>
          <li>
            As ana, open the Members of{" "}
            <NewWindow href={membersPath({ fullPath: "flightjs" })}>the group</NewWindow> and of{" "}
            <NewWindow href={membersPath({ fullPath: "flightjs/flight" })}>its project</NewWindow>. Both show
            the banner.
          </li>
          <li>Dismiss it in one. It goes in both, and stays away after a reload.</li>
          <li>
            Press <b>Add one seat</b> here. A job deletes the dismissal.
          </li>
          <li>Invite one more person. The banner is back in both windows.</li>
        </ol>
      </Card>
    </div>
  );
}
