import { Checkbox, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { mutate } from "../../api/client";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { CopyField } from "../../ui/copy";
import { Dialog, DialogForm } from "../../ui/dialogs";
import { useEdits } from "../../ui/useEdits";
import { daysFromNow, firstRole } from "../../ui/words";
import { JoinRoleField, useJoinRoles } from "./JoinRoleField";

const Create = graphql(`
  mutation CreateJoinLink($input: CreateJoinLinkInput!) {
    createJoinLink(input: $input) {
      url
    }
  }
`);

export function NewLinkDialog() {
  const [url, setUrl] = useState("");
  return (
    <Dialog title="New join link">
      {url ? (
        <Stack>
          <Text>Copy the link now. It can’t be shown again.</Text>
          <CopyField aria-label="Link" autoFocus value={url} />
        </Stack>
      ) : (
        <LinkForm onMade={setUrl} />
      )}
    </Dialog>
  );
}

function LinkForm({ onMade }: { onMade: (url: string) => void }) {
  const { id: groupId } = useGroup();

  const { values, edit } = useEdits({
    role: firstRole(useJoinRoles()),
    expiresOn: daysFromNow(30),
    maxUses: "",
    needsApproval: true,
  });

  const create = async () => {
    const input = { ...values, groupId, maxUses: values.maxUses ? Number(values.maxUses) : null };
    onMade((await mutate(Create, { input })).createJoinLink.url);
  };
  return (
    <DialogForm submit="Create link" onSubmit={create}>
      <JoinRoleField value={values.role} onChange={(role) => edit({ role })} />
      <TextInput
        type="date"
        label="Link expires"
        description="The first day on which it doesn’t work."
        required
        min={daysFromNow(1)}
        value={values.expiresOn}
        onChange={({ target }) => edit({ expiresOn: target.value })}
      />
      <TextInput
        type="number"
        label="Number of uses"
        description="Each request counts as one. Empty for any number."
        min={1}
        max={10_000_000}
        value={values.maxUses}
        onChange={({ target }) => edit({ maxUses: target.value })}
      />
      <Checkbox
        label="Each request needs approval"
        description="Someone who was removed always needs it."
        checked={values.needsApproval}
        onChange={({ target }) => edit({ needsApproval: target.checked })}
      />
    </DialogForm>
  );
}
