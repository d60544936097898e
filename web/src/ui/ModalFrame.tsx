import { Modal } from "@mantine/core";
import type { ReactNode } from "react";
import { useSessionEnded } from "../api/viewer";
import { useWords } from "../language/useWords";

interface Props {
  title: string;
  wide?: boolean;
  opened: boolean;
  /** It can't be closed meanwhile. */
  busy: boolean;
  close: () => void;
  children: ReactNode;
}

/** The box of a dialog, over the page. */
export function ModalFrame({ title, wide, opened, busy, close, children }: Props) {
  const t = useWords();
  const signedOut = useSessionEnded();
  return (
    <Modal.Root
      opened={opened}
      onClose={close}
      size={wide ? 600 : 460}
      padding="lg"
      radius="lg"
      xOffset={12}
      yOffset="8dvh"
      closeOnEscape={!busy}
      closeOnClickOutside={false}
      returnFocus={false}
      transitionProps={{ duration: 0 }}
    >
      {/* The page behind is hidden from whoever finds it signed out. */}
      <Modal.Overlay backgroundOpacity={signedOut ? 1 : 0.5} />
      <Modal.Content>
        <Modal.Header role="none">
          <Modal.Title>{title}</Modal.Title>
          <Modal.CloseButton aria-label={t("common.close")} disabled={busy} />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
