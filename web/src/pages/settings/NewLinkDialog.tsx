import { Checkbox, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { mutate } from "../../api/client";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { CopyField } from "../../ui/copy";
import { Dialog, DialogForm } from "../../ui/dialogs";
import { useEdits } from "../../ui/useEdits";
import { wholeNumber, WholeNumberField } from "../../ui/WholeNumberField";
import { daysFromNow, firstRole } from "../../ui/words";
import { JoinRoleField, useJoinRoles } from "./JoinRoleField";

const Create = graphql(`
  mutation CreateJoinLink($input: CreateJoinLinkInput!) {
    createJoinLink(input: $input) {
      url
    }
  }
`);

interface Made {
  url: string;
  afterLostReply: boolean;
}

export function NewLinkDialog() {
  const [made, setMade] = useState<Made>();
  return (
    <Dialog title="New join link">
      {made ? (
        <Stack>
          <Text>Copy the link now. It can’t be shown again.</Text>
          <CopyField aria-label="Link" autoFocus value={made.url} />
          {made.afterLostReply && (
            <Text c="dimmed">
              Your first try may have made a link too, just below this one in the list. Nobody has it, and you
              can revoke it.
            </Text>
          )}
        </Stack>
      ) : (
        <LinkForm onMade={setMade} />
      )}
    </Dialog>
  );
}

function LinkForm({ onMade }: { onMade: (made: Made) => void }) {
  const { id: groupId } = useGroup();

  const { values, edit } = useEdits({
    role: firstRole(useJoinRoles()),
    expiresOn: daysFromNow(30),
    maxUses: "",
    needsApproval: true,
  });

  const create = async (afterLostReply: boolean) => {
    const input = { ...values, groupId, maxUses: wholeNumber(values.maxUses) };
    onMade({ url: (await mutate(Create, { input })).createJoinLink.url, afterLostReply });
  };
  return (
    <DialogForm submit="Create link" onSubmit={create}>
      <JoinRoleField value={values.role} onChange={(role) => edit({ role })} />
      <TextInput
        type="date"
        label="Link expires"
        description="It stops working as this day begins, in UTC."
        required
        min={daysFromNow(1)}
        value={values.expiresOn}
        onChange={({ target }) => edit({ expiresOn: target.value })}
      />
      <WholeNumberField
        label="Number of uses"
        description="Each request counts as one. Empty for any number."
        value={values.maxUses}
        onChange={(maxUses) => edit({ maxUses })}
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
