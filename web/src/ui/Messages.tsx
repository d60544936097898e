import { MantineThemeProvider } from "@mantine/core";
import { pageShown } from "../api/useLiveQuery";
import { useWords } from "../language/useWords";
import { onDemand } from "./onDemand";

const Notifications = onDemand(async () => {
  await pageShown;
  return (await import("../laterParts")).Notifications;
});

/** Shows what `announce` and `report` say. Every page has this, so it is what starts laterParts.ts loading. */
export function Messages() {
  const t = useWords();
  const defaultProps = { closeButtonProps: { "aria-label": t("toast.hide") } };
  return (
    <MantineThemeProvider theme={{ components: { Notification: { defaultProps } } }}>
      <Notifications limit={3} />
    </MantineThemeProvider>
  );
}
