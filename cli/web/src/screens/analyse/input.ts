// What the user pastes, types, drops or chooses, on its way to the readers.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { InputOptions, Opening } from "../../engine";
import { t } from "../../say";
import { linkedGame } from "../../share/address";
import { readText } from "../../share/files";
import { callFormats, type Reply } from "../../share/formats";

const MAX_MEGABYTES = 2;
/** One of this site's own links, from whichever host. The readers would drop its variations. */
const OWN_LINK = /^\S*#\/(?:analyse|review|puzzles|friend)\?(\S+)$/;
/** The parameters of such a link that are not part of its game. */
const SCREEN_PARAMS = ["edit", "move", "try", "for", "red-name", "yellow-name"];

export interface Input {
  text: string;
  /** The name of the file that the text is from. */
  file?: string;
  /** Why there is no text to read. */
  refusal?: string;
  /** Whether it came whole, so that one clear position may be opened without a question. */
  isWhole?: boolean;
}

function isTooLarge(length: number): boolean {
  return length > MAX_MEGABYTES * 1e6;
}

export function fromText(text: string, isWhole = false): Input {
  return isTooLarge(text.length)
    ? { text: "", refusal: t("site-open-long-text", { megabytes: MAX_MEGABYTES }) }
    : { text, isWhole };
}

export async function fromFile(file: File): Promise<Input> {
  const refuse = (fault: string): Input => ({
    text: "",
    refusal: t("site-open-refused", { name: file.name, fault, megabytes: MAX_MEGABYTES }),
  });
  if (isTooLarge(file.size)) return refuse("large");
  if (file.size === 0) return refuse("empty");
  if (file.type.startsWith("image/")) return refuse("image");
  const text = await readText(file);
  if (text === undefined) return refuse("unread");
  return { text, file: file.name, isWhole: true };
}

/** The positions in a text. */
export async function read(text: string, options: InputOptions): Promise<Reply<Opening>> {
  const query = OWN_LINK.exec(text.trim())?.[1];
  const linked = query && linkedGame(new URLSearchParams(query), SCREEN_PARAMS);
  if (linked) {
    if (!linked.ok) return linked;
    return {
      ok: true,
      value: {
        positions: [{ saved: linked.value, line: 1, aside: null }],
        remarks: [],
        otherReading: null,
      },
    };
  }
  return callFormats("readText", text, options);
}

/** Hears what is pasted outside a dialog or a field, and a file that is dropped anywhere. */
export function useIncoming(hear: (input: Input) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      const isForField = !!document.querySelector("dialog[open], input[type=number]:focus");
      // A spreadsheet copies its cells both as text and as an image.
      if (text?.trim() && !(file && event.type === "drop")) {
        if (isForField) return;
        latest.current(fromText(text, true));
      } else if (file) {
        void fromFile(file).then(latest.current);
      }
      event.preventDefault();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    document.addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);
}
