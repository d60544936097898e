import { Button, Group, Stack } from "@mantine/core";
import { createContext, type ReactNode, use, useLayoutEffect, useState } from "react";
import { embedded } from "../api/origin";
import { announce, useAction, type Work } from "../api/useAction";
import { useWords } from "../language/useWords";
import { Form } from "./controls";
import { KeepInput } from "./KeepInput";
import { ErrorNotice } from "./marks";
import { onDemand } from "./onDemand";
import { Subjects, SubjectsContext } from "./Subjects";

const OpenContext = createContext<(dialog: ReactNode) => void>(() => undefined);
const DialogContext = createContext({ onTop: false, close: (): void => undefined });
const SetBusyContext = createContext<(busy: boolean) => void>(() => undefined);

export const useOpenDialog = () => use(OpenContext);
export const useCloseDialog = () => use(DialogContext).close;

/** The control that has the focus. For an item of a menu, which is about to close, it is the menu's button. */
function focusedControl() {
  let root: Document | ShadowRoot = document;
  while (root.activeElement?.shadowRoot) root = root.activeElement.shadowRoot;
  const menuButton = root.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return {
    root,
    control: menuButton ? root.getElementById(menuButton) : (root.activeElement as HTMLElement | null),
  };
}

type Opener = ReturnType<typeof focusedControl>;

/** Focuses the control that opened a dialog, or the page's content if that control has gone. */
function returnFocus({ root, control }: Opener) {
  if (control?.isConnected) control.focus();
  else if (!embedded || root !== document) root.getElementById("content")?.focus({ preventScroll: true });
}

/**
 * Holds the open dialogs apart from the rows that opened them, so that a live update can't close
 * one. A dialog opened from another hides it, and hands back to it with its input intact.
 */
export function Dialogs({ children }: { children: ReactNode }) {
  const [stack, setStack] = useState<{ dialog: ReactNode; opener: Opener }[]>([]);
  const open = (dialog: ReactNode) => {
    const opener = focusedControl();
    setStack((below) => [...below, { dialog, opener }]);
  };
  return (
    <OpenContext value={open}>
      {children}
      {stack.map((layer, depth) => {
        const close = () => {
          setStack((layers) => layers.filter((other) => other !== layer));
          requestAnimationFrame(() => returnFocus(layer.opener));
        };
        return (
          <DialogContext key={depth} value={{ close, onTop: depth === stack.length - 1 }}>
            {layer.dialog}
          </DialogContext>
        );
      })}
    </OpenContext>
  );
}

const ModalFrame = onDemand(async () => (await import("../laterParts")).ModalFrame);

interface DialogProps {
  title: string;
  wide?: boolean;
  children: ReactNode;
}

/** Stays open while its footer is busy, since closing it would cancel nothing and hide the result. */
export function Dialog({ title, wide, children }: DialogProps) {
  const { onTop, close } = use(DialogContext);
  const [busy, setBusy] = useState(false);
  return (
    <ModalFrame title={title} wide={wide} opened={onTop} busy={busy} close={close}>
      <Stack>
        <KeepInput />
        <SetBusyContext value={setBusy}>{children}</SetBusyContext>
      </Stack>
    </ModalFrame>
  );
}

interface FooterProps {
  submit: string;
  busy: boolean;
  danger?: boolean;
  disabled?: boolean;
}

/** The buttons, below a notice that must be in sight whenever they are. */
export function DialogFooter({
  submit,
  busy,
  danger,
  disabled,
  children,
}: FooterProps & { children: ReactNode }) {
  const t = useWords();
  const setBusy = use(SetBusyContext);
  // A plain effect would run after the paint, and Escape could close the dialog in between.
  useLayoutEffect(() => {
    setBusy(busy);
    return () => setBusy(false);
  }, [busy, setBusy]);
  return (
    <Stack className="dialog-footer">
      {children}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" disabled={busy} onClick={useCloseDialog()}>
          {t("common.cancel")}
        </Button>
        <Button type="submit" color={danger ? "red" : undefined} loading={busy} disabled={disabled}>
          {submit}
        </Button>
      </Group>
    </Stack>
  );
}

interface DialogFormProps extends Omit<FooterProps, "busy"> {
  onSubmit: Work;
  /** What sending would do. It stays in sight with the buttons. */
  forecast?: ReactNode;
  children?: ReactNode;
}

/** A dialog's fields and buttons, with the server's reason if sending fails. */
export function DialogForm({ onSubmit, forecast, children, ...footer }: DialogFormProps) {
  const { subjects } = use(SubjectsContext);
  const { run, busy, error } = useAction();
  return (
    <Form onSubmit={() => run(onSubmit)}>
      <Stack>
        {children}
        <DialogFooter busy={busy} {...footer}>
          {forecast}
          <ErrorNotice error={error} subjects={subjects} />
        </DialogFooter>
      </Stack>
    </Form>
  );
}

export interface FormDialogProps<Result> extends DialogFormProps {
  title: string;
  onSubmit: Work<Result>;
  /** Announced once it has worked. */
  done: string | ((result: Result) => string);
  /** What each of several subjects has now, in their order. */
  details?: string[];
}

/** A dialog that does one thing, and stays open with the server's reason if that fails. */
export function FormDialog<Result>({
  title,
  children,
  onSubmit,
  done,
  details,
  ...footer
}: FormDialogProps<Result>) {
  const close = useCloseDialog();
  const { onDone } = use(SubjectsContext);
  const submitAndClose: Work = async (afterLostReply) => {
    const result = await onSubmit(afterLostReply);
    close();
    onDone();
    announce(typeof done === "string" ? done : done(result));
  };
  return (
    <Dialog title={title}>
      <DialogForm onSubmit={submitAndClose} {...footer}>
        <Subjects details={details} />
        {children}
      </DialogForm>
    </Dialog>
  );
}
