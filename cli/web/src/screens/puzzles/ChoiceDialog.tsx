import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Difficulty, type ThemeView, wasm } from "../../engine";
import type { PuzzleChoice } from "../../engine/protocol";
import { FIRST_CHOICE, progress } from "../../storage/puzzles";
import { Button, Choice, Dialog, Icon } from "../../ui";

export const DIFFICULTIES: Record<Difficulty, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
};

const SIZES: Record<string, string> = {
  "7x6": "7 × 6, the standard board",
  "6x5": "6 × 5",
  "8x7": "8 × 7",
  "9x7": "9 × 7",
  "9x6c5": "9 × 6, five in a row",
};

const ANY_THEME: ThemeView = { name: "", title: "Any theme", summary: "The themes take turns." };
const THEMES = [ANY_THEME, ...wasm.puzzleThemes()];

/** "Easy · Odd threat". */
export function describeChoice({ size, difficulty, theme }: PuzzleChoice): string {
  const level = (DIFFICULTIES as Record<string, string>)[difficulty] ?? "Any difficulty";
  const title = THEMES.find(({ name }) => name === theme)?.title ?? theme;
  const board = size !== FIRST_CHOICE.size && (SIZES[size] ?? size);
  return [level, title, board].filter(Boolean).join(" · ");
}

interface ChoiceDialogProps {
  choice: PuzzleChoice;
  onChoose: (choice: PuzzleChoice) => void;
  onClose: () => void;
}

/** Which puzzles come next. */
export function ChoiceDialog({ choice, onChoose, onClose }: ChoiceDialogProps): JSX.Element {
  const [draft, setDraft] = useState(choice);
  const solved = progress.value.themes;
  const levels = Object.entries({ "": "Any", ...DIFFICULTIES });
  const start = (
    <Button variant="primary" icon="puzzles" onClick={() => onChoose(draft)}>
      Get a puzzle
    </Button>
  );
  return (
    <Dialog title="Choose puzzles" onClose={onClose} actions={start}>
      <Choice
        legend="Difficulty"
        options={levels.map(([value, label]) => ({ value, label }))}
        value={draft.difficulty}
        onChange={(difficulty) => setDraft({ ...draft, difficulty })}
      />
      <label class="puzzle-size">
        <span>Board</span>
        <select
          value={draft.size}
          onChange={(event) => setDraft({ ...draft, size: event.currentTarget.value })}
        >
          {Object.entries(SIZES).map(([size, label]) => (
            <option key={size} value={size}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <fieldset class="puzzle-themes">
        <legend>Theme</legend>
        {THEMES.map(({ name, title, summary }) => (
          <label key={name}>
            <input
              type="radio"
              name="theme"
              checked={name === draft.theme}
              onChange={() => setDraft({ ...draft, theme: name })}
            />
            <span>
              <strong>{title}</strong> <span class="faint">{summary}</span>
            </span>
            {!!solved[name] && (
              <span class="puzzle-solved">
                <Icon name="check" />
                {solved[name]} <span class="visually-hidden">solved</span>
              </span>
            )}
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
