import { Button, Group, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { useApi } from "../../api/useApi";
import { graphql } from "../../gql";
import type { DirectoryFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { CopyField } from "../../ui/copy";
import { Dialog, DialogForm, FormDialog, useCloseDialog } from "../../ui/dialogs";
import { Notice } from "../../ui/marks";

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
  const t = useWords();
  const { mutate } = useApi();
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
      <Dialog title={t("token.madeTitle")} wide>
        <Stack>
          <Notice tone="warn">{t("token.copyNow")}</Notice>
          <CopyField label={t("token.baseUrl")} value={made.baseUrl} />
          <CopyField label={t("token.label")} value={made.token} />
          <Group justify="flex-end">
            <Button onClick={close}>{t("common.done")}</Button>
          </Group>
        </Stack>
      </Dialog>
    );
  return (
    <Dialog title={t("token.makeTitle")}>
      <DialogForm submit={t("token.make")} onSubmit={make}>
        <Text>{t("token.makeHint", { place: name })}</Text>
        {ending && (
          <Notice tone="warn">{t("token.oldestStops", { time: t.moment(ending.createdAt) })}</Notice>
        )}
      </DialogForm>
    </Dialog>
  );
}

export function RevokeTokensDialog() {
  const t = useWords();
  const { mutate } = useApi();
  const { id } = useGroup();
  return (
    <FormDialog
      title={t("token.revokeTitle")}
      submit={t("token.revoke")}
      danger
      done={t("token.revoked")}
      onSubmit={() => mutate(RevokeScimTokens, { input: { groupId: id } })}
    >
      <Text>{t("token.revokeHint")}</Text>
    </FormDialog>
  );
}
