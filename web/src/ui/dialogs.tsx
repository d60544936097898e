import { Button, Group, Modal, Stack } from "@mantine/core";
import { createContext, type ReactNode, use, useState } from "react";
import { announce, useAction } from "../api/useAction";
import { ErrorNotice } from "./marks";

const OpenContext = createContext<(dialog: ReactNode) => void>(() => undefined);
const DialogContext = createContext({ onTop: false, close: (): void => undefined });

export const useOpenDialog = () => use(OpenContext);
export const useCloseDialog = () => use(DialogContext).close;

/** A menu's items vanish with it, so its button stands in for them. */
function focusedControl() {
  const menuButton = document.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return menuButton ? document.getElementById(menuButton) : (document.activeElement as HTMLElement | null);
}

/**
 * Holds the open dialogs apart from the rows that opened them, so that a live update can't close
 * one. A dialog opened from another hides it, and hands back to it with its input intact.
 */
export function Dialogs({ children }: { children: ReactNode }) {
  const [stack, setStack] = useState<{ dialog: ReactNode; opener: HTMLElement | null }[]>([]);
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
          requestAnimationFrame(() => layer.opener?.focus());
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

interface DialogProps {
  title: string;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, wide, children }: DialogProps) {
  const { onTop, close } = use(DialogContext);
  return (
    <Modal.Root
      opened={onTop}
      onClose={close}
      size={wide ? 600 : 460}
      padding="lg"
      radius="lg"
      xOffset={12}
      yOffset="8dvh"
      closeOnClickOutside={false}
      returnFocus={false}
      transitionProps={{ duration: 0 }}
    >
      <Modal.Overlay backgroundOpacity={0.5} />
      <Modal.Content>
        <Modal.Header role="none">
          <Modal.Title>{title}</Modal.Title>
          <Modal.CloseButton aria-label="Close" />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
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
  return (
    <Stack className="dialog-footer">
      {children}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={useCloseDialog()}>
          Cancel
        </Button>
        <Button type="submit" color={danger ? "red" : undefined} loading={busy} disabled={disabled}>
          {submit}
        </Button>
      </Group>
    </Stack>
  );
}

interface FormDialogProps extends DialogProps, Omit<FooterProps, "busy"> {
  onSubmit: () => Promise<unknown>;
  /** Announced once it has worked. */
  done: string;
}

/** A dialog that does one thing, and stays open with the server's reason if that fails. */
export function FormDialog({ title, wide, children, onSubmit, done, ...footer }: FormDialogProps) {
  const close = useCloseDialog();
  const { run, busy, error } = useAction();
  return (
    <Dialog title={title} wide={wide}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(async () => {
            await onSubmit();
            close();
            announce(done);
          });
        }}
      >
        <Stack>
          {children}
          <DialogFooter busy={busy} {...footer}>
            <ErrorNotice error={error} />
          </DialogFooter>
        </Stack>
      </form>
    </Dialog>
  );
}
