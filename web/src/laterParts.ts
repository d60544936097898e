// What the first rows of a page don't need. It loads once they are shown, so that no click waits for it, and so
// that a page which is open while the server is down or upgraded still has it.
export { Notifications } from "@mantine/notifications";
export { InvitationsTab } from "./pages/members/InvitationsTab";
export { InviteDialog } from "./pages/members/invite/InviteDialog";
export { MySeatsPage } from "./pages/my-seats/MySeatsPage";
export { RequestTable } from "./pages/requests/RequestTable";
export { AddOnTab } from "./pages/usage/AddOnTab";
export { ModalFrame } from "./ui/ModalFrame";
export { MenuBox } from "./ui/MenuBox";
