import { Text } from "@mantine/core";
import { useWords } from "../../language/useWords";
import css from "./usage.module.css";

export interface Figure {
  label: string;
  value: number | null | undefined;
  note?: string;
  /** Figures with a paint make up the bar. */
  paint?: "taken" | "held" | "free";
  alarming?: boolean;
}

export function SeatBar({ parts }: { parts: Figure[] }) {
  const t = useWords();
  const painted = parts.filter(({ paint, value }) => paint && value);
  return (
    <div
      className={css.bar}
      role="img"
      aria-label={
        t.series(
          painted.map(({ label, value }) => t("common.labelled", { label, value: t.number(value ?? 0) })),
        ) || t("figure.noSeats")
      }
    >
      {painted.map(({ label, value, paint }) => (
        <div key={label} data-paint={paint} style={{ flexGrow: value ?? 0 }} />
      ))}
    </div>
  );
}

export function Figures({ figures }: { figures: Figure[] }) {
  const t = useWords();
  return (
    <dl className={css.figures}>
      {figures.map(({ label, value, note, paint, alarming }) => (
        <div key={label}>
          <dt className={paint && css.key} data-paint={paint}>
            {label}
          </dt>
          <dd className={css.value} style={{ color: alarming ? "var(--bad)" : undefined }}>
            {value == null ? "–" : t.number(value)}
          </dd>
          <Text component="dd" size="xs" c="dimmed">
            {note}
          </Text>
        </div>
      ))}
    </dl>
  );
}
