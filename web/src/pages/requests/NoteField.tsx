import { TextInput } from "@mantine/core";
import { useWords } from "../../language/useWords";

export function NoteField({ value, onChange }: { value: string; onChange: (note: string) => void }) {
  const t = useWords();
  return (
    <TextInput
      label={t("request.note")}
      description={t("request.noteHint")}
      ta="left"
      data-autofocus
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
