import { Button, Group, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { mutate } from "../../api/client";
import { say } from "../../api/product";
import { graphql } from "../../gql";
import type { DirectoryFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { CopyField } from "../../ui/copy";
import { Dialog, DialogForm, FormDialog, useCloseDialog } from "../../ui/dialogs";
import { Notice } from "../../ui/marks";
import { moment } from "../../ui/words";

const CreateScimToken = graphql(`
  mutation CreateScimToken($input: ScimTokenInput!) {
    createScimToken(input: $input) {
      token
      baseUrl
    }
  }
`);

const RevokeScimTokens = graphql(`
  mutation RevokeScimTokens($input: ScimTokenInput!) {
    revokeScimTokens(input: $input) {
      id
    }
  }
`);

export function NewTokenDialog({ tokens }: Pick<DirectoryFragment, "tokens">) {
  const { id, name } = useGroup();
  const close = useCloseDialog();
  // With it, a try after a lost reply replaces the token that nobody saw, and not the one in use.
  const [repeatKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const [made, setMade] = useState<{ token: string; baseUrl: string }>();
  const make = async () =>
    setMade((await mutate(CreateScimToken, { input: { groupId: id, repeatKey } })).createScimToken);
  const ending = tokens.at(-2);
  if (made)
    return (
      <Dialog title="Your SCIM token" wide>
        <Stack>
          <Notice tone="warn">Copy the token now. It isn’t shown again.</Notice>
          <CopyField label="Base URL" value={made.baseUrl} />
          <CopyField label="Token" value={made.token} />
          <Group justify="flex-end">
            <Button onClick={close}>Done</Button>
          </Group>
        </Stack>
      </Dialog>
    );
  return (
    <Dialog title="Make a SCIM token?">
      <DialogForm submit="Make token" onSubmit={make}>
        <Text>
          Whoever holds it can add people to {name} and remove them. It works while you are {say`an owner`},
          unless {say`another owner`} takes it over.
        </Text>
        {ending && (
          <Notice tone="warn">
            Only the two newest tokens work, so the one made {moment(ending.createdAt)} will stop.
          </Notice>
        )}
      </DialogForm>
    </Dialog>
  );
}

export function RevokeTokensDialog() {
  const { id } = useGroup();
  return (
    <FormDialog
      title="Revoke all SCIM tokens?"
      submit="Revoke"
      danger
      done="Revoked the SCIM tokens."
      onSubmit={() => mutate(RevokeScimTokens, { input: { groupId: id } })}
    >
      <Text>
        Your directory will no longer add people or remove leavers. Everyone keeps their access, and a new
        token carries on where these left off.
      </Text>
    </FormDialog>
  );
}
