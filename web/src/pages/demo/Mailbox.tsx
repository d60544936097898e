import { Anchor, Paper, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import { revision } from "../../api/refresh";
import { getJson } from "../../api/session";
import { Card } from "../../ui/layout";
import { ErrorNotice, Quiet } from "../../ui/marks";
import { moment } from "../../ui/words";
import css from "./demo.module.css";

interface Mail {
  to: string;
  subject: string;
  text: string;
  at: string;
}

// Only invitation links become links: any other address in a mail came from a user's own text.
const invitationLink = /(http:\/\/\S+\/invitations\/accept\?token=\S+)/;

export function Mailbox() {
  const [{ mails, error }, setBox] = useState<{ mails?: Mail[]; error?: unknown }>({});
  const latest = revision.useValue();
  useEffect(() => {
    getJson<Mail[]>("/demo/mail").then(
      (mails) => setBox({ mails }),
      (error: unknown) => setBox((box) => ({ ...box, error })),
    );
  }, [latest]);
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
                to {to} · {moment(at)}
              </Quiet>
            </summary>
            <Text>
              {text.split(invitationLink).map((part, index) =>
                index % 2 === 0 ? (
                  part
                ) : (
                  <Anchor key={index} href={part.slice(part.lastIndexOf("/invitations/"))} underline="always">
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
