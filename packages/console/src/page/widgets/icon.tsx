import type { JSX } from "preact";

const OUTLINES = {
  contrast: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zv12M8 5h5M8 8h6M8 11h5",
  folder: "M2 4a1 1 0 0 1 1-1h3l1.5 2H13a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z",
  leaf: "M4 2h5l3 3v9H4zM9 2v3h3",
  lock: "M3.5 7h9v7h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  up: "M8 13V3M4 7l4-4 4 4",
};

export function Icon({ name }: { name: keyof typeof OUTLINES }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
