import "./settings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DiscIcon, type Side } from "../board";
import { LANGUAGES, t } from "../say";
import { type Settings, settings } from "../storage";
import { COLOURS } from "../storage/looks";
import { Button, Choice, Dialog } from "../ui";
import { NameField } from "./NameField";

/** The user's name, language, discs, sounds and way of moving. */
export default function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const all = settings.value;
  const change = (part: Partial<Settings>): void => settings.update((old) => ({ ...old, ...part }));
  const words = JSON.stringify([all.language, all.redDiscs, all.yellowDiscs]);
  const [wordsBefore] = useState(words);
  // Labels are worded once, as the site loads. The game and the address outlast a reload.
  const close = (): void => (words === wordsBefore ? onClose() : location.reload());

  const discs = (side: Side, legend: string): JSX.Element => (
    <Choice<string>
      legend={legend}
      options={COLOURS[side].map((colour) => ({
        value: colour,
        label: t("site-colour", { colour }),
        picture: (
          <span class="settings-disc" {...{ [`data-${side}`]: colour }}>
            <DiscIcon side={side} />
          </span>
        ),
      }))}
      value={all[`${side}Discs`]}
      onChange={(colour) => change({ [`${side}Discs`]: colour })}
    />
  );
  const done = (
    <Button variant="primary" onClick={close}>
      {t("site-done")}
    </Button>
  );
  return (
    <Dialog title={t("site-settings")} onClose={close} actions={done}>
      <NameField setting="name" label={t("site-your-name")} />
      <label class="field">
        <span class="field-name">{t("site-language")}</span>
        <select
          value={all.language}
          onChange={(event) => change({ language: event.currentTarget.value })}
        >
          <option value="">{t("site-language-of-browser")}</option>
          {LANGUAGES.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {new Intl.DisplayNames(tag, { type: "language" }).of(tag)}
            </option>
          ))}
        </select>
      </label>
      <p class="faint">{t("site-translations")}</p>
      {discs("red", t("site-first-discs"))}
      {discs("yellow", t("site-second-discs"))}
      <Choice
        legend={t("site-confirm")}
        options={CONFIRMING}
        value={all.confirm}
        onChange={(confirm) => change({ confirm })}
      />
      <label class="check">
        <input
          type="checkbox"
          role="switch"
          checked={all.sounds}
          onChange={() => change({ sounds: !all.sounds })}
        />
        {t("site-sounds")}
      </label>
    </Dialog>
  );
}

const CONFIRMING = (["never", "narrow", "always"] as const).map((when) => ({
  value: when,
  label: t("site-confirm-when", { when }),
}));
