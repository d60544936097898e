import { Button } from "@mantine/core";
import { Headset } from "lucide-react";
import { signOut } from "../../api/session";
import { report } from "../../api/useAction";
import { useStaff } from "../../api/viewer";
import { TextLink } from "../../ui/controls";
import { customersPath } from "./paths";
import css from "./staff.module.css";

/** Says on every page that its reader is one of the host's staff, and not the customer. */
export function StaffBar() {
  const staff = useStaff();
  if (!staff) return null;
  return (
    <section aria-label="Staff session" className={css.bar}>
      <Headset size={16} />
      <p>
        You’re signed in as <b>{staff.name}</b>, support staff.{" "}
        {staff.readOnly
          ? "You can look, but not change anything."
          : "Your changes are logged under your name."}
      </p>
      <TextLink href={customersPath} c="inherit">
        All customers
      </TextLink>
      <Button size="compact-sm" variant="default" onClick={() => report(signOut())}>
        Sign out
      </Button>
    </section>
  );
}
