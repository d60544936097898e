import { useState } from "react";
import { firstRole } from "../../../api/roles";
import type { Role } from "../../../gql/graphql";
import { useGroup } from "../../../group/context";
import { useWords } from "../../../language/useWords";
import type { Entries } from "./EntriesField";
import type { Source } from "./send";

interface Form {
  entries: Entries;
  source?: Source;
  role: Role;
  expiresOn: string;
  addOns: string[];
}

/** A larger file is not copied into memory. It is ten times the server's default limit. */
const mostCopiedBytes = 200 * 2 ** 20;

const sourceOf = (content: File | string): Source => ({ content, columns: {}, roles: [] });

/** What the invite dialog holds. While `frozen` it takes no change, since none would be sent. */
export function useForm(frozen: boolean) {
  const t = useWords();
  const { grantableRoles } = useGroup().permissions;
  const [form, setForm] = useState<Form>({
    entries: { ended: [], typing: "" },
    role: firstRole(grantableRoles),
    expiresOn: "",
    addOns: [],
  });
  // Why a file or a list was not taken.
  const [declined, setDeclined] = useState<string>();
  const edit = (change: Partial<Form>) => {
    if (frozen) return;
    setDeclined(undefined);
    setForm((current) => ({ ...current, ...change }));
  };
  const { source } = form;

  const takeList = (text: string) => {
    if (!source) edit({ source: sourceOf(text) });
    else if (typeof source.content !== "string") setDeclined(t("import.listDeclined"));
    else edit({ source: { ...source, content: `${source.content.trimEnd()}\n${text}` } });
  };

  const takeFile = (file: File) => {
    if (typeof source?.content === "string") {
      setDeclined(t("import.fileDeclined", { file: file.name }));
    } else if (file.size > mostCopiedBytes) {
      edit({ source: sourceOf(file) });
    } else {
      // With a copy, what is sent is what was previewed, whatever happens to the file on disk.
      file.arrayBuffer().then(
        (bytes) => edit({ source: sourceOf(new File([bytes], file.name)) }),
        () => setDeclined(t("import.fileUnreadable", { file: file.name })),
      );
    }
  };
  return { form, edit, takeList, takeFile, declined };
}
