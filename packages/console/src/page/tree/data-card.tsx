import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { NodeData } from "../../api.ts";
import { fromBase64, hexDump, indentJson, isReadable, toText } from "../bytes.ts";
import { Card, Empty } from "../widgets/card.tsx";
import { Choice } from "../widgets/choice.tsx";

type Form = "Text" | "JSON" | "Hex";

// Laying out megabytes of text would hold the page up.
const PREVIEW_CHARACTERS = 100_000;

export function DataCard({ content }: { content: NodeData | null }): JSX.Element {
  const [chosen, choose] = useState<Form | null>(null);
  const [whole, setWhole] = useState(false);
  const data = content?.data ?? "";
  const { form, text } = useMemo(() => present(fromBase64(data), chosen), [data, chosen]);

  if (data === "") {
    return <Card title="Data">{content && <Empty>{content.data === null ? "No data (null)." : "Empty."}</Empty>}</Card>;
  }
  const cut = !whole && text !== null && text.length > PREVIEW_CHARACTERS;
  const choice = <Choice<Form> label="Show as" options={["Text", "JSON", "Hex"]} chosen={form} onChoose={choose} />;
  return (
    <Card title="Data" aside={choice}>
      {text === null ? <Empty>This is not JSON.</Empty> : <pre>{cut ? text.slice(0, PREVIEW_CHARACTERS) : text}</pre>}
      {cut && (
        <footer>
          <span class="muted">Only the start is shown.</span>
          <button type="button" onClick={() => setWhole(true)}>
            Show all
          </button>
        </footer>
      )}
    </Card>
  );
}

/** In the chosen form, or else the one that suits the data. */
function present(bytes: Uint8Array, chosen: Form | null): { form: Form; text: string | null } {
  const text = toText(bytes);
  if (chosen === "Hex" || (chosen === null && !isReadable(text))) return { form: "Hex", text: hexDump(bytes) };
  const json = chosen === "Text" ? null : indentJson(text);
  return chosen === "JSON" || json?.includes("\n") ? { form: "JSON", text: json } : { form: "Text", text };
}
