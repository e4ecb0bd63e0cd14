import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Outcome } from "../engine";
import { t } from "../say";
import { download } from "../share/files";
import { Button } from "../ui";
import { exportBackup, importBackup } from "./backup";

/** Exports and imports a backup, and gives `onDone` a sentence about how that went. */
export function BackupButtons(props: { onDone: (outcome: Outcome<string>) => void }): JSX.Element {
  const { onDone } = props;
  const picker = useRef<HTMLInputElement>(null);
  const onExport = (): void =>
    onDone({ ok: true, value: t("site-exported", { name: download(exportBackup(), "json") }) });
  const onImport = async (file: File): Promise<void> => {
    const outcome = await importBackup(file);
    if (!outcome.ok) return onDone(outcome);
    onDone({ ok: true, value: t("site-imported", { count: outcome.value }) });
  };
  return (
    <div class="past-games-backup row">
      <Button icon="download" onClick={onExport}>
        {t("site-export")}
      </Button>
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {t("site-import")}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void onImport(file);
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
