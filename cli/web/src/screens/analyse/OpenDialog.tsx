import "./open.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MiniBoard } from "../../board";
import type { InputOptions, OpenedPosition, OpeningRemark, RemedyView } from "../../engine";
import { t } from "../../say";
import { useReply } from "../../share/formats";
import { summarize } from "../../share/summary";
import { Button, Dialog, Icon } from "../../ui";
import { fromFile, fromText, type Input, read } from "./input";

const TYPING_DELAY_MS = 150;
/** A longer text would make its field slow, so only its length is shown. */
const LONGEST_SHOWN = 20_000;
const PAGE = 12;

interface OpenDialogProps {
  input: Input;
  onInput: (input: Input) => void;
  onOpen: (saved: string, remark: { aside: string }) => void;
  onClose: () => void;
}

/** Reads a text as it is typed, and offers the positions in it. */
export function OpenDialog({ input, onInput, onOpen, onClose }: OpenDialogProps): JSX.Element {
  const { text, isWhole } = input;
  const id = useId();
  const sizeField = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState("");
  // The remedies belong to the text for which they were pressed.
  const [pressed, setPressed] = useState({ text, remedies: [] as RemedyView[] });
  const chosen = pressed.text === text ? pressed.remedies : [];
  const [count, setCount] = useState(PAGE);
  /** The text for which Open was pressed before it had been read. */
  const [hurried, setHurried] = useState<string>();

  const options: InputOptions = size.trim() ? { size } : {};
  for (const remedy of chosen) Object.assign(options, remedy.options);
  const { reply, isStale, retry } = useReply(
    () => (text.trim() ? read(text, options) : undefined),
    [text, JSON.stringify(options)],
    isWhole ? 0 : TYPING_DELAY_MS,
  );
  const { positions = [], remarks = [], otherReading } = reply?.ok && text ? reply.value : {};
  const refusal = input.refusal ?? (reply?.ok === false && text ? reply.refusal : undefined);
  const only = positions.length === 1 ? positions[0] : undefined;

  const take = ({ saved, aside }: OpenedPosition): void => {
    onClose();
    onOpen(saved, { aside: aside ?? "" });
  };
  const submit = (): void => (isStale ? setHurried(text) : only && take(only));
  useLayoutEffect(() => {
    const isUntouched = isWhole && pressed.remedies.length === 0 && size === "";
    if (!isStale && only && remarks.length === 0 && (isUntouched || hurried === text)) take(only);
  }, [isStale, reply]);
  const choose = (remedies: RemedyView[]): void => {
    setPressed({ text, remedies });
    onInput({ ...input, isWhole: false });
    outcome.current?.focus();
  };
  /** A remedy takes the place of one that sets the same option. */
  const press = (remedy: RemedyView): void => {
    const isKept = ({ options }: RemedyView): boolean =>
      Object.keys(options).every((name) => !(name in remedy.options));
    choose([...chosen.filter(isKept), remedy]);
  };

  const actions = (
    <>
      <Button icon="paste" onClick={() => picker.current?.click()}>
        {t("site-open-file")}
      </Button>
      <Button variant="primary" disabled={!text.trim() || (!isStale && !only)} onClick={submit}>
        {t("site-analyse-open")}
      </Button>
    </>
  );
  const isShown = text.length <= LONGEST_SHOWN;
  return (
    <Dialog title={t("site-open")} onClose={onClose} actions={actions}>
      <div class="open-field">
        <label for={id}>{input.file ?? t("site-open-field")}</label>
        <textarea
          id={id}
          rows={text.includes("\n") ? 5 : 2}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autofocus={!isWhole}
          placeholder={isShown ? "44533" : t("site-open-length", { count: text.length })}
          value={isShown ? text : ""}
          onInput={(event) => onInput(fromText(event.currentTarget.value))}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text/plain") ?? "";
            if (pasted.length <= LONGEST_SHOWN) return;
            event.preventDefault();
            onInput(fromText(pasted));
          }}
          onKeyDown={(event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
          }}
        />
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void fromFile(file).then((next) => onInput({ ...next, isWhole: false }));
          currentTarget.value = "";
        }}
      />
      <label class="open-size">
        <span class="faint">{t("site-open-size")}</span>
        <input
          ref={sizeField}
          placeholder="7x6"
          maxLength={12}
          autocapitalize="off"
          value={size}
          onInput={(event) => setSize(event.currentTarget.value)}
        />
      </label>
      {chosen.length > 0 && (
        <div class="row">
          {chosen.map((remedy) => (
            <Button
              key={remedy.label}
              icon="close"
              aria-pressed="true"
              onClick={() => choose(chosen.filter((other) => other !== remedy))}
            >
              {remedy.label}
            </Button>
          ))}
        </div>
      )}
      <div ref={outcome} class="open-outcome stack" role="status" aria-busy={isStale} tabIndex={-1}>
        {refusal && (
          <Remark remark={{ text: refusal, isRefusal: true }}>
            {reply?.canRetry && <Button onClick={retry}>{t("site-try-again")}</Button>}
          </Remark>
        )}
        {remarks.map((remark) => (
          <Remark key={remark.text} remark={remark}>
            {remark.remedies.map((remedy) => (
              <Button key={remedy.label} onClick={() => press(remedy)}>
                {remedy.label}
              </Button>
            ))}
            {remark.wantsSize && (
              <Button onClick={() => sizeField.current?.focus()}>
                {t("site-open-other-size")}
              </Button>
            )}
          </Remark>
        ))}
        {only && <Preview position={only} />}
        {only && otherReading && (
          <Button variant="quiet" icon="swap" onClick={() => press(otherReading)}>
            {otherReading.label}
          </Button>
        )}
        {positions.length > 1 && <p>{t("site-open-choose", { count: positions.length })}</p>}
        {isStale && !reply && text.trim() && <p class="faint">{t("site-open-reading")}</p>}
      </div>
      {positions.length > 1 && (
        <div class="open-choices">
          {positions.slice(0, count).map((position, index) => (
            <button key={index} type="button" onClick={() => isStale || take(position)}>
              <Preview
                position={position}
                name={t("site-open-choice", { number: index + 1, line: position.line })}
              />
            </button>
          ))}
        </div>
      )}
      {positions.length > count && (
        <Button onClick={() => setCount(count + 4 * PAGE)}>{t("site-show-more")}</Button>
      )}
    </Dialog>
  );
}

function Remark(props: {
  remark: Pick<OpeningRemark, "text" | "isRefusal">;
  children: ComponentChildren;
}): JSX.Element {
  const { text, isRefusal } = props.remark;
  return (
    <div class="remark" data-tone={isRefusal ? "bad" : "caution"}>
      <Icon name={isRefusal ? "warning" : "info"} />
      <p>{text}</p>
      <div class="row">{props.children}</div>
    </div>
  );
}

function Preview({
  position,
  name,
}: {
  position: OpenedPosition;
  name?: string;
}): JSX.Element | null {
  const summary = useMemo(() => summarize(position.saved), [position.saved]);
  if (!summary.ok) return null;
  const { board, title, detail } = summary.value;
  return (
    <span class="open-preview">
      <MiniBoard {...board} />
      <span>
        <b>{name ?? title}</b> <span class="faint">{name ? `${title}, ${detail}` : detail}</span>
      </span>
    </span>
  );
}
