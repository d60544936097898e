import { Button, Group, TextInput, type TextInputProps } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { useWords } from "../language/useWords";

interface CopyButtonProps {
  text: string;
  label: string;
  /** What it copies, for those who can't see what it stands beside. */
  of?: string;
  size?: string;
}

export function CopyButton({ text, label, of, size }: CopyButtonProps) {
  const t = useWords();
  const { copy, copied, error } = useClipboard();
  const state = error ? "failed" : copied ? "copied" : "ready";
  const shown = { failed: t("copy.failed"), copied: t("copy.copied"), ready: label }[state];
  return (
    <Button
      variant="default"
      size={size}
      flex="none"
      aria-live="polite"
      aria-label={of && t("copy.named", { state, what: of })}
      onClick={() => copy(text)}
    >
      {shown}
    </Button>
  );
}

/** The text is shown as well, since browsers allow no clipboard on a page served over plain http. */
export function CopyField({ value, ...input }: TextInputProps & { value: string; label?: string }) {
  const t = useWords();
  return (
    <Group align="flex-end" gap="xs" wrap="nowrap">
      <TextInput {...input} flex={1} readOnly value={value} onFocus={({ target }) => target.select()} />
      <CopyButton text={value} label={t("copy.button")} of={input.label} />
    </Group>
  );
}
