import { Button } from "@mantine/core";
import { ExternalLink } from "lucide-react";
import { useWords } from "../language/useWords";

/** Opens the billing provider's page for an open invoice. */
export function PayInvoice({ url }: { url: string }) {
  const t = useWords();
  return (
    <Button
      component="a"
      href={url}
      target="_blank"
      rel="noreferrer"
      size="xs"
      variant="default"
      rightSection={<ExternalLink size={14} />}
    >
      {t("buy.payInvoice")}
    </Button>
  );
}
