import { createContext, use } from "react";
import type { ViewerQuery } from "../gql/graphql";
import { isSignedOut } from "./errors";

/** Who is signed in, or the error that says why that isn't known. `Session` provides it. */
export const SessionContext = createContext<Partial<ViewerQuery> & { error?: unknown }>({});

export const useViewer = () => use(SessionContext).viewer;

/** One of the host's support staff, who is signed in in place of a user. */
export const useStaff = () => use(SessionContext).staff;

export const useReadOnly = () => useStaff()?.readOnly ?? false;

export const useSessionEnded = () => isSignedOut(use(SessionContext).error);
