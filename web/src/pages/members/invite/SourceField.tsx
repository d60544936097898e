import { FileButton, Text, Textarea } from "@mantine/core";
import { ClipboardList, FileSpreadsheet, Upload } from "lucide-react";
import { useEffect, useRef } from "react";
import { useWords } from "../../../language/useWords";
import { SmallButton } from "../../../ui/controls";
import { Caption } from "../../../ui/marks";
import css from "./invite.module.css";

interface Props {
  content?: File | string;
  /** What has appeared below it, and is to be brought into sight. */
  below?: "question" | "preview";
  onFile: (file: File) => void;
  onEdit: (text: string) => void;
  onRemove: () => void;
}

/** The file or the pasted list, or else the place to choose a file. */
export function SourceField({ content, below, onFile, onEdit, onRemove }: Props) {
  const t = useWords();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (below) element.current?.scrollIntoView({ block: "start" });
  }, [below]);
  const forget = useRef<() => void>(null);
  const choose = (file: File | null) => {
    if (file) onFile(file);
    // The same file may be chosen again after it has been corrected.
    forget.current?.();
  };
  const pasted = typeof content === "string";
  const [Icon, title, action] = pasted
    ? [ClipboardList, t("import.pasted"), t("import.removeList")]
    : content
      ? [FileSpreadsheet, content.name, t("import.removeFile")]
      : [Upload, t("import.drop"), t("import.chooseFile")];
  return (
    <div ref={element} className={css.drop}>
      <Icon size={20} />
      <div>
        <Text fw={550}>{title}</Text>
        <Caption>
          {content === undefined
            ? t("import.formats")
            : pasted
              ? t("import.pastedHint")
              : t("import.fileHint")}
        </Caption>
      </div>
      <FileButton accept=".csv,.tsv,.txt,.xlsx" resetRef={forget} onChange={choose}>
        {({ onClick }) => (
          // Choosing and removing share one button, so that it keeps the focus.
          <SmallButton onClick={content === undefined ? onClick : onRemove}>{action}</SmallButton>
        )}
      </FileButton>
      {pasted && (
        <Textarea
          aria-label={t("import.pasted")}
          flex="1 1 100%"
          rows={3}
          spellCheck={false}
          value={content}
          onChange={({ target }) => onEdit(target.value)}
        />
      )}
    </div>
  );
}
