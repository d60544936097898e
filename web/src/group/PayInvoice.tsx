import { Button } from "@mantine/core";
import { ExternalLink } from "lucide-react";

/** Opens the billing provider's page for an open invoice. */
export function PayInvoice({ url }: { url: string }) {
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
      Pay the invoice
    </Button>
  );
}
