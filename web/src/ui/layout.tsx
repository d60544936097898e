import { Container, Group, Paper, Skeleton, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { embedded } from "../api/origin";
import { product } from "../api/product";
import { refresh } from "../api/refresh";
import { useWords } from "../language/useWords";
import { SmallButton } from "./controls";
import { Emblem, ErrorNotice, type Tone } from "./marks";

// The host's page has its own title and first heading.
const topLevel = embedded ? 2 : 1;

function useTitle(...parts: (string | undefined)[]) {
  useDocumentTitle(embedded ? "" : [...parts, product.name].filter(Boolean).join(" · "));
}

interface HeadingProps {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
}

function Heading({ order, size, title, about, actions }: HeadingProps & { order: 1 | 2; size?: "h1" }) {
  return (
    <Group justify="space-between" gap="sm">
      <Stack gap={2} flex="1 1 240px">
        <Title order={order} size={size}>
          {title}
        </Title>
        {about && <Text c="dimmed">{about}</Text>}
      </Stack>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

export function PageHeading({ within, ...heading }: HeadingProps & { within?: string }) {
  useTitle(heading.title, within);
  return <Heading order={topLevel} size="h1" {...heading} />;
}

/** A page that is no group's, as one centred column. */
export function ColumnPage({ width, lang, children }: { width: number; lang?: string; children: ReactNode }) {
  return (
    <Container id="content" tabIndex={-1} lang={lang} size={width} py={40}>
      <Stack gap="lg">{children}</Stack>
    </Container>
  );
}

export function Card({ children, ...heading }: HeadingProps & { children: ReactNode }) {
  return (
    <Paper component="section" aria-label={heading.title} p="lg">
      <Stack>
        <Heading order={2} {...heading} />
        {children}
      </Stack>
    </Paper>
  );
}

interface MessageProps {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

function Message({ icon, tone, title, action, children, order }: MessageProps & { order: 1 | 2 }) {
  return (
    <Stack align="center" ta="center" gap="xs" px="lg" py={44}>
      <Emblem icon={icon} tone={tone} />
      <Title order={order} fz={order === 1 ? "xl" : "md"} mt={6}>
        {title}
      </Title>
      <Text c="dimmed" maw={400}>
        {children}
      </Text>
      {action && (
        <Stack mt="sm" align="center">
          {action}
        </Stack>
      )}
    </Stack>
  );
}

export function Empty(props: MessageProps) {
  return <Message order={2} {...props} />;
}

/** A whole page that says one thing. */
export function MessagePage(props: MessageProps) {
  useTitle(props.title);
  return (
    <Paper
      id="content"
      tabIndex={-1}
      w="calc(100% - 32px)"
      maw={480}
      mx="auto"
      mt={embedded ? 0 : "10vh"}
      radius="lg"
    >
      <Message order={topLevel} {...props} />
    </Paper>
  );
}

/** Stands in for data that has not arrived, or says why it won't. */
export function Pending({ error }: { error?: unknown }) {
  const t = useWords();
  if (error) {
    const retry = <SmallButton onClick={refresh}>{t("common.tryAgain")}</SmallButton>;
    return (
      <Stack p="md">
        <ErrorNotice error={error} action={retry} />
      </Stack>
    );
  }
  return (
    <Stack p="md" gap="lg" role="status" aria-label={t("common.loading")}>
      {["40%", "55%", "35%"].map((width) => (
        <Group key={width} wrap="nowrap">
          <Skeleton circle height={34} />
          <Skeleton height={12} width={width} />
        </Group>
      ))}
    </Stack>
  );
}
