import type { JSX } from "preact";

const OUTLINES = {
  moon: "M14 9.5A6.2 6.2 0 1 1 6.5 2 5 5 0 0 0 14 9.5z",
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
