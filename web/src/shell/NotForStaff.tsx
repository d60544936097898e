import { useWords } from "../language/useWords";
import { Notice } from "../ui/marks";

/** Stands in for the button by which a user would join. */
export function NotForStaff() {
  const t = useWords();
  return <Notice tone="info">{t("join.notForStaff")}</Notice>;
}
