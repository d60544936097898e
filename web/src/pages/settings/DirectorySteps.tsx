import { Accordion, Code, List } from "@mantine/core";
import { useWords } from "../../language/useWords";

export function DirectorySteps({ baseUrl }: { baseUrl: string }) {
  const t = useWords();
  const url = <Code style={{ overflowWrap: "anywhere" }}>{baseUrl}</Code>;
  const steps = {
    Okta: [
      t("directory.okta.provisioning"),
      t.rich("directory.okta.url", { url, attribute: <Code>userName</Code> }),
      t("directory.okta.push"),
      t("directory.okta.token"),
      t("directory.okta.assign"),
    ],
    "Entra ID": [
      t("directory.entra.provisioning"),
      t.rich("directory.entra.url", { url }),
      t("directory.entra.test"),
      t("directory.entra.assign"),
    ],
  };
  return (
    <Accordion variant="contained" order={3}>
      {Object.entries(steps).map(([vendor, items]) => (
        <Accordion.Item key={vendor} value={vendor.replace(" ", "-")}>
          <Accordion.Control>{t("directory.steps", { vendor })}</Accordion.Control>
          <Accordion.Panel>
            <List type="ordered" spacing={6} size="sm">
              {items.map((item, index) => (
                <List.Item key={index}>{item}</List.Item>
              ))}
            </List>
          </Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
}
