import type { JSX } from "preact";

interface Props<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Option;
  readonly onChoose: (option: Option) => void;
}

/** A row of buttons of which one is pressed. */
export function Choice<Option extends string>({ label, options, chosen, onChoose }: Props<Option>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === chosen} onClick={() => onChoose(option)}>
          {option}
        </button>
      ))}
    </fieldset>
  );
}
