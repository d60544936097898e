import { Anchor, Button, Paper, Text } from "@mantine/core";
import { useClient } from "urql";
import { report } from "../../api/useAction";
import { useLiveJson } from "../../api/useLiveJson";
import { useWords } from "../../language/useWords";
import { Card } from "../../ui/layout";
import { ErrorNotice, Quiet } from "../../ui/marks";
import { signInByAddress } from "./accounts";
import css from "./demo.module.css";

interface Mail {
  to: string;
  subject: string;
  text: string;
  at: string;
}

// Only invitation links become links: any other address in a mail came from a user's own text.
const invitationLink = /(http:\/\/\S+\/invitations\/accept\?token=\S+)/;

const pathOf = (link: string) => link.slice(link.lastIndexOf("/invitations/"));

/** Does what a host would for an invitee: signs them up if they are new, signs them in and follows the link. */
function OpenAsInvitee({ to, text }: Pick<Mail, "to" | "text">) {
  const host = useClient();
  const link = invitationLink.exec(text)?.[0];
  if (!link) return null;
  return (
    <Button size="xs" mt="sm" maw="100%" onClick={() => report(signInByAddress(host, to, pathOf(link)))}>
      Open as {to}
    </Button>
  );
}

export function Mailbox() {
  const t = useWords();
  const { data: mails, error } = useLiveJson<Mail[]>("/demo/mail");
  return (
    <Card title="Mailbox" about="The demo’s mail goes nowhere but here.">
      <ErrorNotice error={error} />
      <Paper className="rows">
        {!mails?.length && <Text c="dimmed">Nothing yet. Invite an email address to see its mail.</Text>}
        {mails?.slice(0, 50).map(({ to, subject, text, at }) => (
          <details key={at + to} className={css.mail}>
            <summary>
              {subject}{" "}
              <Quiet>
                to {to} · {t.moment(at)}
              </Quiet>
            </summary>
            <OpenAsInvitee to={to} text={text} />
            <Text>
              {text.split(invitationLink).map((part, index) =>
                index % 2 === 0 ? (
                  part
                ) : (
                  <Anchor key={index} href={pathOf(part)} underline="always">
                    {part}
                  </Anchor>
                ),
              )}
            </Text>
          </details>
        ))}
      </Paper>
    </Card>
  );
}
