import { Button, Group, TextInput, type TextInputProps } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";

interface CopyButtonProps {
  text: string;
  label: string;
  /** What it copies, for those who can't see what it stands beside. */
  of?: string;
  size?: string;
}

export function CopyButton({ text, label, of, size }: CopyButtonProps) {
  const { copy, copied, error } = useClipboard();
  const shown = error ? "Can’t copy" : copied ? "Copied" : label;
  return (
    <Button
      variant="default"
      size={size}
      flex="none"
      aria-live="polite"
      aria-label={of && `${shown} ${of}`}
      onClick={() => copy(text)}
    >
      {shown}
    </Button>
  );
}

/** The text is shown as well, since browsers allow no clipboard on a page served over plain http. */
export function CopyField({ value, ...input }: TextInputProps & { value: string; label?: string }) {
  return (
    <Group align="flex-end" gap="xs" wrap="nowrap">
      <TextInput {...input} flex={1} readOnly value={value} onFocus={({ target }) => target.select()} />
      <CopyButton text={value} label="Copy" of={input.label} />
    </Group>
  );
}
