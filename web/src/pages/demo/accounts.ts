import type { Client } from "urql";
import { dataOf } from "../../api/client";
import { signIn } from "../../api/session";
import { graphql } from "../../gql";
import { mutate } from "./api";

const CreateToken = graphql(`
  mutation CreateUserToken($input: CreateUserTokenInput!) {
    createUserToken(input: $input) {
      signInUrl
    }
  }
`);

const CreateStaffToken = graphql(`
  mutation CreateStaffToken($input: CreateStaffTokenInput!) {
    createStaffToken(input: $input) {
      signInUrl
    }
  }
`);

const FindAccount = graphql(`
  query FindAccount($email: String!) {
    users(search: $email, first: 2) {
      id
      email
    }
  }
`);

const SignUp = graphql(`
  mutation SignUp($user: UserInput!) {
    upsertUsers(input: { users: [$user] }) {
      id
    }
  }
`);

export async function signInAs(host: Client, userId: string, returnTo: string) {
  const { createUserToken } = await mutate(CreateToken, { input: { userId, returnTo } }, host);
  await follow(createUserToken);
}

export async function signInAsStaff(host: Client, readOnly: boolean) {
  const { createStaffToken } = await mutate(CreateStaffToken, { input: { name: "Sam Lee", readOnly } }, host);
  await follow(createStaffToken);
}

async function follow({ signInUrl }: { signInUrl: string }) {
  const path = await signIn(new URL(signInUrl).searchParams.get("token") ?? "");
  if (path === null) throw new Error("The sign-in link had expired. Try again.");
  location.assign(path);
}

/** Signs in as the user with this address, after signing one up if there is none. */
export async function signInByAddress(host: Client, email: string, returnTo: string) {
  const { users } = dataOf(await host.query(FindAccount, { email }));
  const known = users.find((user) => user.email === email);
  if (!known)
    await mutate(SignUp, { user: { id: email, username: email, name: email.split("@")[0], email } }, host);
  await signInAs(host, known?.id ?? email, returnTo);
}
