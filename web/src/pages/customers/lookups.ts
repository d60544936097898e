import { IdCard } from "lucide-react";
import { useLocation } from "wouter";
import { useStaff } from "../../api/viewer";
import { useAccessAction } from "../../group/Access";
import { useHistoryAction } from "../../group/Timeline";
import type { Action } from "../../ui/rowActions";
import { recordPath } from "./paths";

/** The actions on a person's row that change nothing, and so are all that read-only staff get. */
export function useLookups(): Action<{ user: { id: string; name: string } }>[] {
  const staff = useStaff();
  const [, navigate] = useLocation();
  return [
    useAccessAction(),
    useHistoryAction(),
    {
      label: "Open their record",
      icon: IdCard,
      applies: () => Boolean(staff),
      run: ({ user }) => navigate(recordPath(user)),
    },
  ];
}
