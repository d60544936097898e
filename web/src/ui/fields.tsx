import { NativeSelect, type NativeSelectProps, TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { Search } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "wouter";
import type { PeopleSort } from "../gql/graphql";
import { useWords } from "../language/useWords";
import type { Words } from "../language/words";

/** One setting of a list, kept in the address. Changing it returns to the first page. */
export function useParam(name: string) {
  const [params, setParams] = useSearchParams();
  const set = (value: string, replace = false) =>
    setParams(
      (current) => {
        const next = new URLSearchParams(current);
        next.delete("after");
        if (value) next.set(name, value);
        else next.delete(name);
        return next;
      },
      { replace },
    );
  return [params.get(name) ?? "", set] as const;
}

/** The same, for a setting with fixed choices. Anything else in the address counts as unset. */
export function useChoice<Choice extends string>(name: string, choices: Partial<Record<Choice, string>>) {
  const [value] = useParam(name);
  return Object.hasOwn(choices, value) ? (value as Choice) : undefined;
}

/** The chosen tab, the first by default. Each tab starts with its own filters. */
export function useTab(tabs: string[]) {
  const [params, setParams] = useSearchParams();
  return {
    value: tabs.find((tab) => tab === params.get("tab")) ?? tabs[0],
    onChange: (tab: string | null) => setParams(tab && tab !== tabs[0] ? { tab } : {}),
  };
}

export function SearchField({ label }: { label: string }) {
  const [search, setSearch] = useParam("search");
  // Set only between a keystroke and its arrival in the address.
  const [draft, setDraft] = useState<string>();
  const apply = useDebouncedCallback((text: string) => {
    setSearch(text, true);
    setDraft(undefined);
  }, 200);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={16} />}
      flex="100 1 200px"
      value={draft ?? search}
      onChange={({ target }) => {
        setDraft(target.value);
        apply(target.value);
      }}
    />
  );
}

interface ChoiceProps<Choice extends string> extends Omit<NativeSelectProps, "onChange"> {
  choices: Partial<Record<Choice, string>>;
  value: Choice;
  onChange: (choice: Choice) => void;
}

export function ChoiceField<Choice extends string>({ choices, onChange, ...select }: ChoiceProps<Choice>) {
  const data = Object.entries(choices).map(([value, label]) => ({ value, label: label as string }));
  return <NativeSelect {...select} data={data} onChange={({ target }) => onChange(target.value as Choice)} />;
}

interface FilterProps {
  param: string;
  label: string;
  /** What the list does while nothing is chosen. */
  unset: string;
  choices: Record<string, string>;
}

export function Filter({ param, label, unset, choices }: FilterProps) {
  const [value, set] = useParam(param);
  return (
    <ChoiceField
      aria-label={label}
      flex="1 1 auto"
      choices={{ "": unset, ...choices }}
      value={value}
      onChange={set}
    />
  );
}

const sortsIn = (t: Words) =>
  ({
    NAME_DESC: t("sort.nameDescending"),
    JOINED_DESC: t("sort.newest"),
    JOINED_ASC: t("sort.oldest"),
    LAST_ACTIVE_DESC: t("sort.recentlyActive"),
    LAST_ACTIVE_ASC: t("sort.leastActive"),
  }) satisfies Partial<Record<PeopleSort, string>>;

export const useSort = () => useChoice<PeopleSort>("sort", sortsIn(useWords())) ?? "NAME_ASC";

export function SortField() {
  const t = useWords();
  return <Filter param="sort" label={t("sort.label")} unset={t("sort.nameAscending")} choices={sortsIn(t)} />;
}
