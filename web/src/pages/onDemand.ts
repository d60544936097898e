// The pages that most visits never open. They load together, when the first of them is.
// The base styles are imported here too, or the bundler would put them after the components' own.
import "../styles";

export { CustomersPage } from "./customers/CustomersPage";
export { RecordPage } from "./customers/RecordPage";
export { DemoPage } from "./demo/DemoPage";
export { InvitationPage } from "./invitation/InvitationPage";
export { JoinPage } from "./join/JoinPage";
export { MySeatsPage } from "./my-seats/MySeatsPage";
export { SettingsPage } from "./settings/SettingsPage";
