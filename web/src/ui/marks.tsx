import { Group, Text, type TextProps } from "@mantine/core";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { messageOf, type Named } from "../api/errors";
import { useWords } from "../language/useWords";
import css from "./marks.module.css";

export type Tone = "neutral" | "good" | "warn" | "bad" | "info";

export function Tag({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={css.tag} data-tone={tone}>
      {children}
    </span>
  );
}

export function Emblem({ icon: Icon, tone = "neutral" }: { icon: LucideIcon; tone?: Tone }) {
  return (
    <div className={css.emblem} data-tone={tone}>
      <Icon size={22} />
    </div>
  );
}

const noticeIcons = { neutral: Info, info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  tone: Tone;
  role?: "status" | "alert";
  action?: ReactNode;
  corner?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, role = "status", action, corner, children }: NoticeProps) {
  const Icon = noticeIcons[tone];
  return (
    <div className={css.notice} data-tone={tone} role={role}>
      <Icon size={18} />
      <div className={css.noticeBody}>
        <div>{children}</div>
        {action}
      </div>
      {corner}
    </div>
  );
}

interface ErrorNoticeProps {
  error: unknown;
  subjects?: Named[];
  action?: ReactNode;
}

export function ErrorNotice({ error, subjects, action }: ErrorNoticeProps) {
  const t = useWords();
  return error ? (
    <Notice tone="bad" action={action}>
      {messageOf(t, error, subjects)}
    </Notice>
  ) : null;
}

const graphemes = new Intl.Segmenter();

export function Avatar({ name, size = 34, square }: { name: string; size?: number; square?: boolean }) {
  const hue = new TextEncoder().encode(name).reduce((sum, byte) => (sum * 31 + byte) % 360, 0);
  return (
    <span
      aria-hidden
      className={css.avatar}
      data-square={square}
      data-initial={graphemes.segment(name.trim()).containing(0)?.segment.toUpperCase()}
      style={{ "--size": `${size}px`, "--hue": hue } as CSSProperties}
    />
  );
}

interface UserLabelProps {
  user: { name: string; username: string; bot?: boolean };
  suspended?: boolean;
  you?: boolean;
  managed?: boolean | null;
}

export function UserLabel({ user, suspended, you, managed }: UserLabelProps) {
  const t = useWords();
  return (
    <Group gap="sm" wrap="nowrap">
      <Avatar name={user.name} square={user.bot || undefined} />
      <div>
        <Text fw={550} lh={1.35}>
          <bdi>{user.name}</bdi> {you && <Tag>{t("person.you")}</Tag>}{" "}
          {user.bot && <Tag>{t("person.bot")}</Tag>}{" "}
          {managed && <Tag tone="info">{t("person.fromDirectory")}</Tag>}{" "}
          {suspended && <Tag tone="bad">{t("person.suspended")}</Tag>}
        </Text>
        {user.username && (
          <Caption lineClamp={1} title={user.username} style={{ wordBreak: "break-all" }}>
            <bdi className={css.username}>{user.username}</bdi>{" "}
          </Caption>
        )}
      </div>
    </Group>
  );
}

/** A small, quiet line under or beside the main text. */
export function Caption(props: TextProps & { title?: string; children: ReactNode }) {
  return <Text size="xs" c="dimmed" {...props} />;
}

export function DayOrNever({ date }: { date?: string | null }) {
  const t = useWords();
  return date ? t.day(date) : <Quiet>{t("date.never")}</Quiet>;
}

export function Quiet({ children }: { children: ReactNode }) {
  return (
    <Text span inherit c="dimmed">
      {children}
    </Text>
  );
}
