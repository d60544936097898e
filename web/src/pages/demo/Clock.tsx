import { Button, Group, Text } from "@mantine/core";
import { clockMoved, now } from "../../api/clock";
import { revision } from "../../api/refresh";
import { useAction } from "../../api/useAction";
import { useWords } from "../../language/useWords";
import { Card } from "../../ui/layout";
import { ErrorNotice } from "../../ui/marks";

const steps: Record<string, (time: Date) => number> = {
  "A day later": (time) => time.setUTCDate(time.getUTCDate() + 1),
  "A month later": (time) => time.setUTCMonth(time.getUTCMonth() + 1),
};

/** Reads the server's clock, or moves it and waits for the jobs that fall due. */
async function callClock(serviceKey: string, to?: Date) {
  const response = await fetch("/sandbox/clock", {
    headers: { authorization: `Bearer ${serviceKey}` },
    ...(to && { method: "POST", body: JSON.stringify({ to }) }),
  });
  if (!response.ok) throw new Error(await response.text());
  return new Date(((await response.json()) as { now: string }).now);
}

export function Clock({ serviceKey }: { serviceKey: string }) {
  const t = useWords();
  const { busy, error, run } = useAction();
  revision.useValue(); // keeps the time up to date
  const move = async (step: (time: Date) => number) => {
    // Another browser may have moved it since this page was loaded.
    const to = new Date(step(await callClock(serviceKey)));
    clockMoved((await callClock(serviceKey, to)).getTime());
  };
  return (
    <Card
      title="Clock"
      about="See a trial end, a term renew or a seat fall idle. The clock can’t be put back."
    >
      <ErrorNotice error={error} />
      <Group>
        <Text mr="auto">It is {t.moment(new Date(now()).toISOString())} in the demo.</Text>
        {Object.entries(steps).map(([name, step]) => (
          <Button key={name} variant="default" aria-busy={busy} onClick={() => run(() => move(step))}>
            {name}
          </Button>
        ))}
      </Group>
    </Card>
  );
}
