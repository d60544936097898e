import { Button, CopyButton, Group, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { mutate } from "../../api/client";
import { say } from "../../api/product";
import { useAction } from "../../api/useAction";
import { graphql } from "../../gql";
import type { DirectoryFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { Dialog, DialogFooter, FormDialog, useCloseDialog } from "../../ui/dialogs";
import { ErrorNotice, Notice } from "../../ui/marks";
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

function Copyable({ label, value }: { label: string; value: string }) {
  return (
    <Group align="flex-end" gap="xs" wrap="nowrap">
      <TextInput label={label} value={value} readOnly flex={1} onFocus={({ target }) => target.select()} />
      <CopyButton value={value}>
        {({ copied, copy }) => (
          <Button variant="default" onClick={copy} aria-label={`${copied ? "Copied" : "Copy"} ${label}`}>
            {copied ? "Copied" : "Copy"}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
}

export function NewTokenDialog({ tokens }: Pick<DirectoryFragment, "tokens">) {
  const { id, name } = useGroup();
  const close = useCloseDialog();
  const { run, busy, error } = useAction();
  const [made, setMade] = useState<{ token: string; baseUrl: string }>();
  const ending = tokens.at(-2);
  if (made)
    return (
      <Dialog title="Your SCIM token" wide>
        <Stack>
          <Notice tone="warn">Copy the token now. It isn’t shown again.</Notice>
          <Copyable label="Base URL" value={made.baseUrl} />
          <Copyable label="Token" value={made.token} />
          <Group justify="flex-end">
            <Button onClick={close}>Done</Button>
          </Group>
        </Stack>
      </Dialog>
    );
  return (
    <Dialog title="Make a SCIM token?">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(async () =>
            setMade((await mutate(CreateScimToken, { input: { groupId: id } })).createScimToken),
          );
        }}
      >
        <Stack>
          <Text>
            Whoever holds it can add people to {name} and remove them. It works while you are {say`an owner`},
            unless {say`another owner`} takes it over.
          </Text>
          {ending && (
            <Notice tone="warn">
              Only the two newest tokens work, so the one made {moment(ending.createdAt)} will stop.
            </Notice>
          )}
          <DialogFooter submit="Make token" busy={busy}>
            <ErrorNotice error={error} />
          </DialogFooter>
        </Stack>
      </form>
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
