import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { outcomeOf, type ThemeView, wasm, worded } from "../../engine";
import type { PuzzleChoice } from "../../engine/protocol";
import { t } from "../../say";
import { FIRST_CHOICE, progress } from "../../storage/puzzles";
import { Button, Choice, Dialog, Icon } from "../../ui";

const SIZES: Record<string, string> = {
  "7x6": t("site-puzzle-size", { width: 7, height: 6, kind: "standard" }),
  "6x5": t("site-puzzle-size", { width: 6, height: 5, kind: "other" }),
  "8x7": t("site-puzzle-size", { width: 8, height: 7, kind: "other" }),
  "9x7": t("site-puzzle-size", { width: 9, height: 7, kind: "other" }),
  "9x6c5": t("site-puzzle-size", { width: 9, height: 6, kind: "five" }),
};

const ANY_THEME: ThemeView = {
  name: "",
  title: t("site-puzzle-any-theme"),
  summary: t("site-puzzle-any-theme-summary"),
};
const THEMES = [ANY_THEME, ...worded(wasm.puzzleThemes())];

/** "Easy · Odd threat". */
export function describeChoice({ size, difficulty, theme }: PuzzleChoice): string {
  const level = t("site-puzzle-level", { difficulty });
  const title = THEMES.find(({ name }) => name === theme)?.title ?? theme;
  const board = size !== FIRST_CHOICE.size && (SIZES[size] ?? size);
  return [level, title, board].filter(Boolean).join(" · ");
}

function difficultiesOf(theme: string, size: string): string[] {
  const outcome = outcomeOf(() => wasm.puzzleDifficulties(theme, size));
  return outcome.ok ? outcome.value : [];
}

/** The choice, less a theme that its board lacks, or a difficulty that its theme lacks. */
function possible(choice: PuzzleChoice): PuzzleChoice {
  const theme = difficultiesOf(choice.theme, choice.size).length > 0 ? choice.theme : "";
  const has = difficultiesOf(theme, choice.size).includes(choice.difficulty);
  return { ...choice, theme, difficulty: has ? choice.difficulty : "" };
}

interface ChoiceDialogProps {
  choice: PuzzleChoice;
  onChoose: (choice: PuzzleChoice) => void;
  onClose: () => void;
}

/** Which puzzles come next. */
export function ChoiceDialog({ choice, onChoose, onClose }: ChoiceDialogProps): JSX.Element {
  const [wish, setDraft] = useState(choice);
  const draft = possible(wish);
  const themes = THEMES.filter(({ name }) => difficultiesOf(name, draft.size).length > 0);
  const solved = progress.value.themes;
  const levels = difficultiesOf(draft.theme, draft.size).map((value) => ({
    value,
    label: t("site-puzzle-level", { difficulty: value }),
  }));
  const start = (
    <Button variant="primary" icon="puzzles" onClick={() => onChoose(draft)}>
      {t("site-puzzle-get")}
    </Button>
  );
  return (
    <Dialog title={t("site-puzzle-choose")} onClose={onClose} actions={start}>
      <Choice
        legend={t("site-puzzle-difficulty")}
        options={[{ value: "", label: t("site-puzzle-any-level") }, ...levels]}
        value={draft.difficulty}
        onChange={(difficulty) => setDraft({ ...wish, difficulty })}
      />
      <label class="puzzle-size">
        <span class="field-name">{t("site-puzzle-board")}</span>
        <select
          value={draft.size}
          onChange={(event) => setDraft({ ...wish, size: event.currentTarget.value })}
        >
          {Object.entries(SIZES).map(([size, label]) => (
            <option key={size} value={size}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <fieldset class="puzzle-themes">
        <legend>{t("site-puzzle-theme")}</legend>
        {themes.map(({ name, title, summary }) => (
          <label key={name}>
            <input
              type="radio"
              name="theme"
              checked={name === draft.theme}
              onChange={() => setDraft({ ...wish, theme: name })}
            />
            <span>
              <strong>{title}</strong> <span class="faint">{summary}</span>
            </span>
            {!!solved[name] && (
              <span class="puzzle-solved">
                <Icon name="check" />
                {solved[name]} <span class="visually-hidden">{t("site-puzzle-theme-solved")}</span>
              </span>
            )}
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
