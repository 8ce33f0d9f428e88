import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SAMPLES_KEPT, type Sample } from "../../api.ts";
import { time } from "../format.ts";
import { Card } from "./card.tsx";

interface Props {
  readonly title: string;
  readonly samples: readonly Sample[];
  /** The field behind each line, by its label. */
  readonly lines: Readonly<Record<string, keyof Sample>>;
  readonly format: (value: number) => string;
  /** For values whose spikes would flatten everything else. */
  readonly logarithmic?: boolean;
}

const LAST = SAMPLES_KEPT - 1;
const LOGARITHMIC_FLOOR = 0.1;

/** The last two minutes, newest at the right. The legend gives the values under the pointer, or the latest. */
export function Chart({ title, samples, lines, format, logarithmic }: Props): JSX.Element {
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const firstX = SAMPLES_KEPT - samples.length;
  const shown = samples[(pointedAt ?? LAST) - firstX];
  const fields = Object.values(lines);
  const largest = Math.max(1, ...samples.flatMap((sample) => fields.map((field) => sample[field] ?? 0)));
  const { ticks, heightOf } = logarithmic ? logarithmicScale(largest) : linearScale(largest);
  const yOf = (value: number): number => 100 - 100 * heightOf(value);

  // A second without a value leaves a gap, and "h0" keeps a lone point visible.
  const trace = (field: keyof Sample): string =>
    samples
      .map((sample, index) => {
        const value = sample[field];
        if (value === null) return "";
        const joined = (samples[index - 1]?.[field] ?? null) !== null;
        return `${joined ? "L" : "M"}${firstX + index} ${yOf(value)}h0`;
      })
      .join("");

  const point = (event: JSX.TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    setPointedAt(Math.round((LAST * (event.clientX - left)) / width));
  };

  const legend = Object.entries(lines).map(([label, field], index) => {
    const value = shown?.[field] ?? null;
    return (
      <span key={label} class={`dot line-${index}`}>
        {label} <b>{value === null ? "–" : format(value)}</b>
      </span>
    );
  });

  return (
    <Card title={title} aside={legend}>
      <div class="chart">
        <div class="y-axis">
          {ticks.map((tick) => (
            <span key={tick}>{format(tick)}</span>
          ))}
        </div>
        <svg
          viewBox={`0 0 ${LAST} 100`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`${title} over the last two minutes`}
          onPointerMove={point}
          onPointerLeave={() => setPointedAt(null)}
        >
          <path class="rule" d={ticks.map((tick) => `M0 ${yOf(tick)}H${LAST}`).join("")} />
          {pointedAt !== null && <path class="rule" d={`M${pointedAt} 0V100`} />}
          {fields.map((field, index) => (
            <path key={field} class={`trace line-${index}`} d={trace(field)} />
          ))}
        </svg>
        <div class="x-axis">
          <span>2 min ago</span>
          <span>{pointedAt !== null && shown ? time(shown.timeMs) : "now"}</span>
        </div>
      </div>
    </Card>
  );
}

interface Scale {
  /** From the top down, evenly spaced. */
  readonly ticks: readonly number[];
  /** From 0 to 1. */
  heightOf(value: number): number;
}

function linearScale(largest: number): Scale {
  const power = 10 ** Math.floor(Math.log10(largest));
  const top = power * ([1, 2, 4, 6].find((step) => step * power >= largest) ?? 10);
  return { ticks: [top, top / 2, 0], heightOf: (value) => value / top };
}

function logarithmicScale(largest: number): Scale {
  const decades = Math.ceil(Math.log10(largest / LOGARITHMIC_FLOOR));
  return {
    ticks: Array.from({ length: decades + 1 }, (_, index) => LOGARITHMIC_FLOOR * 10 ** (decades - index)),
    heightOf: (value) => Math.max(0, Math.log10(value / LOGARITHMIC_FLOOR)) / decades,
  };
}
