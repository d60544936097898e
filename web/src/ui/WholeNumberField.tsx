import { TextInput, type TextInputProps } from "@mantine/core";
import { useWords } from "../language/useWords";

const digits = "\\s*[0-9]+\\s*";

/** The number in a field's text. Undefined if that is empty, or anything but digits. */
export const wholeNumber = (text: string) =>
  new RegExp(`^${digits}$`).test(text) ? Number(text) : undefined;

interface Props extends Omit<TextInputProps, "onChange"> {
  value: string;
  onChange: (text: string) => void;
}

/**
 * Keeps whatever is typed, and stops its form unless that is a whole number or empty. A field that
 * took only digits would turn 4.5 into 45.
 */
export function WholeNumberField({ value, onChange, ...input }: Props) {
  const t = useWords();
  const wrong = value !== "" && wholeNumber(value) === undefined;
  return (
    <TextInput
      {...input}
      inputMode="numeric"
      autoComplete="off"
      pattern={digits}
      error={wrong && t("field.notWholeNumber")}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
