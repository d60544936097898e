import { Combobox, Pill, PillsInput, useCombobox } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useQuery } from "urql";
import { UserLabel } from "../../../ui/marks";
import { number } from "../../../ui/words";
import { splitEntries, takeEnded, usernameOf } from "./entries";
import { FindUsers } from "./send";

export interface Entries {
  ended: string[];
  typing: string;
}

const mostPills = 30;

export function EntriesField({
  value: { ended, typing },
  onChange,
}: {
  value: Entries;
  onChange: (value: Entries) => void;
}) {
  const combobox = useCombobox();
  const [search] = useDebouncedValue(usernameOf(typing.trim()), 150);
  const [{ data }] = useQuery({ query: FindUsers, variables: { search, first: 3 }, pause: !search });
  const suggestions = (typing && search ? (data?.users ?? []) : []).filter(
    ({ username }) => !ended.includes(username),
  );
  const add = (entries: string[], rest = "") => {
    combobox.resetSelectedOption();
    onChange({ ended: [...new Set([...ended, ...entries])], typing: rest });
  };
  const shown = ended.slice(-mostPills);
  const hidden = ended.slice(0, -mostPills);

  return (
    <Combobox
      store={combobox}
      withinPortal={false}
      shadow="md"
      offset={2}
      onOptionSubmit={(username) => add([username])}
    >
      <Combobox.DropdownTarget>
        <PillsInput
          label="Usernames or email addresses"
          description="Separate them with commas, or paste a list."
          inputWrapperOrder={["label", "input", "description"]}
        >
          <Pill.Group mih={56} py={2} style={{ alignContent: "flex-start" }}>
            {hidden.length > 0 && (
              <EntryPill
                text={`${number(hidden.length)} more`}
                remove={() => onChange({ ended: shown, typing })}
              />
            )}
            {shown.map((entry) => (
              <EntryPill
                key={entry}
                text={entry}
                remove={() => onChange({ ended: ended.filter((other) => other !== entry), typing })}
              />
            ))}
            <Combobox.EventsTarget withExpandedAttribute>
              <PillsInput.Field
                data-autofocus
                autoCapitalize="none"
                spellCheck={false}
                placeholder={ended.length > 0 ? undefined : "ana, bo@example.com"}
                value={typing}
                onBlur={() => combobox.closeDropdown()}
                onChange={({ target }) => {
                  const taken = takeEnded(target.value);
                  add(taken.ended, taken.typing);
                  if (taken.typing) combobox.openDropdown();
                  else combobox.closeDropdown();
                }}
                onPaste={(event) => {
                  // A one-line field would turn the line breaks of a list into spaces.
                  const pasted = splitEntries(event.clipboardData.getData("text"));
                  if (pasted.length < 2) return;
                  event.preventDefault();
                  add([...splitEntries(typing), ...pasted]);
                }}
                onKeyDown={(event) => {
                  if (event.nativeEvent.isComposing) return;
                  if (event.key === "Backspace" && !typing) onChange({ ended: ended.slice(0, -1), typing });
                  if (event.key === "Enter" && typing && combobox.getSelectedOptionIndex() === -1) {
                    event.preventDefault();
                    add(splitEntries(typing));
                    combobox.closeDropdown();
                  }
                }}
              />
            </Combobox.EventsTarget>
          </Pill.Group>
        </PillsInput>
      </Combobox.DropdownTarget>
      <Combobox.Dropdown hidden={suggestions.length === 0}>
        <Combobox.Options aria-label="Suggestions">
          {suggestions.map((user) => (
            <Combobox.Option key={user.id} value={user.username}>
              <UserLabel user={user} />
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}

function EntryPill({ text, remove }: { text: string; remove: () => void }) {
  return (
    <Pill size="md" fz="sm" withRemoveButton onRemove={remove}>
      {text}
    </Pill>
  );
}
