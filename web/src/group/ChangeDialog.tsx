import { Stack } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { use, useEffect, useState } from "react";
import type { CombinedError } from "urql";
import { isPassing, isSignedOut, messageOf } from "../api/errors";
import { refresh } from "../api/refresh";
import type { Work } from "../api/useAction";
import { useApi } from "../api/useApi";
import { useLiveQuery } from "../api/useLiveQuery";
import { useViewer } from "../api/viewer";
import type { ChangeInput, PreviewQuery } from "../gql/graphql";
import { useWords } from "../language/useWords";
import type { Words } from "../language/words";
import { SmallButton } from "../ui/controls";
import { FormDialog, type FormDialogProps } from "../ui/dialogs";
import { ErrorNotice, Notice } from "../ui/marks";
import { SubjectsContext } from "../ui/Subjects";
import { useGroup } from "./context";
import { effectKey, goesBeyond, MoreThanShown, Preview, seatsBilled, usePreviewVariables } from "./preview";
import { useTakeOverTokens } from "./takeOverTokens";

interface Props<Result> extends FormDialogProps<Result> {
  /** What `onSubmit` sends. False while the form has no change to preview. */
  change: ChangeInput | false;
}

/**
 * A dialog that shows what its change would do, and asks again before saving. If the change has come to
 * take away or bill more than is shown, that is shown in place of saving.
 */
export function ChangeDialog<Result>({ change, onSubmit, children, ...dialog }: Props<Result>) {
  const { ask } = useApi();
  const variablesOf = usePreviewVariables();
  const [said, setSaid] = useState<PreviewQuery>();
  const [failure, setFailure] = useState<unknown>();

  const save: Work<Result> = async (afterLostReply) => {
    const now = change && (await ask(Preview, variablesOf(change)).catch(unlessRefused));
    if (now && goesBeyond(now, said)) {
      refresh();
      throw new MoreThanShown();
    }
    return onSubmit(afterLostReply).catch((error: unknown) => {
      setFailure(error);
      throw error;
    });
  };
  return (
    <FormDialog
      {...dialog}
      onSubmit={save}
      forecast={change && <Effects change={change} failure={failure} onShown={setSaid} />}
    >
      {children}
    </FormDialog>
  );
}

/** A refusal is left to the call itself, which knows a repeat after a lost reply from a failure. */
function unlessRefused(error: CombinedError) {
  if (isPassing(error) || isSignedOut(error)) throw error;
  return undefined;
}

interface EffectsProps {
  change: ChangeInput;
  /** What the dialog already shows, and so needn't be repeated. */
  failure: unknown;
  onShown: (answer: PreviewQuery | undefined) => void;
}

function Effects({ change, failure, onShown }: EffectsProps) {
  const t = useWords();
  const { subjects } = use(SubjectsContext);
  // As text, a change stays the same from one render to the next.
  const typed = JSON.stringify(change);
  const [asked] = useDebouncedValue(typed, 200);
  const { data, error, stale } = useLiveQuery(
    Preview,
    usePreviewVariables()(JSON.parse(asked) as ChangeInput),
  );
  const checking = stale || asked !== typed;
  const shown = checking || error ? undefined : data;
  useEffect(() => {
    onShown(shown);
    return () => onShown(undefined);
  }, [shown, onShown]);

  const repeated = Boolean(failure) && messageOf(t, failure, subjects) === messageOf(t, error, subjects);
  return (
    <div
      role="group"
      aria-label={t("common.whatWillHappen")}
      aria-busy={checking}
      hidden={!checking && repeated}
    >
      {checking && <Notice tone="neutral">{t("preview.checking")}</Notice>}
      {shown && <EffectList answer={shown} />}
      {!checking && <ErrorNotice error={error} subjects={subjects} />}
    </div>
  );
}

function seatSentence(t: Words, answer: PreviewQuery) {
  const billed = seatsBilled(answer) ?? 0;
  const { seatsAdded } = answer.preview;
  if (billed > 0) return t("preview.addsToBill", { count: billed });
  if (billed < 0) return t("preview.takesOffBill", { count: -billed });
  if (seatsAdded > 0) return t("preview.usesSeats", { count: seatsAdded });
  if (seatsAdded < 0) return t("preview.freesSeats", { count: -seatsAdded });
  return undefined;
}

function EffectList({ answer }: { answer: PreviewQuery }) {
  const t = useWords();
  const { root, parent, permissions } = useGroup();
  const viewer = useViewer();
  const takeOverTokens = useTakeOverTokens();
  const { effects } = answer.preview;
  const seats = seatSentence(t, answer);
  if (effects.length === 0 && !seats) return <Notice tone="neutral">{t("preview.nothing")}</Notice>;

  const endsToken = effects.some(({ type }) => type === "scim.tokens_changed");
  const staysOwner =
    viewer &&
    !parent &&
    permissions.administer &&
    !effects.some(({ takesAway, users }) => takesAway && users.some(({ id }) => id === viewer.id));
  const takeOver = (
    <SmallButton onClick={() => takeOverTokens(root.id)}>{t("preview.takeOverToken")}</SmallButton>
  );
  return (
    <Notice tone={goesBeyond(answer) ? "warn" : "info"} action={endsToken && staysOwner && takeOver}>
      <Stack gap={4} className="effects" tabIndex={effects.length > 3 ? 0 : undefined}>
        {effects.map((effect) => (
          <div key={effectKey(effect)}>{effect.summary} </div>
        ))}
        {seats && <b>{seats}</b>}
      </Stack>
    </Notice>
  );
}
