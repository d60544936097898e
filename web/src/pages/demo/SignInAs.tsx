import { Button, UnstyledButton } from "@mantine/core";
import { useClient } from "urql";
import { report } from "../../api/useAction";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import { useParam } from "../../ui/fields";
import { Card, Pending } from "../../ui/layout";
import { UserLabel } from "../../ui/marks";
import css from "./demo.module.css";
import { signInAs, signInAsStaff } from "./accounts";

const People = graphql(`
  query DemoPeople {
    users(search: "", first: 50) {
      ...UserLabel
    }
  }
`);

export function SignInAs() {
  const host = useClient();
  const viewer = useViewer();
  const [returnTo] = useParam("return_to");
  const { data, error } = useLiveQuery(People, {});
  const asStaff = (label: string, readOnly: boolean) => (
    <Button variant="default" onClick={() => report(signInAsStaff(host, readOnly))}>
      {label}
    </Button>
  );
  const staff = (
    <>
      {asStaff("Sign in as staff", false)}
      {asStaff("Sign in as read-only staff", true)}
    </>
  );
  return (
    <Card actions={staff} title="Sign in as" about="Start with ana, who owns the group flightjs.">
      {!data && <Pending error={error} />}
      <div className={`columns ${css.people}`}>
        {data?.users
          .filter(({ bot }) => !bot)
          .map((user) => (
            <UnstyledButton
              key={user.id}
              className={css.person}
              aria-label={`Sign in as ${user.name} (${user.username})`}
              onClick={() => report(signInAs(host, user.id, returnTo || "/"))}
            >
              <UserLabel user={user} you={user.id === viewer?.id} />
            </UnstyledButton>
          ))}
      </div>
    </Card>
  );
}
