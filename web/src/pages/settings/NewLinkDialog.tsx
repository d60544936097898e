import { Checkbox, Stack, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { daysFromNow } from "../../api/clock";
import { firstRole } from "../../api/roles";
import { useApi } from "../../api/useApi";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { CopyField } from "../../ui/copy";
import { Dialog, DialogForm } from "../../ui/dialogs";
import { useEdits } from "../../ui/useEdits";
import { wholeNumber, WholeNumberField } from "../../ui/WholeNumberField";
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
  const t = useWords();
  const [made, setMade] = useState<Made>();
  return (
    <Dialog title={t("newLink.title")}>
      {made ? (
        <Stack>
          <Text>{t("newLink.copyNow")}</Text>
          <CopyField aria-label={t("common.link")} autoFocus value={made.url} />
          {made.afterLostReply && <Text c="dimmed">{t("newLink.afterLostReply")}</Text>}
        </Stack>
      ) : (
        <LinkForm onMade={setMade} />
      )}
    </Dialog>
  );
}

function LinkForm({ onMade }: { onMade: (made: Made) => void }) {
  const t = useWords();
  const { mutate } = useApi();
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
    <DialogForm submit={t("newLink.submit")} onSubmit={create}>
      <JoinRoleField value={values.role} onChange={(role) => edit({ role })} />
      <TextInput
        type="date"
        label={t("newLink.expires")}
        description={t("newLink.expiresHint")}
        required
        min={daysFromNow(1)}
        value={values.expiresOn}
        onChange={({ target }) => edit({ expiresOn: target.value })}
      />
      <WholeNumberField
        label={t("newLink.uses")}
        description={t("newLink.usesHint")}
        value={values.maxUses}
        onChange={(maxUses) => edit({ maxUses })}
      />
      <Checkbox
        label={t("newLink.approval")}
        description={t("newLink.approvalHint")}
        checked={values.needsApproval}
        onChange={({ target }) => edit({ needsApproval: target.checked })}
      />
    </DialogForm>
  );
}
