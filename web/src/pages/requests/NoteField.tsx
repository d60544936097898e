import { TextInput } from "@mantine/core";

export function NoteField({ value, onChange }: { value: string; onChange: (note: string) => void }) {
  return (
    <TextInput
      label="Note"
      description="Optional. Whoever decides sees it."
      ta="left"
      data-autofocus
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
