import { Combobox, Pill, PillsInput, useCombobox } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type SyntheticEvent, useRef } from "react";
import { useQuery } from "urql";
import { useGroup } from "../../../group/context";
import { useWords } from "../../../language/useWords";
import { UserLabel } from "../../../ui/marks";
import { entryFor, needsReading, splitEntries, takeEnded, usernameOf } from "./entries";
import { FindUsers, type KnownUsers } from "./send";

export interface Entries {
  ended: string[];
  typing: string;
}

const mostPills = 30;

export function EntriesField({
  value: { ended, typing },
  known,
  onChange,
  onList,
}: {
  value: Entries;
  /** Learns whom each picked suggestion stands for. */
  known: KnownUsers;
  onChange: (value: Entries) => void;
  /** Takes pasted or dropped text that is for the server to read. */
  onList: (text: string) => void;
}) {
  const t = useWords();
  const combobox = useCombobox();
  const field = useRef<HTMLInputElement>(null);
  const [search] = useDebouncedValue(usernameOf(typing.trim()), 150);
  const variables = { search, groupId: useGroup().id, first: 3 };
  const [{ data }] = useQuery({ query: FindUsers, variables, pause: !search });
  const suggestions = (typing && search ? (data?.users ?? []) : []).filter(
    (user) => !ended.includes(entryFor(user)),
  );
  const add = (entries: string[], rest = "") => {
    combobox.resetSelectedOption();
    onChange({ ended: [...new Set([...ended, ...entries])], typing: rest });
  };
  const keep = (kept: string[]) => {
    onChange({ ended: kept, typing });
    field.current?.focus();
  };
  // A one-line field would turn the line breaks of a list into spaces.
  const insert = (event: SyntheticEvent, text: string) => {
    const entries = splitEntries(text);
    if (!needsReading(text) && entries.length < 2) return;
    event.preventDefault();
    if (needsReading(text)) onList(text);
    else add([...splitEntries(typing), ...entries]);
  };
  const shown = ended.slice(-mostPills);
  const hidden = ended.slice(0, -mostPills);

  return (
    <Combobox
      store={combobox}
      withinPortal={false}
      shadow="md"
      offset={2}
      onOptionSubmit={(id) => {
        const picked = suggestions.filter((user) => user.id === id).map(entryFor);
        for (const entry of picked) known.set(usernameOf(entry), id);
        add(picked);
      }}
    >
      <Combobox.DropdownTarget>
        <PillsInput label={t("invite.entries")} description={t("invite.entriesHint")}>
          <Pill.Group mih={56} py={2} style={{ alignContent: "flex-start" }}>
            {hidden.length > 0 && (
              <EntryPill
                text={t("invite.moreEntries", { count: hidden.length })}
                remove={() => keep(shown)}
              />
            )}
            {shown.map((entry) => (
              <EntryPill
                key={entry}
                text={entry}
                remove={() => keep(ended.filter((other) => other !== entry))}
              />
            ))}
            <Combobox.EventsTarget withExpandedAttribute>
              <PillsInput.Field
                ref={field}
                data-autofocus
                autoCapitalize="none"
                spellCheck={false}
                placeholder={ended.length > 0 ? undefined : t("invite.entriesExample")}
                value={typing}
                onBlur={() => combobox.closeDropdown()}
                onChange={({ target }) => {
                  const taken = takeEnded(target.value);
                  add(taken.ended, taken.typing);
                  if (taken.typing) combobox.openDropdown();
                  else combobox.closeDropdown();
                }}
                onPaste={(event) => insert(event, event.clipboardData.getData("text"))}
                onDrop={(event) => insert(event, event.dataTransfer.getData("text"))}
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
        <Combobox.Options aria-label={t("invite.suggestions")}>
          {suggestions.map((user) => (
            <Combobox.Option key={user.id} value={user.id}>
              <UserLabel user={user} />
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}

function EntryPill({ text, remove }: { text: string; remove: () => void }) {
  const t = useWords();
  return (
    <Pill
      size="md"
      fz="sm"
      withRemoveButton
      onRemove={remove}
      removeButtonProps={{
        tabIndex: 0,
        "aria-hidden": undefined,
        "aria-label": t("invite.removeEntry", { entry: text }),
      }}
    >
      {text}
    </Pill>
  );
}
