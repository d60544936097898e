import { UnstyledButton } from "@mantine/core";
import { useClient, useQuery } from "urql";
import { mutate } from "../../api/client";
import { signIn } from "../../api/session";
import { report } from "../../api/useAction";
import { graphql } from "../../gql";
import { useViewer } from "../../shell/Shell";
import { useParam } from "../../ui/fields";
import { Card, Pending } from "../../ui/layout";
import { UserLabel } from "../../ui/marks";
import css from "./demo.module.css";

const People = graphql(`
  query DemoPeople {
    users(search: "", first: 50) {
      id
      name
      username
      bot
    }
  }
`);

const CreateToken = graphql(`
  mutation CreateUserToken($input: CreateUserTokenInput!) {
    createUserToken(input: $input) {
      signInUrl
    }
  }
`);

export function SignInAs() {
  const host = useClient();
  const viewer = useViewer();
  const [returnTo] = useParam("return_to");
  const [{ data, error }] = useQuery({ query: People });
  const signInAs = async (userId: string) => {
    const { createUserToken } = await mutate(
      CreateToken,
      { input: { userId, returnTo: returnTo || "/" } },
      host,
    );
    const path = await signIn(new URL(createUserToken.signInUrl).searchParams.get("token") ?? "");
    if (path === null) throw new Error("The sign-in link had expired. Try again.");
    location.assign(path);
  };
  return (
    <Card title="Sign in as" about="Start with ana, who owns the group flightjs.">
      {!data && <Pending error={error} />}
      <div className={`columns ${css.people}`}>
        {data?.users
          .filter(({ bot }) => !bot)
          .map((user) => (
            <UnstyledButton
              key={user.id}
              className={css.person}
              aria-label={`Sign in as ${user.name} (${user.username})`}
              onClick={() => report(signInAs(user.id))}
            >
              <UserLabel user={user} you={user.id === viewer?.id} />
            </UnstyledButton>
          ))}
      </div>
    </Card>
  );
}
