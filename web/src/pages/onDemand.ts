// The pages that most visits never open. They load together, when the first of them is.
export { CustomersPage } from "./customers/CustomersPage";
export { RecordPage } from "./customers/RecordPage";
export { DemoPage } from "./demo/DemoPage";
export { InvitationPage } from "./invitation/InvitationPage";
export { JoinPage } from "./join/JoinPage";
export { SettingsPage } from "./settings/SettingsPage";
