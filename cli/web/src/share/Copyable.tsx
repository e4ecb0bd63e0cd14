import "./copyable.css";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../say";
import { Button } from "../ui";

/** A text with a button that copies it. */
export function Copyable(props: {
  kind: "link" | "position" | "emoji";
  label: string;
  text: string;
  onStatus: (status: string) => void;
}): JSX.Element {
  const { kind, label, text, onStatus } = props;
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      onStatus(t("site-copied", { field: kind }));
    } catch {
      field.current?.focus();
      onStatus(t("site-copy-refused"));
    }
  };
  const shown = {
    ref: field,
    id,
    readOnly: true,
    value: text,
    onFocus: () => field.current?.select(),
  };
  return (
    <div class="share-field">
      <label for={id}>{label}</label>
      {kind === "emoji" ? <textarea {...shown} rows={1} wrap="off" /> : <input {...shown} />}
      <Button
        icon="copy"
        aria-label={t("site-copy-field", { field: kind })}
        onClick={() => void copy()}
      >
        {t("site-copy")}
      </Button>
    </div>
  );
}

/** Hands a link to another app, where the device can. */
export function SendButton({ link }: { link: string }): JSX.Element | null {
  // It also fails when the user thinks better of it.
  const send = (): void => void navigator.share({ url: link }).catch(() => undefined);
  return "share" in navigator ? (
    <Button variant="primary" icon="share" onClick={send}>
      {t("site-send-link")}
    </Button>
  ) : null;
}
