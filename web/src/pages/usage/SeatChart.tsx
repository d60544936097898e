import { useElementSize } from "@mantine/hooks";
import { useState } from "react";
import { dayLength } from "../../api/clock";
import type { SeatDay } from "../../gql/graphql";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import css from "./usage.module.css";

const height = 150;
const plot = { top: 8, bottom: height - 22 };

/** Round values from zero to at least `highest`, about four of them. */
function ticksUpTo(highest: number) {
  const rough = Math.max(highest / 4, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((multiple) => multiple * unit >= rough) ?? 10);
  return Array.from({ length: Math.ceil(Math.max(highest, 1) / step) + 1 }, (_, index) => index * step);
}

const reading = (t: Words, { day: date, used, purchased }: SeatDay) =>
  purchased == null
    ? t("chart.used", { date: t.day(date), used })
    : t("chart.usedAndBought", { date: t.day(date), used, purchased });

/** Seats used against seats bought, as steps: a count holds until the next day with a change. */
export function SeatChart({ days }: { days: SeatDay[] }) {
  const t = useWords();
  const { ref, width } = useElementSize<HTMLDivElement>();
  const [pointed, point] = useState<string>();
  const first = days[0];
  const last = days.at(-1);
  if (!first || !last) return null;

  const ticks = ticksUpTo(Math.max(...days.flatMap(({ used, purchased }) => [used, purchased ?? 0])));
  const top = ticks.at(-1) ?? 1;
  const left = 10 + 7 * t.number(top).length;
  const start = Date.parse(first.day);
  const perDay = Math.max(width - left, 0) / ((Date.parse(last.day) - start) / dayLength + 1);
  const x = (date: string) => left + ((Date.parse(date) - start) / dayLength) * perDay;
  const y = (seats: number) => plot.bottom - (seats / top) * (plot.bottom - plot.top);

  // Each day shows its own peak, then falls to its closing count for the quiet days after it.
  const usedSteps = days.map(
    (d) => `H${x(d.day)}V${y(d.used)}h${perDay}${d === last ? "" : `V${y(d.closing)}`}`,
  );
  const used = `M${left},${y(first.used)}${usedSteps.join("")}`;
  const bought = days
    .filter(({ purchased }) => purchased != null)
    .map((d, index) =>
      index === 0 ? `M${x(d.day)},${y(d.purchased ?? 0)}` : `H${x(d.day)}V${y(d.purchased ?? 0)}`,
    )
    .join("");
  const shown = days.find((d) => d.day === pointed) ?? last;

  return (
    <div ref={ref}>
      <svg
        className={css.chart}
        height={height}
        role="img"
        aria-label={t("chart.label", { first: reading(t, first), last: reading(t, last) })}
        onPointerMove={({ clientX, currentTarget }) =>
          point(days.findLast((d) => x(d.day) <= clientX - currentTarget.getBoundingClientRect().left)?.day)
        }
        onPointerLeave={() => point(undefined)}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={left} x2={width} y1={y(tick)} y2={y(tick)} />
            <text x={left - 8} y={y(tick) + 4} textAnchor="end">
              {t.number(tick)}
            </text>
          </g>
        ))}
        <path className={css.area} d={`${used}V${plot.bottom}H${left}Z`} />
        {bought && <path className={css.bought} d={`${bought}H${width}`} />}
        <path className={css.used} d={used} />
        <circle className={css.dot} cx={x(shown.day) + perDay / 2} cy={y(shown.used)} r={5} />
        <text x={left} y={height - 4}>
          {t.day(first.day)}
        </text>
        <text x={width} y={height - 4} textAnchor="end">
          {t("chart.today")}
        </text>
      </svg>
      <div className={css.legend}>
        <span className={css.key} data-paint="taken">
          {t("chart.seatsUsed")}
        </span>
        {bought && (
          <span className={css.key} data-paint="limit">
            {t("chart.seatsBought")}
          </span>
        )}
        <span className={css.reading}>{reading(t, shown)}</span>
      </div>
    </div>
  );
}
