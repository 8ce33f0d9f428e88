import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "./card.tsx";

interface Props {
  readonly title: string;
  /** The label of the button that submits. */
  readonly action: string;
  readonly dangerous?: boolean;
  /** If this rejects, the dialog stays open with the reason and all that was typed. */
  readonly submit: (form: FormData) => Promise<void>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal form. The browser's own dialog keeps the focus inside, closes on Escape, and gives the focus back. */
export function FormDialog({ title, action, dangerous, submit, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const onSubmit = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      await submit(new FormData(event.currentTarget));
      dialog.current?.close();
    } catch (error) {
      setProblem((error as Error).message);
    }
    setBusy(false);
  };

  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form onSubmit={onSubmit}>
        <h2>{title}</h2>
        {children}
        {problem && <Problem>{problem}</Problem>}
        <footer>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class={dangerous ? "danger" : "primary"} aria-disabled={busy}>
            {action}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
