import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./widgets/icon.tsx";

/** The page follows the system's theme until this is pressed. */
export function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(localStorage.getItem("theme"));
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? "";
  }, [chosen]);

  const toggle = (): void => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = chosen === null || chosen === system ? { dark: "light", light: "dark" }[system] : null;
    if (next === null) localStorage.removeItem("theme");
    else localStorage.setItem("theme", next);
    setChosen(next);
  };
  const label = "Switch between light and dark";
  return (
    <button type="button" class="quiet" aria-label={label} title={label} onClick={toggle}>
      <Icon name="moon" />
    </button>
  );
}
